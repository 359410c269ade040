import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { call } from "../support/api";
import { backupOf, FIRST_FORMAT, resealed, restore } from "../support/backup";
import { SMALL_PHONES, sharedBrowser } from "../support/browser";
import { buttonFor, choicesIn, drillsOf, storedAs } from "../support/drills";
import { playLine, pressOnce } from "../support/exercises";
import { unpadded } from "../support/languages";
import { sharedServer } from "../support/server";

const server = sharedServer();
const visit = sharedBrowser(server);
const [[, UPRIGHT]] = SMALL_PHONES;

const byId = (a, b) => (a.id < b.id ? -1 : 1);
const allPuzzles = async () => (await call(server, "/api/puzzles")).json.puzzles.sort(byId);

test("the day's puzzle and drill follow the date, and the result can be shared", async () => {
  // Day 20,877 since 1970, which is a day for a call.
  const [day, number] = ["2027-02-28", 20_877];
  const [puzzles, drills] = [await allPuzzles(), drillsOf("call").sort(byId)];
  const [puzzle, drill] = [puzzles[number % puzzles.length], drills[(number / 3) % drills.length]];
  const player = await visit({ ...UPRIGHT, timezoneId: "Pacific/Auckland" });
  const { page } = player;
  await page.addInitScript((now) => {
    const shift = now - Date.now();
    window.Date = class extends Date {
      constructor(...given) {
        super(...(given.length > 0 ? given : [Date.now() + shift]));
      }
    };
    localStorage["toothless.dailyPuzzles"] ??= '{"2027-02-27":false}';
  }, Date.parse("2027-02-27T20:00Z"));
  const scripts = [];
  page.on("request", (request) => scripts.push(request.url()));
  await page.goto(server.url);
  await page.getByRole("link", { name: /Daily puzzle/ }).tap();
  await playLine(player, puzzle.solution);
  await player.sees("Solved!");
  await player.seesTogether(".board-frame", "h1", ".study-action button");
  const fetchedDrills = () => scripts.flatMap((url) => /\/(call|bluff|read)-/.exec(url)?.[1] ?? []);
  expect(fetchedDrills()).toEqual([]);

  await pressOnce(player, "Daily drill");
  await pressOnce(player, buttonFor(player, choicesIn(drill).at(-1)));
  expect(fetchedDrills()).toEqual(["call"]);
  await pressOnce(player, "Home");
  await player.sees("2 days in a row");
  expect(unpadded(await page.getByLabel("Your result").inputValue())).toMatch(
    new RegExp(`^Toothless ${day}: puzzle ✓, drill ✗ http\\S+/daily/puzzle/${day}$`),
  );
  await player.inspect("home-daily");
  expect(await storedAs(player, "puzzles")).toEqual({ [puzzle.id]: true });
  await page.goto(`${server.url}/daily/drill/2031-01-01`);
  await page.waitForURL(new RegExp(`drill/${day}$`));
});

test("progress joins an old backup's, travels in a new one, and a mistake is put right", async () => {
  const [puzzle] = await allPuzzles();
  const counts = { bluffs: { made: 3, believed: 2 }, calls: { right: 1, wrong: 4 } };
  const values = {
    puzzles: { [puzzle.id]: true },
    drills: {
      "call-1": { move: "a2a3", among: 2, isRight: true },
      "read-1": { said: 0.9, marked: true },
      "read-2": { said: 0.3, marked: true },
    },
    dailyPuzzles: { "2027-01-01": true },
    dailyDrills: { "2027-01-01": { said: 0.9, marked: true } },
    "levels.feint": [3],
    hinted: ["game"],
    corrected: ["gone-4"],
    "reviewed.abc": {
      ...{ time: 1, variant: "feint", side: "white", ...counts },
      fen: "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1 MmmmmmmuM",
      moves: ["h3"],
      mistakes: [
        { ply: 0, played: "h3", better: { move: "a1a8", san: "Ra8#" }, judgement: "blunder" },
      ],
    },
  };
  const [first, second] = [await visit(), await visit(UPRIGHT)];
  await first.page.addInitScript((values) => {
    for (const [name, value] of Object.entries(values))
      localStorage[`toothless.${name}`] = JSON.stringify(value);
  }, values);
  const backup = await backupOf(first);
  expect(JSON.parse(backup).contents.values).toMatchObject(values);
  const old = resealed(readFileSync(FIRST_FORMAT, "utf8"), ({ values }) => {
    values["levels.feint"] = [1];
  });
  for (const file of [old, backup, backup]) await restore(second, file, "Restored.");

  await second.page.getByRole("link", { name: "Your progress" }).tap();
  for (const text of ["from 1 try", "from 3 tries", "2 of 3", "1 of 5", "mean score is 0, over 2"])
    await second.sees(text);
  expect(await second.page.locator(".levels .urgent [aria-hidden]").allTextContents()).toEqual([
    "1✓",
    "3✓",
  ]);
  await second.inspect("progress");
  await second.page.getByRole("link", { name: /h3.*Try again/ }).tap();
  await second.seesTogether(".board-frame", ".study-action button");
  await second.make("a1a8");
  await expect.poll(() => storedAs(second, "corrected")).toContain("abc-0");
  await second.inspect("past-mistake");
  await pressOnce(second, "Your progress");
  await second.sees("Put right: 1 of 1.");
});
