import { expect, test } from "vitest";
import { MARKS } from "../support/api";
import { sharedBrowser } from "../support/browser";
import { sharedServer } from "../support/server";
import { serverTest } from "../support/site";

const server = sharedServer();
const visit = sharedBrowser(server);

test("a game by keyboard alone, from the home page to its result", async () => {
  const player = await visit();
  const { keyboard } = player.page;
  const keys = async (names) => {
    for (const name of names.split(" ")) await keyboard.press(name);
  };
  async function tabTo(locator) {
    await locator.waitFor();
    for (
      let presses = 0;
      !(await locator.evaluate((element) => element === document.activeElement));
      presses++
    ) {
      expect(presses).toBeLessThan(50);
      await keys("Tab");
    }
  }
  const played = (count) => expect.poll(async () => (await player.moves()).length).toBe(count);

  await player.page.goto(server.url);
  await tabTo(player.page.getByRole("radio", { name: /^Feint/ }));
  await keys("ArrowRight Tab ArrowLeft");
  await tabTo(player.button("Start the game"));
  await keys("Enter");
  await tabTo(player.cell("d2"));
  await keys("ArrowLeft ArrowLeft ArrowDown Enter");
  await tabTo(player.button("Turn north-east: attacks d2"));
  await keys("Enter");
  await played(1);
  await player.page
    .getByText("White knight on b1 turns north-east.")
    .waitFor({ state: "attached" });
  await keys("ArrowUp ArrowUp ArrowUp ArrowUp Space ArrowDown Space");
  await played(2);

  await tabTo(player.page.getByLabel("Type a move"));
  await keyboard.type("Nc3\n");
  await player.sees(/faces north-east and can only leap to d2/);
  await keys("Control+a");
  await keyboard.type("a3\n");
  await played(3);
  await tabTo(player.button("Resign"));
  await keys("Enter");
  await player.button("Yes, resign").waitFor();
  await keys("Tab Enter");
  await player.sees("White wins by resignation");
  expect(await player.moves()).toEqual(["Nb1=NE", "b4", "a3"]);
});

test("dragging, cancelling a promotion, flipping and stepping back", async () => {
  const player = await visit();
  await player.start([/^Chess/, "One device"], { fen: "8/P6k/8/8/8/8/7p/K7 w - -" });
  for (const cancel of [
    () => player.press("Cancel"),
    () => player.page.keyboard.press("Escape"),
    () => player.page.mouse.click(5, 400),
  ]) {
    await player.drag("a7", "a8");
    await player.button("Queen").waitFor();
    await cancel();
    await player.page.getByRole("dialog").waitFor({ state: "detached" });
    expect([await player.labelOf("a7"), await player.labelOf("a8")]).toEqual([
      "a7, white pawn",
      "a8, empty",
    ]);
  }
  await player.press("Flip the board");
  expect((await player.cell("a1").boundingBox()).y).toBeLessThan(
    (await player.cell("a8").boundingBox()).y,
  );
  await player.drag("a7", "a8");
  await player.press("Knight");
  await expect.poll(() => player.labelOf("a8")).toBe("a8, white knight");
  await player.press("Previous move");
  await expect.poll(() => player.labelOf("a7")).toBe("a7, white pawn");
});

serverTest("Feint's favourites, notes, premoves and warnings", async () => {
  const [white, black] = [await visit(), await visit()];
  await white.start([/^Feint/, "A friend"]);
  await white.invite(black);
  await white.button("Confirm marks").waitFor();
  await white.tap(...MARKS.white.slice(1));
  await white.sees("7 of 8 marked");
  expect(await white.button("Confirm marks").isDisabled()).toBe(true);
  await white.tap(MARKS.white[0]);
  await white.page.getByLabel("Name for this marking").fill("<b>left</b>");
  await white.press("Save");
  await white.page.reload();
  await white.press("<b>left</b>");
  await white.press("Confirm marks");
  await black.mark(MARKS.black);

  await white.sees("Your move");
  await white.tap("d7");
  await white.page.getByPlaceholder("A private note").fill("bluff?");
  await black.sees("White to move");
  await black.tap("d7", "d5");
  await white.tap("e2", "e4");
  await expect.poll(() => white.labelOf("d5")).toMatch(/black pawn.*note: bluff\?/);
  expect(await black.labelOf("d5")).not.toMatch(/note/);

  await white.tap("e4", "d5");
  await white.press("Cancel");
  expect(await white.moves()).toEqual(["e4", "d5"]);
  await white.page.getByLabel("Type a move").fill("exd5");
  await white.press("Move");
  await white.press("Give up the pawn");
  for (const player of [white, black]) {
    await player.page.locator(".reveal .lunge use").waitFor({ state: "attached" });
    expect(await player.labelOf("d5")).toMatch(/marked, revealed/);
  }
});

test("only what the viewer knows has a badge, and a selected piece shows its odds", async () => {
  const reader = await visit();
  await reader.page.goto(`${server.url}/learn/feint/attempts`);
  const badges = async (kind) => reader.page.locator(`.man .badge${kind}`).count();
  await reader.tap("g8");
  await expect.poll(() => reader.page.locator(".odds-note dd").first().textContent()).toBe("48%");
  await reader.make("e4d5");
  await reader.page.locator(".success").waitFor();
  await expect.poll(() => badges(".marked.revealed")).toBe(1);
  expect([await badges(".marked"), await badges(".unmarked"), await badges("")]).toEqual([
    8, 7, 15,
  ]);
});
