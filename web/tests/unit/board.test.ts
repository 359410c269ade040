import { expect, test } from "vitest";
import { along, angleOf, centreOf, rowsOf, squareAt } from "../../src/ui/board/geometry";
import { piecesThatMatter } from "../../src/ui/board/odds";
import { reachOf } from "../../src/ui/board/reach";
import { clockText, pieceText } from "../../src/platform/words";

test.each(["white", "black"])(
  "squares and facings agree with the screen from %s's side",
  (bottom) => {
    const frame = { size: 6, bottom };
    for (const square of rowsOf(frame).flat())
      expect(squareAt(centreOf(square, frame), frame)).toBe(square);
    expect(rowsOf(frame)[5][0]).toBe(bottom === "white" ? "a1" : "f6");
    expect(squareAt(along(centreOf("c3", frame), angleOf("ne", frame), 1), frame)).toBe("d4");
  },
);

test.each([
  ["pawn", "white", "e2", 8, "d3 e3 e4 f3"],
  ["pawn", "white", "a3", 8, "a4 b4"],
  ["pawn", "black", "h7", 8, "g6 h5 h6"],
  ["pawn", "black", "c5", 6, "b4 c4 d4"],
  ["knight", "white", "b1", 8, "a3 c3 d2"],
  ["bishop", "black", "b8", 8, "a7 c7 d6 e5 f4 g3 h2"],
  ["rook", "white", "a1", 6, "a2 a3 a4 a5 a6 b1 c1 d1 e1 f1"],
  ["queen", "white", "a1", 6, "a2 a3 a4 a5 a6 b1 b2 c1 c3 d1 d4 e1 e5 f1 f6"],
  ["king", "white", "e1", 8, "d1 d2 e2 f1 f2 g1"],
  ["king", "black", "e8", 8, "c8 d7 d8 e7 f7 f8"],
])("a premove by a %s, %s on %s of %i, can reach %s", (type, color, square, size, squares) => {
  const position = { size, castling: ["K", "q"] };
  const reach = reachOf({ type, color, square }, position, { hasEnPassant: size === 8 });
  expect(reach.sort().join(" ")).toBe(squares);
});

test("a pawn is premoved two squares only where the variant has the double step", () => {
  const pawn = { type: "pawn", color: "white", square: "e2" };
  expect(reachOf(pawn, { size: 8 }, { hasEnPassant: false })).toEqual(["d3", "e3", "f3"]);
});

test("the pieces that matter attack something, or guard what is attacked, and are few", () => {
  const man = (color, type, square, ...attacks) => ({ color, type, square, attacks, odds: 0.9 });
  const pieces = [
    { ...man("white", "pawn", "e4", "d5"), revealed: true },
    { ...man("white", "king", "e1"), revealed: true },
    man("black", "queen", "d8", "d5"),
    man("black", "pawn", "d5", "e4"),
    man("black", "rook", "a8", "d8"),
    man("black", "bishop", "b4", "e1"),
    man("black", "pawn", "h7"),
  ];
  const squares = (all) => piecesThatMatter(all).map(({ square }) => square);
  expect(squares(pieces)).toEqual(["d5", "d8"]);
  const crowd = ["c3", "c5", "f6", "g5"].map((square) => man("black", "knight", square, "e4"));
  expect(squares([...pieces, ...crowd])).toHaveLength(4);
});

test("clocks round down, and show tenths near the end", () => {
  expect([0, 9_990, 59_999, 600_000, 3_661_000].map((ms) => clockText(ms))).toEqual([
    "0:00.0",
    "0:09.9",
    "0:59",
    "10:00",
    "1:01:01",
  ]);
});

test("each kind of knowledge has its own words", () => {
  const statuses = [
    { marked: true },
    { marked: false, revealed: true },
    { odds: 1 },
    { odds: 0.998 },
  ];
  expect(statuses.map((status) => pieceText({ color: "black", type: "pawn", ...status }))).toEqual([
    "black pawn, marked",
    "black pawn, unmarked, revealed",
    "black pawn, marked, deduced",
    "black pawn, unknown, 99% marked",
  ]);
});
