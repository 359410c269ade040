import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { gamesOf, paste, reload } from "../support/analyst";
import { backupOf, FIRST_FORMAT, resealed, restore } from "../support/backup";
import { SMALL_PHONES } from "../support/browser";
import { goHome, hasMoves, PAGES, playBoth, siteBrowser } from "../support/local";

const visit = siteBrowser();

const myGames = ({ page }) => page.getByRole("region", { name: "My games" }).getByRole("link");
const store = ({ page }, values) =>
  page.evaluate((all) => {
    for (const [key, value] of Object.entries(all))
      localStorage[`toothless.${key}`] = JSON.stringify(value);
  }, values);

test("a backup in the first format opens whole, as a text editor may have saved it", async () => {
  const user = await visit({ device: SMALL_PHONES[0][1] });
  const indented = JSON.stringify(JSON.parse(readFileSync(FIRST_FORMAT, "utf8")), null, 2);
  await restore(user, `\uFEFF${indented.replaceAll("\n", "\r\n")}`, "2 games and 1 study");
  await myGames(user)
    .filter({ hasText: /Feeble.*1-0/ })
    .waitFor();
  await user.inspect("restored");
  await myGames(user).filter({ hasText: "Feint" }).tap();
  await user.move("f1g2");
  await expect.poll(() => user.moves()).toHaveLength(6);
  expect(await user.labelOf("a1")).toBe("a1, white rook, marked");
  await user.page.goto(`${PAGES.url}/analysis`);
  await user.sees("Best by test");
});

test("restoring merges, keeps both of whatever differs, and adds nothing a second time", async () => {
  const [ann, bo] = [await visit(), await visit()];
  await ann.start([/^Chess/, "One device"]);
  const game = PAGES.url + new URL(ann.page.url()).hash.slice(1);
  async function playOn(user, moves) {
    await user.page.goto(game);
    await playBoth(user, moves);
  }
  await playBoth(ann, "e2e4");
  await ann.page.goto(`${PAGES.url}/analysis`);
  await paste(ann, "1. c3 *");
  await reload(ann);
  await store(ann, { lessons: { a: 3, b: 1 }, puzzles: { p: true }, muted: true });
  const early = await backupOf(ann);

  await goHome(bo);
  await store(bo, { lessons: { a: 1, b: 2 }, puzzles: { q: false }, muted: false });
  await restore(bo, early, "1 game and 1 study");
  await playOn(bo, "e7e5");
  await restore(bo, early, "no game or study");
  await restore(ann, await backupOf(bo), "1 game.");
  expect(await myGames(ann).count()).toBe(1);

  await playOn(ann, "g1f3");
  await playOn(bo, "d2d4");
  await ann.page.goto(`${PAGES.url}/analysis`);
  await ann.page.getByLabel("Comment").fill("Only Ann's");
  await reload(ann);
  const late = await backupOf(ann);
  await restore(bo, late, "1 game and 1 study");
  await restore(bo, late, "no game or study");
  const { values } = JSON.parse(await backupOf(bo)).contents;
  expect(values).toMatchObject({
    lessons: { a: 3, b: 2 },
    puzzles: { p: true, q: false },
    muted: false,
  });
  await myGames(bo).nth(1).click();
  await playBoth(bo, "b8c6");
  await hasMoves(bo, ["e4", "e5", "Nf3", "Nc6"]);
  await bo.page.goto(game);
  await hasMoves(bo, ["e4", "e5", "d4"]);
  await bo.page.goto(`${PAGES.url}/analysis`);
  expect(await gamesOf(bo)).toHaveLength(2);
});

test("a bad file is refused with its cause, and changes nothing", async () => {
  const good = readFileSync(FIRST_FORMAT, "utf8");
  const user = await visit();
  for (const [text, cause] of [
    ["1. e4 e5 *", "not a Toothless backup"],
    [good.slice(0, 500), "cut short"],
    [good.replace("Best by test", "Best"), "changed or damaged"],
    [JSON.stringify({ ...JSON.parse(good), version: 2 }), "from a later version"],
    [resealed(good, ({ studies }) => (studies[0].tree = 5)), "changed or damaged"],
    [resealed(good, ({ games }) => (games[1].moves[0].move = "a1a5")), /Game 2 .* do not replay/],
    [resealed(good, ({ games }) => (games[0].format = 2)), /Game 1 .* a later version/],
  ])
    await restore(user, text, cause);
  expect(JSON.parse(await backupOf(user)).contents).toMatchObject({
    games: [],
    studies: [],
    values: {},
  });
});
