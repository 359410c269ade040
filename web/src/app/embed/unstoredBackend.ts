// The whole application, with no games but those that this frame makes.
import { setBackend } from "../../platform/api/backend";
import { backendOn } from "../../platform/local/backendOn";
import { GameHost } from "../../platform/local/GameHost";

const games = new Map<string, string>();

const host = new GameHost({
  all: async () => games,
  read: async () => games,
  readChanged: async () => [],
  async write(texts) {
    for (const [id, text] of Object.entries(texts)) games.set(id, text);
    return true;
  },
  onOtherTabsChange: () => undefined,
});

setBackend(backendOn(host));
