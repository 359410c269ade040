import { expect, test } from "vitest";
import { SMALL_PHONES, sharedBrowser } from "../support/browser";
import { Caller } from "../support/club";
import { sharedServer } from "../support/server";
import { serverTest } from "../support/site";

const server = sharedServer();
const visit = sharedBrowser(server);
const [[, PHONE]] = SMALL_PHONES;

async function choose({ page }, ...names) {
  for (const name of names) await page.getByRole("radio", { name }).press("Space");
}

async function facingsOf(visitor, ...squares) {
  const labels = await Promise.all(squares.map((square) => visitor.labelOf(square)));
  return labels.map((label) => /facing ([\w-]+)/.exec(label)[1]).join(" ");
}

test.each([["One device"], ["By link"]])(
  "facings are chosen by tapping, kept under a name, and played: %s",
  async (opponent) => {
    const visitor = await visit(PHONE);
    const { page } = visitor;
    await page.goto(server.url);
    await choose(visitor, /^Feeble/, opponent, "Chosen");
    await visitor.tap("b1", "a6", "d1", "d1", "c2");
    const chosen = () => facingsOf(visitor, "b1", "b6", "a1", "a6", "d1", "d6");
    const expected = "north-east south-east west west east east";
    await expect.poll(chosen).toBe(expected);
    await page.getByLabel("Name for this start").fill("Howe’s");
    await page.getByLabel("Name for this start").press("Enter");
    await visitor.press("Reset");
    await page.getByLabel("Black mirrors White").uncheck();
    await visitor.tap("b1");
    await expect.poll(chosen).toBe("north-east south north south north south");
    await page.reload();
    await visitor.press("Howe’s");
    await expect.poll(chosen).toBe(expected);
    await visitor.inspect("facings");
    await visitor.multiClick(page.locator("button.start"), 2);
    await page.waitForURL(/\/(game|link)/);
    await page.locator(".player").first().waitFor();
    await expect.poll(chosen).toBe(expected);
  },
);

test("a scoresheet is read from the start that it is given", async () => {
  const player = await visit(PHONE);
  const { page } = player;
  await page.goto(`${server.url}/scoresheet/feeble`);
  await player.touch(page.getByText("Another starting position"));
  await page.getByLabel("Starting FEN").fill("rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1 b1=nw");
  await page.getByRole("textbox", { name: "Moves" }).fill("Na3");
  await player.sees(/After 1\.\s*Na3/);
});

serverTest("an event with shuffled facings shows and prints each round's", async () => {
  const organiser = await visit(PHONE);
  const { page } = organiser;
  await page.goto(`${server.url}/events`);
  await page.getByLabel("Event name").fill("Shuffle cup");
  await choose(organiser, /^Feeble/, "Shuffled", "Over the board");
  await organiser.press("Make the event");
  await organiser.sees("shuffled facings");
  await page.getByLabel("Names, one on each line").fill("One\nTwo");
  await organiser.press("Add entrants");
  const drawn = page.waitForRequest(/api\/position.*fen=r/);
  await organiser.press("Pair round 1");
  const { starts } = await drawn.then(() => new Caller(server).must(new URL(page.url()).pathname));
  expect(new URL((await drawn).url()).searchParams.get("fen")).toBe(starts[0]);
  await page.getByRole("link", { name: "Print this round" }).tap();
  await page.locator(".sheet .round-start svg").waitFor();
  await organiser.inspect("event-shuffled");
});
