import { expect, test } from "vitest";
import { scoreText } from "../../src/features/analysis/EngineCard";
import { withReviewComment, withWords, wordsOf } from "../../src/common/studies/comments";
import { withEndsRepeated } from "../../src/common/studies/exporting";
import { pgnDate } from "../../src/common/studies/tags";
import {
  addressOf,
  lineThrough,
  movesOf,
  nodeAt,
  promoted,
  pruned,
  ROOT,
  treeFrom,
  withMoves,
} from "../../src/common/studies/tree";

test.each([
  [-4, "0.0"],
  [4, "0.0"],
  [-6, "-0.1"],
  [126, "+1.3"],
])("a score of %i is written %s", (centipawns, text) => {
  expect(scoreText({ centipawns, mateIn: null, chance: 0.5 })).toBe(text);
});

const steps = (moves) => moves.split(" ").map((san) => ({ san }));
const mainLine = (tree) => movesOf(tree, lineThrough(tree, ROOT)).join(" ");
const resigned = { ...treeFrom("chess", "", ["e4", "e5"]), result: "1-0" };

test("moves tried after a finished game are variations, until one is made the main line", () => {
  const [once, knight] = withMoves(resigned, 1, steps("Nf3 Nc6"));
  const [tree] = withMoves(once, 1, steps("d4"));
  expect([mainLine(tree), tree.result]).toEqual(["e4 e5", "1-0"]);
  expect(withEndsRepeated(tree).nodes.map(({ parent, san }) => `${parent} ${san}`)).toEqual([
    "-1 e4",
    "0 e5",
    "0 e5",
    "2 Nf3",
    "3 Nc6",
    "2 d4",
  ]);
  const [longer, end] = promoted(tree, knight);
  expect([mainLine(longer), longer.result]).toEqual(["e4 e5 Nf3 Nc6", "*"]);
  const [again] = pruned(longer, end - 1);
  expect([mainLine(again), again.result]).toEqual(["e4 e5", "1-0"]);
});

test("deleting a variation keeps the result, and deleting the game's end does not", () => {
  const [tree, sicilian] = withMoves(resigned, 0, steps("c5"));
  expect(pruned(tree, sicilian)[0].result).toBe("1-0");
  expect(pruned(tree, 1)[0].result).toBe("*");
});

test("an address tells apart two lines that begin with the same move", () => {
  const tree = withEndsRepeated(withMoves(resigned, 1, steps("Nf3"))[0]);
  for (const node of tree.nodes.keys()) expect(nodeAt(tree, addressOf(tree, node))).toBe(node);
});

test("a second review replaces the evaluation, and repeats no words", () => {
  const first = withReviewComment("[%clk 0:01:00] Mine", "[%eval 0.3] Mistake.");
  expect(first).toBe("[%clk 0:01:00] Mine [%eval 0.3] Mistake.");
  expect(withReviewComment(first, "[%eval 0.4] Mistake.")).toBe(
    "[%clk 0:01:00] Mine Mistake. [%eval 0.4]",
  );
});

test("what is typed never becomes a command, and the commands stay", () => {
  const comment = withWords("[%clk 0:01:00] Old [%cal Ge2e4]", "[%known all] [%50] ");
  expect(comment).toBe("[%clk 0:01:00] [%cal Ge2e4] [ %known all] [%50] ");
  expect(wordsOf(comment)).toBe("[ %known all] [%50] ");
  expect(wordsOf("One. [%eval 0.1]\n\nTwo [%clk 0:01:00] more")).toBe("One.\n\nTwo more");
});

test("a date must be in the calendar, as far as it is known", () => {
  for (const date of ["2024.02.29", "????.02.29", "2023.??.31", "2023.04.??"])
    expect(pgnDate(date)).toBe(date);
  for (const date of ["2024.02.31", "2023.02.29", "1900.02.29", "????.04.31"])
    expect(() => pgnDate(date)).toThrow(/that month has only (28|29|30) days/);
});
