import { afterEach, expect, test, vi } from "vitest";
import { bandsOf } from "../../src/common/progress/Calibration";
import { noteHint, noteLevelBeaten } from "../../src/common/progress/levels";
import { recordReview } from "../../src/common/progress/recordReview";
import { pointsFor } from "../../src/common/progress/answers";
import { isServed, pickFor, streakTo, today } from "../../src/features/daily/day";
import { drillTry, puzzleTry, ratingOf } from "../../src/features/progress/rating";
import { pastMistakes, reviewedGames } from "../../src/features/progress/reviewed";
import { keys } from "../../src/platform/storage/keys";
import { emptyStorageForEachTest } from "../support/storage";

emptyStorageForEachTest();
afterEach(() => vi.useRealTimers());

const times = (count, item) => Array(count).fill(item);
const STEPS = Array.from({ length: 21 }, (_, step) => step / 20);

test.each([
  ["points", pointsFor],
  ["rating", (reading) => drillTry(reading).score],
])("whatever one believes, saying so earns the most %s", (_name, scoreOf) => {
  for (const belief of STEPS) {
    const expected = (said) =>
      belief * scoreOf({ said, marked: true }) + (1 - belief) * scoreOf({ said, marked: false });
    expect([...STEPS].sort((a, b) => expected(b) - expected(a))[0]).toBe(belief);
  }
});

test("the chart sets what was said against what was so, and certainty has a band", () => {
  const readings = [
    [0.1, false],
    [0.8, false],
    [1, true],
  ].map(([said, marked]) => ({ said, marked }));
  expect(bandsOf(readings)).toEqual([
    { count: 1, said: 0.1, marked: 0 },
    { count: 2, said: 0.9, marked: 0.5 },
  ]);
});

test("a guesser keeps the first rating, and three in four against equals is 191 more", () => {
  const choice = (among, isRight) => drillTry({ move: "a2a3", among, isRight });
  const guesses = [choice(3, true), ...times(2, choice(3, false))];
  expect(ratingOf([...guesses, drillTry({ said: 0.5, marked: true })]).rating).toBe(1200);
  const tries = [...times(3000, puzzleTry(2, true)), ...times(1000, puzzleTry(2, false))];
  expect(ratingOf(tries)).toEqual({ rating: 1391, deviation: 6 });
  expect(ratingOf([puzzleTry(5, true)]).rating).toBeGreaterThan(
    ratingOf([puzzleTry(1, true)]).rating,
  );
});

test("the day is the player's own, and no item comes twice before all have come", () => {
  vi.setSystemTime(new Date(2027, 1, 28, 23, 59));
  expect(today()).toBe("2027-02-28");
  const days = ["2027-02-27", "2027-02-28", "2027-03-01"];
  expect(days.map((day) => pickFor(day, ["a", "b", "c"]))).toEqual(["c", "a", "b"]);
  const bad = ["2027-03-02", "2026-02-30", "1969-12-31", "2027-2-1", "constructor", ""];
  expect([...days, ...bad].filter(isServed)).toEqual(days);
  const streaks = ["2027-02-28", "2027-03-01", "2027-03-02", "2027-03-03"].map((day) =>
    streakTo(day, (each) => days.includes(each)),
  );
  expect(streaks).toEqual([2, 3, 3, 0]);
});

test("a level is beaten by a win from a fair start, with no hint", () => {
  const win = { id: "a", variant: "feeble", opponent: "computer", host: "black", result: "0-1" };
  noteHint("hinted");
  [
    { level: 1 },
    { level: 1 },
    { level: 2, setUp: true, shuffled: true },
    { level: 3, setUp: true },
    { level: 4, id: "hinted" },
    { level: 5, result: "1-0" },
    { level: 6, result: "*" },
    { level: 7, opponent: "friend" },
  ].forEach((change) => noteLevelBeaten({ ...win, ...change }));
  expect(keys.levels("feeble").get()).toEqual([1, 2]);
});

test("a game that is reviewed twice counts once, and keeps what has been put right", () => {
  const review = {
    variant: "chess",
    fen: "",
    moves: ["f3", "e5", "g4", "Qh4#"],
    side: "white",
    bluffs: { made: 0, believed: 0 },
    calls: { right: 0, wrong: 0 },
    mistakes: [{ ply: 2, played: "g4", better: { move: "e2e4", san: "e4" }, judgement: "blunder" }],
  };
  recordReview(review);
  keys.corrected.set([pastMistakes()[0].id]);
  recordReview(review);
  expect(pastMistakes()).toMatchObject([{ played: "g4", isCorrected: true }]);
  recordReview({ ...review, moves: ["f4", "e6", "g4", "Qh4#"] });
  expect(reviewedGames()).toHaveLength(2);
});
