import { expect, test } from "vitest";
import { scoreText } from "../../src/analysis/EngineCard";

test.each([
  [-4, "0.0"],
  [4, "0.0"],
  [-6, "-0.1"],
  [126, "+1.3"],
])("a score of %i is written %s", (centipawns, text) => {
  expect(scoreText({ centipawns, mateIn: null, chance: 0.5 })).toBe(text);
});
