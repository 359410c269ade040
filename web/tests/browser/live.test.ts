import { expect } from "vitest";
import { invitationCode } from "../../src/common/links/live/codes";
import { sealed, unsealed } from "../../src/common/links/live/envelope";
import { SMALL_PHONES, sharedBrowser } from "../support/browser";
import { refereedBy } from "../support/link";
import { LiveGame } from "../support/live";
import { DEAD_RELAY, Relay } from "../support/relay";
import { sharedServer } from "../support/server";
import { serverTest } from "../support/site";

const server = sharedServer();
const visit = sharedBrowser(server);
refereedBy(server);

serverTest("a server's page accepts an invitation to play through a relay", async () => {
  const [relay, guest] = [await Relay.start(), await visit(SMALL_PHONES[0][1], DEAD_RELAY)];
  const game = await LiveGame.invite("chess", { clock: { initial: 600, increment: 5 } });
  const { white } = game;
  const { terms } = white.seat;
  await guest.page.goto(`${server.url}/link#g=${invitationCode({ terms, relays: [relay.url] })}`);
  await guest.sees("which see your IP address");
  await guest.inspect("live-accepting");
  await guest.press("Accept");
  await expect.poll(() => relay.memory.events).toHaveLength(1);
  await white.hear(unsealed(terms, relay.memory.events[0]));
  await white.move("e2e4");
  await relay.core.handleEvent(sealed(white.seat, game.sent.at(-1), Date.now()));
  await guest.move("e7e5");
  await expect.poll(() => relay.memory.events).toHaveLength(3);
  await white.hear(unsealed(terms, relay.memory.events[0]));
  expect(white.position.history).toEqual(["e4", "e5"]);

  relay.die();
  await guest.seesTogether(".board", guest.button("Send a link"));
  await guest.page.locator(".relays summary").tap();
  await guest.inspect("live-relays");
});
