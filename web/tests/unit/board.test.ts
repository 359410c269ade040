import { expect, test } from "vitest";
import {
  angleOf,
  centreOf,
  placeHandles,
  rowsOf,
  squareAt,
  stepFrom,
} from "../../src/board/geometry";
import { clockText, pieceText } from "../../src/shared/words";

test.each(["white", "black"])(
  "squares and facings agree with the screen from %s's side",
  (bottom) => {
    const frame = { size: 6, bottom };
    for (const square of rowsOf(frame).flat())
      expect(squareAt(centreOf(square, frame), frame)).toBe(square);
    expect(rowsOf(frame)[5][0]).toBe(bottom === "white" ? "a1" : "f6");
    expect(squareAt(stepFrom(centreOf("c3", frame), angleOf("ne", frame)), frame)).toBe("d4");
  },
);

test("a queen's handles cover neither her steps nor each other, and stay on a phone's screen", () => {
  const frame = { size: 6, bottom: "white" };
  for (const queen of rowsOf(frame)
    .flat()
    .map((square) => centreOf(square, frame))) {
    for (let facing = 0; facing < 360; facing += 45) {
      const steps = [stepFrom(queen, facing), stepFrom(queen, facing + 45)];
      const places = placeHandles(
        queen,
        [45, -45, 90, -90].map((turn) => facing + turn),
        steps,
        6,
      );
      expect(new Set([queen, ...steps, ...places].map(({ x, y }) => `${x},${y}`)).size).toBe(7);
      expect(places.every(({ x }) => x > 0 && x < 6)).toBe(true);
    }
  }
});

test("clocks round down, and show tenths near the end", () => {
  expect([0, 9_990, 59_999, 600_000, 3_661_000].map(clockText)).toEqual([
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
