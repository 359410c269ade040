import { expect, test } from "vitest";
import { nextPuzzle } from "../../src/features/puzzles/selection";

const PUZZLES = [
  { id: "a", difficulty: 1, themes: ["fork"] },
  { id: "b", difficulty: 1, themes: [] },
  { id: "c", difficulty: 2, themes: [] },
  { id: "d", difficulty: 3, themes: ["fork"] },
  { id: "e", difficulty: 5, themes: ["throne"] },
];

/** The ids that pressing Next again and again serves. */
function served(filter, results, seen, presses) {
  const all = [...seen];
  while (all.length < seen.length + presses)
    all.push(nextPuzzle(PUZZLES, { difficulty: "", theme: "", ...filter }, results, all).id);
  return all.slice(seen.length).join("");
}

test("new puzzles come before missed ones, and solved ones do not come while others are left", () => {
  expect(served({}, { a: true, b: false }, [], 6)).toBe("cdebcd");
});

test("solved puzzles come round once nothing else fits", () => {
  expect(served({ difficulty: "1" }, { a: true, b: true }, [], 3)).toBe("aba");
});

test("Next always gives another puzzle, the nearest to the filter", () => {
  expect(served({ difficulty: "1", theme: "fork" }, {}, ["a"], 2)).toBe("da");
  expect(served({ difficulty: "4", theme: "fork" }, {}, ["b"], 1)).toBe("d");
  expect(served({ theme: "throne" }, {}, ["e"], 2)).toBe("ae");
});
