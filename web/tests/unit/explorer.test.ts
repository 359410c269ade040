import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { gamesIn, scoreFor, unlistedIn } from "../../src/features/explorer/book";
import { clearMistakes } from "../../src/features/strategy/tallies";
import { markedShare, MARKS } from "../../src/variants/feint/marks";

const read = (name) => readFileSync(new URL(`../../src/variants/surveys/${name}`, import.meta.url));

test.each([
  ["white", [81, 0, 182], { score: 0.308, low: 0.255, high: 0.366 }],
  ["black", [0, 0, 10], { score: 1, low: 0.722, high: 1 }],
  ["white", [0, 100, 0], { score: 0.5, low: 0.482, high: 0.518 }],
])("%s's score in %j has Wilson's interval", (color, results, expected) => {
  for (const [name, value] of Object.entries(scoreFor(color, results)))
    expect(value).toBeCloseTo(expected[name], 3);
});

test.each(["feint", "feeble"])("the %s book is of the survey's 20,000 games", (variant) => {
  const book = JSON.parse(gunzipSync(read(`explorer-${variant}.bin`)));
  expect(book.games).toBe(JSON.parse(read(`${variant}.json`)).white.games);
  for (const [key, entry] of Object.entries(book.positions)) {
    expect(gamesIn(entry.results)).toBeGreaterThanOrEqual(book.leastGames);
    expect(unlistedIn(entry)).toBeGreaterThanOrEqual(0);
    expect(book.models[entry.models[0]], key).toBeDefined();
    // A status in lower case would be a secret.
    expect(key.split(" ")[5]).not.toMatch(/^[?MU]*[mu]/);
  }
});

test("a first move is a mistake only if chance among twenty would not explain it", () => {
  const tally = (score) => ({ games: 200, score, error: 0.068 });
  const firstMoves = { a3: tally(0.42), Nf3: tally(0.38), Nc3: tally(0.31), e4: tally(0.7) };
  const mistakes = clearMistakes({ white: tally(0.5), firstMoves });
  expect(mistakes.map(([san]) => san)).toEqual(["Nc3", "Nf3"]);
});

test("the shares of marks add up to the quota, for either side", () => {
  const { pawn, knight, bishop, rook, queen } = MARKS;
  const marks = 8 * pawn.share + 2 * (knight.share + bishop.share + rook.share) + queen.share;
  expect(marks).toBeCloseTo(8, 1);
  expect([markedShare("d8"), markedShare("c7")]).toEqual([queen.share, markedShare("c2")]);
  for (const { pawns, error } of Object.values(MARKS)) expect(pawns).toBeGreaterThan(error);
});
