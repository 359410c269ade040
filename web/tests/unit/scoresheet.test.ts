import { expect, test } from "vitest";
import { movesIn } from "../../src/features/kit/typedMoves";

const textsOf = ({ moves }) => moves.map(({ text }) => text).join(" ");

test.each([
  ["1. e4 e5 2.Nf3 2...Nc6", "e4 e5 Nf3 Nc6", undefined],
  ["1) e4, e5; 2) 0-0 0-0-0 0-1", "e4 e5 0-0 0-0-0", "0-1"],
  ["1\te4\td5\r\n2\texd5 MU\tQxd5: mm+ ½-½", "e4 d5 exd5:MU Qxd5:mm+", "1/2-1/2"],
  ["e4 {best by test} e5 (=) exd6 e.p. + ! Resigns 1–0", "e4 e5 exd6", "1-0"],
  ['[White "Zoë"]\n1. Nb1=NE hello 1/2', "Nb1=NE hello", "1/2-1/2"],
  ["1. e4 e5 1 - 0", "e4 e5", "1-0"],
  ["1 - e4 0-0 0 – 1.", "e4 0-0", "0-1"],
  ["e4 1/2 - 1/2", "e4", "1/2-1/2"],
  ["1 e4 ½ : ½", "e4", "1/2-1/2"],
])("%j is read as people write it", (typed, moves, result) => {
  const read = movesIn(typed);
  expect([textsOf(read), read.result, read.fault]).toEqual([moves, result, undefined]);
});

test("a move number shows where a move was left out", () => {
  const typed = "1. e4 e5 2. Nf3 3. Bb5 a6";
  const read = movesIn(typed);
  expect(textsOf(read)).toBe("e4 e5 Nf3");
  expect(read.fault.text).toMatch(/^The number 3 stands where Black’s move 2 is due/);
  expect(typed.slice(read.fault.start, read.fault.end)).toBe("3.");
});

test("a game without draws cannot end in one", () => {
  const typed = "1. c3 c4 ½ - ½";
  const { result, fault } = movesIn(typed, false);
  expect([result, typed.slice(fault.start, fault.end)]).toEqual([undefined, "½ - ½"]);
  expect(fault.text).toContain("no draws");
});
