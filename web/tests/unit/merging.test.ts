import { expect, test } from "vitest";
import { restoreLinkGames } from "../../src/features/backup/linkGames";
import { placeFor } from "../../src/features/backup/versions";
import { seatFor, storedBoard, storedSeat } from "../../src/common/links/store";
import { isWithin } from "../../src/platform/local/merging";
import { keys } from "../../src/platform/storage/keys";
import { emptyStorageForEachTest } from "../support/storage";

emptyStorageForEachTest();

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
  expect(placeFor("g", theirs, (id) => (id === "g" ? ours : undefined), isWithin)).toEqual(place);
});

const seat = (moves, more = {}) => ({
  me: "white",
  created: 1,
  game: {
    id: "g",
    variant: "chess",
    host: "white",
    turns: moves.split(" ").map((move) => ({ move })),
    offersDraw: false,
    moves: [],
  },
  ...more,
});
const marked = (secret) => ({ marking: { marks: [], secret } });
const [OUR_BOARD, THEIR_BOARD] = [1, 2].map((size) => ({ size, pieces: [] }));

test.each([
  ["has gone further", seat("e2e4"), seat("e2e4 e7e5"), "g"],
  ["has been marked since", seat("e2e4"), seat("e2e4", marked("a")), "g"],
  ["is behind", seat("e2e4 e7e5"), seat("e2e4"), undefined],
  ["is the opponent's", seat("e2e4"), seat("e2e4 e7e5", { me: "black" }), undefined],
  ["has other moves", seat("e2e4"), seat("d2d4 d7d5"), COPY],
  ["has other marks", seat("e2e4", marked("a")), seat("e2e4 e7e5", marked("b")), COPY],
])("the place for a backup's game by link that %s", (_name, ours, theirs, place) => {
  keys.linkSeat("g").set(ours);
  keys.linkBoard("g").set(OUR_BOARD);
  const restore = () =>
    restoreLinkGames({ values: { "link.g": theirs, "link.g.board": THEIR_BOARD } });
  expect([restore().added, restore().added]).toEqual([place ? 1 : 0, 0]);

  const ids = Object.keys(localStorage).flatMap((name) => /link\.([^.]+)$/.exec(name)?.[1] ?? []);
  const id = ids.find((each) => storedSeat(each).isRestored);
  expect(id).toEqual(place);
  if (place !== "g") expect([storedSeat("g"), storedBoard("g")]).toEqual([ours, OUR_BOARD]);
  if (!place) return;
  expect(storedSeat(id)).toMatchObject(theirs);
  expect(storedBoard(id)).toEqual(THEIR_BOARD);
});

test("of two versions of a game by link, a link goes to the one that it continues", () => {
  keys.linkSeat("g").set(seat("e2e4"));
  restoreLinkGames({ values: { "link.g": seat("d2d4") } });
  for (const first of ["e2e4", "d2d4"])
    expect(seatFor(seat(`${first} g8f6`).game).game.turns).toEqual([{ move: first }]);
});
