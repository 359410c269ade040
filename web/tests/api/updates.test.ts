import { expect, test } from "vitest";
import { withUpdate } from "../../src/platform/api/updates";
import { Game, SPEC } from "../support/api";
import { picker } from "../support/random";
import { sharedServer } from "../support/server";

const server = sharedServer();

const VIEWERS = ["white", "black", "spectator"];
const MOST_PLIES = 70;

/** Nothing depends on the order of the pieces. */
function comparable(snapshot) {
  return { ...snapshot, pieces: [...snapshot.pieces].sort((a, b) => a.id.localeCompare(b.id)) };
}

async function playAtRandom(game, pick) {
  for (let ply = 0, turn = "white"; ply < MOST_PLIES; ply++) {
    const { legal, kinds, history, can } = await game.view(turn);
    // Captures, castling and turns change the most, and plain chance would seldom choose them.
    const eventful = Object.keys(kinds);
    const move = pick(eventful.length > 0 ? pick([legal, eventful]) : legal);
    const other = turn === "white" ? "black" : "white";
    if (ply % 9 === 8 && can.takeback) {
      await game.must(turn, "takeback", { agree: true });
      ({ turn } = await game.must(other, "takeback", { agree: pick([true, false]) }));
      continue;
    }
    const after = await game.must(turn, "moves", { move, ply: history.length });
    if (after.phase === "over") return after;
    turn = after.turn;
  }
  return game.must("white", "resign", {});
}

test.each(
  SPEC.components.schemas.Variant.enum.flatMap((variant) => [1, 2].map((seed) => [variant, seed])),
)("snapshots rebuilt from updates equal whole ones in %s, seed %i", async (variant, seed) => {
  const game = await Game.begin(server, { variant });
  const heard = [];
  for (const who of VIEWERS)
    heard.push({ whole: await game.watch(who), brief: await game.watch(who, { updates: true }) });
  const { version } = await playAtRandom(game, picker(seed));

  for (const { whole, brief } of heard) {
    for (const messages of [whole, brief])
      await expect.poll(() => JSON.parse(messages.at(-1)).version).toBe(version);
    const messages = brief.map((text) => JSON.parse(text));
    expect(messages.filter(({ update }) => update?.lostPiece).length).toBeGreaterThan(0);
    // The socket that came first may have heard one more message, so the lists align at their ends.
    const expected = whole.slice(-messages.length).map((text) => JSON.parse(text));
    let rebuilt;
    for (const [index, message] of messages.entries()) {
      rebuilt = message.update ? withUpdate(rebuilt, message.update) : message;
      expect(comparable(rebuilt)).toEqual(comparable(expected[index]));
    }
  }
});
