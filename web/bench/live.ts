// For `bench/run relay`: two pages play 60 moves of Feint Chess through three relays on loopback.
import { test } from "vitest";
import { MARKS } from "../tests/support/api";
import { refereedBy } from "../tests/support/link";
import { LiveGame } from "../tests/support/live";
import { siteBrowser } from "../tests/support/local";
import { picker } from "../tests/support/random";
import { Relay } from "../tests/support/relay";
import { sharedServer } from "../tests/support/server";
import { ownHost } from "../tests/support/site";

const [DELAY_MS, PLIES] = [200, 120];
const visit = siteBrowser();
refereedBy(sharedServer());

async function randomGame() {
  const [game, pick, moves] = [await LiveGame.begin("feint"), picker(5), []];
  while (moves.length < PLIES) {
    moves.push(pick(game[game.white.standing.turn].legal()));
    await game.play(moves.slice(-1));
  }
  return moves;
}

/** Runs in the page. Notes the last press, and gives the time of the frame in which a ply is first drawn. */
function watch() {
  const drawn = [];
  const at = (ply) => (drawn[ply] ??= Promise.withResolvers());
  window.drawn = (ply) => at(ply).promise;
  addEventListener("pointerdown", () => (window.pressed = Date.now()), true);
  new MutationObserver(() => {
    const ply = document.querySelectorAll(".moves li button").length;
    requestAnimationFrame(() => at(ply).resolve(Date.now()));
  }).observe(document.body, { childList: true, subtree: true });
}

test("a live game", { timeout: 900_000 }, async () => {
  const moves = await randomGame();
  const relays = await Promise.all([1, 2, 3].map(() => Relay.start(DELAY_MS)));
  const site = Object.assign(await ownHost(), { relays: relays.map(({ url }) => url) });
  const players = [await visit({ site: site.url }), await visit({ site: site.url })];
  const [white, black] = players;
  await white.page.goto(site.url);
  for (const name of [/^Feint/, "A friend", "White", "30+20"])
    await white.page.getByRole("radio", { name }).check();
  await white.press("Get an invitation link");
  await white.invite(black);
  await white.mark(MARKS.white);
  await black.mark(MARKS.black);
  for (const { page } of players) await page.evaluate(watch);

  const extras = [];
  for (const [ply, move] of moves.entries()) {
    const [mover, reader] = [players[ply % 2], players[1 - (ply % 2)]];
    await mover.sees(/^Your move/);
    await mover.make(move);
    const drawn = await reader.page.evaluate((next) => window.drawn(next), ply + 1);
    extras.push(drawn - (await mover.page.evaluate(() => window.pressed)) - DELAY_MS);
  }
  await white.press("Resign");
  await white.press("Yes, resign");
  for (const player of players) await player.sees("Both match the hashes");

  extras.sort((a, b) => a - b);
  const [median, high, worst] = [0.5, 0.95, 1].map((share) => extras[Math.ceil(share * PLIES) - 1]);
  const attempts = (await white.moves()).filter((san) => san.includes("x")).length;
  console.log(
    `from a press to the other page's frame, beyond ${DELAY_MS} ms of delay: median ${median} ms, 95th percentile ${high}, worst ${worst}\n` +
      `events to each relay in ${PLIES / 2} moves with ${attempts} attempts: ${relays.map((relay) => relay.events().length).join(", ")}`,
  );
});
