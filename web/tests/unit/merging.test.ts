import { expect, test } from "vitest";
import { placeFor } from "../../src/local/merging";
import { keys } from "../../src/shared/keys";

const game = (moves, more = {}) => ({
  id: "g",
  phase: "playing",
  white: { marks: "a1" },
  black: { marks: "a8" },
  moves: moves.split(" ").map((move) => ({ move })),
  ...more,
});
const RESIGNED = { phase: "over", result: "1-0", reason: "resignation" };
const COPY = expect.stringMatching(/^g-\w+$/);

test.each([
  ["has gone further", game("a"), game("a b"), "g"],
  ["has ended since", game("a"), game("a", RESIGNED), "g"],
  ["has been marked since", game("a", { white: { marks: null } }), game("a"), "g"],
  ["is behind", game("a b", RESIGNED), game("a"), undefined],
  ["has other moves", game("a b"), game("a c"), COPY],
  ["has other marks", game("a"), game("a b", { white: { marks: "b1" } }), COPY],
  ["went on where this one ended", game("a", RESIGNED), game("a b", RESIGNED), COPY],
  ["ended where this one went on", game("a b"), game("a", RESIGNED), COPY],
])("the place for a backup's game that %s", (_name, ours, theirs, place) => {
  expect(placeFor(theirs, (id) => (id === "g" ? ours : undefined))).toEqual(place);
});

test("the later copy of a game by link is kept, unless it is the opponent's", () => {
  const seat = (me, turns) => ({ me, game: { turns: Array(turns).fill({}) } });
  const merged = (theirs) => keys.linkSeat("abc").rule.merge(seat("white", 3), theirs);
  expect(merged(seat("white", 4))).toEqual(seat("white", 4));
  expect(merged(seat("white", 2))).toEqual(seat("white", 3));
  expect(merged(seat("black", 4))).toEqual(seat("white", 3));
});
