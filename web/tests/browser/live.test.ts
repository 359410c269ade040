import { expect } from "vitest";
import { invitationCode } from "../../src/common/links/live/codes";
import { sealed, unsealed } from "../../src/common/links/live/envelope";
import { sharedBrowser } from "../support/browser";
import { refereedBy } from "../support/link";
import { LiveGame } from "../support/live";
import { Relay } from "../support/relay";
import { sharedServer } from "../support/server";
import { serverTest } from "../support/site";

const server = sharedServer();
const visit = sharedBrowser(server);
refereedBy(server);

serverTest("a server's page accepts an invitation to play through a relay", async () => {
  const [relay, guest, game] = [await Relay.start(), await visit(), await LiveGame.invite("chess")];
  const { white } = game;
  const { terms } = white.seat;
  await guest.page.goto(`${server.url}/link#g=${invitationCode({ terms, relays: [relay.url] })}`);
  await guest.press("Accept");
  await expect.poll(() => relay.memory.events).toHaveLength(1);
  await white.hear(unsealed(terms, relay.memory.events[0]));
  await white.move("e2e4");
  await relay.core.handleEvent(sealed(white.seat, game.sent.at(-1), Date.now()));
  await guest.move("e7e5");
  await expect.poll(() => relay.memory.events).toHaveLength(3);
  await white.hear(unsealed(terms, relay.memory.events[0]));
  expect(white.position.history).toEqual(["e4", "e5"]);
});
