import { expect, test } from "vitest";
import { Game, MARKS } from "../support/api";
import { DESKTOP, PHONE, sharedBrowser } from "../support/browser";
import { skipTime } from "../support/clock";
import { sharedServer } from "../support/server";
import { serverTest } from "../support/site";

const server = sharedServer();
const visit = sharedBrowser(server);

const secretsOn = ({ page }) => page.locator(".board .badge.secret").count();

/** Two players at one device, with their marks made and these moves played. */
async function pairAfter(moves, device = PHONE) {
  const game = await Game.begin(server, { variant: "feint", opponent: "local" });
  if (moves) await game.play(moves);
  const pair = await visit(device);
  await pair.sit(game, "white", "black");
  return pair;
}

/** Waits until the cover could be lifted, so that a repeated input has had its chance. */
async function expectCovered(pair, next) {
  const button = pair.button(`I am ${next}`);
  await button.waitFor();
  await expect.poll(() => skipTime(pair.page, 1000).then(() => button.isEnabled())).toBe(true);
  expect(await secretsOn(pair)).toBe(0);
}

async function lift(pair, next) {
  await expectCovered(pair, next);
  await pair.press(`I am ${next}`);
}

test("no secret is in the page between turns", async () => {
  const pair = await visit(PHONE);
  await pair.start([/^Feint/, "One device"]);
  for (const color of ["White", "Black"]) {
    await lift(pair, color);
    await pair.mark(MARKS[color.toLowerCase()]);
  }
  for (const [color, from, to, theirs] of [
    ["White", "b1", "c3", "d8"],
    ["Black", "d7", "d5", "d1"],
    ["White", "c3", "d5", "d8"],
  ]) {
    await lift(pair, color);
    await expect.poll(() => secretsOn(pair)).toBe(15);
    expect(await pair.labelOf(theirs)).toMatch(/unknown/);
    await pair.tap(from, to);
  }
  await pair.sees("White's knight took Black's marked pawn.");
  await pair.page.reload();
  await expectCovered(pair, "Black");
});

test.each([
  ["phone", PHONE, "White"],
  ["desktop", DESKTOP, "Black"],
])("on a %s, tapping Confirm again never lifts the cover", async (_name, device, hurried) => {
  const pair = await visit(device);
  await pair.start([/^Feint/, "One device"]);
  for (const [color, next] of [
    ["White", "Black"],
    ["Black", "White"],
  ]) {
    await lift(pair, color);
    await pair.press("Suggest");
    const pause = color === hurried ? 120 : () => expectCovered(pair, next);
    await pair.hammer(pair.button("Confirm marks"), 3, pause);
    await expectCovered(pair, next);
  }
});

serverTest("Enter or Space, held or repeated after a move, never lifts the cover", async () => {
  const pair = await pairAfter("", DESKTOP);
  const { keyboard } = pair.page;
  await lift(pair, "White");
  await pair.page.getByLabel("Type a move").fill("e4");
  await keyboard.down("Enter");
  await expectCovered(pair, "Black");
  await keyboard.down("Enter");
  await keyboard.up("Enter");
  await pair.tap("e4");
  for (const key of ["Enter", "Space", "Enter"]) await keyboard.press(key);
  await expectCovered(pair, "Black");

  await pair.page.getByRole("heading", { name: /^Pass the device/ }).focus();
  for (const key of ["Tab", "Enter"]) await keyboard.press(key);
  await expect.poll(() => secretsOn(pair)).toBe(15);
});

test("a marking outlasts a reload behind the cover, and no favourite or abort shows it", async () => {
  const pair = await visit(PHONE);
  await pair.start([/^Feint/, "One device"]);
  await pair.page.evaluate(
    (squares) =>
      localStorage.setItem("toothless.favourites", JSON.stringify([{ name: "Mine", squares }])),
    MARKS.white,
  );
  await lift(pair, "White");
  await pair.button("Confirm marks").waitFor();
  await pair.tap(...MARKS.white);
  await pair.page.reload();
  await lift(pair, "White");
  await pair.press("Confirm marks");
  await lift(pair, "Black");
  await pair.sees("0 of 8 marked");
  expect(await pair.button("Mine").count()).toBe(0);
  await pair.press("Abort");
  for (const look of [() => undefined, () => pair.page.reload()]) {
    await look();
    await pair.sees("No result");
    expect(await pair.labelOf("a1")).toMatch(/unknown/);
    expect(await secretsOn(pair)).toBe(0);
  }
  await pair.press("Rematch");
  await expectCovered(pair, "White");
});

serverTest(
  "notes, earlier positions, PGN, Back and a takeback keep each side's secrets",
  async () => {
    const pair = await pairAfter("e2e4 e7e5", DESKTOP);
    await lift(pair, "White");
    await pair.button("Resign").waitFor();
    await pair.tap("d8");
    await pair.page.getByPlaceholder("A private note").fill("bluff");
    expect(await pair.download("Download PGN")).not.toMatch(/WhiteMarks|BlackMarks/);
    await pair.page.getByRole("link", { name: "Learn" }).click();
    await pair.page.goBack();
    await expectCovered(pair, "White");
    expect(await pair.labelOf("d8")).not.toMatch(/bluff/);

    await lift(pair, "White");
    await pair.press("Previous move");
    await expect.poll(() => pair.labelOf("e7")).toMatch(/black pawn, unknown/);
    await pair.press("Take back");
    await lift(pair, "Black");
    await expect.poll(() => pair.labelOf("d8")).toBe("d8, black queen, marked");
    expect(await pair.labelOf("d1")).toMatch(/unknown/);
    await pair.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expectCovered(pair, "Black");
  },
);

serverTest(
  "a slow move is covered at once, and its late answer does not jam the next turn",
  async () => {
    const pair = await pairAfter("");
    const gates = {};
    const gate = (name) => new Promise((resolve) => (gates[name] = resolve));
    const [sent, answered] = [gate("send"), gate("answer")];
    await pair.page.route(/\/moves$/, async (route) => {
      await sent;
      const response = await route.fetch();
      await answered;
      await route.fulfill({ response });
    });
    await lift(pair, "White");
    await pair.button("Abort").waitFor();
    await pair.tap("e2", "e4");
    await pair.sees("Pass the device to Black");
    expect(await secretsOn(pair)).toBe(0);
    gates.send();
    await lift(pair, "Black");
    await expect.poll(() => pair.labelOf("d8")).toBe("d8, black queen, marked");
    const late = pair.page.waitForEvent("requestfinished", (request) =>
      /moves$/.test(request.url()),
    );
    gates.answer();
    await late;
    await pair.tap("e7", "e5");
    await expectCovered(pair, "White");
  },
);
