// Played games, each as its saved text. No tab leads and none holds a lock, since a phone freezes tabs
// at will: a write succeeds only if its games are still as this tab last saw them.
import { Shelf } from "../storage/Shelf";
import type { GameStore } from "./GameHost";

/** As the application in this tab has them. */
let known = new Map<string, string>();

const versionOf = (text: string): number => (JSON.parse(text) as { version: number }).version;

const shelf = new Shelf<string>("toothless-play", {
  create: (fresh) => void fresh.createObjectStore("games"),
  reconcile: (id, waited, stored) =>
    new Map([[id, versionOf(waited) > versionOf(stored) ? waited : stored]]),
});

export const storageProblem = shelf.problem;

export const gameStore: GameStore = {
  all: () => shelf.read(),
  read: async () => (known = await shelf.read()),

  async readChanged(ids) {
    const changed = [...(await shelf.read(ids))].filter(([id, text]) => text !== known.get(id));
    for (const [id, text] of changed) known.set(id, text);
    return changed.map(([, text]) => text);
  },

  async write(texts) {
    const changes = Object.entries(texts);
    if (changes.length === 0) return true;
    const stored = await shelf.write(Object.keys(texts), (found) => {
      const isFirst = changes.every(([id]) => found.get(id) === known.get(id));
      return new Map(isFirst ? changes : []);
    });
    if (changes.some(([id, text]) => stored.get(id) !== text)) return false;
    for (const [id, text] of changes) known.set(id, text);
    return true;
  },

  onOtherTabsChange(listener) {
    shelf.onChange = listener;
  },
};
