import { describe, expect, test } from "vitest";
import { secondTab, shared } from "../support/analyst";
import { DESKTOP, SMALL_PHONES, sharedBrowser } from "../support/browser";
import { sharedServer } from "../support/server";
import { serverTest } from "../support/site";

const server = sharedServer();
const visit = sharedBrowser(server);

const showsFen = (builder, fen) =>
  expect.poll(() => builder.page.getByLabel("FEN").inputValue()).toBe(fen);

test("what is typed in the editor outlasts a redraw", async () => {
  const builder = await visit();
  const fen = (state) => `4k3/8/8/3pP3/8/8/8/4K3 w - ${state}`;
  await builder.page.goto(`${server.url}/editor#variant=chess&fen=${fen("- 0 1")}`);
  await builder.type("En passant square", "d6");
  await builder.type("Move number", "35");
  await showsFen(builder, fen("d6 0 35"));
  await builder.type("FEN", fen("- 7 9"));
  await builder.page.keyboard.press("Enter");
  await expect.poll(() => builder.page.getByLabel("Move number").inputValue()).toBe("9");
});

test("a position outlasts a change of game, and every change can be undone", async () => {
  const builder = await visit();
  const switchTo = (variant) => builder.page.getByLabel("Game").selectOption(variant);
  const feint = "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1 MuM";
  const withQueen = "4k3/8/8/8/8/8/8/R2QK3 w Q - 0 1";
  await builder.page.goto(`${server.url}/editor#variant=feint&fen=${feint}`);
  await switchTo("chess");
  await builder.press("White queen");
  await builder.tap("d1");
  await showsFen(builder, withQueen);
  expect(await builder.labelOf("a1")).toBe("a1, white rook");
  await switchTo("feeble");
  await showsFen(builder, "rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1 - 0,0");
  await switchTo("feint");
  await showsFen(builder, `${withQueen} Mu?M`);

  await builder.press("Clear");
  await builder.page.reload();
  await builder.press("Undo");
  await showsFen(builder, `${withQueen} Mu?M`);
  await builder.type("Move number", "35");
  await builder.press("Undo");
  await showsFen(builder, `${withQueen} Mu?M`);
  for (let step = 0; step < 4; step++) await builder.page.keyboard.press("Control+z");
  await showsFen(builder, feint);
  expect(await builder.button("Undo").isDisabled()).toBe(true);
  await builder.doubleClick(builder.button("Redo"));
  await showsFen(builder, withQueen);

  const other = await secondTab(builder, "/editor#variant=losalamos");
  await other.cell("a1").waitFor();
  await builder.page.reload();
  await showsFen(builder, withQueen);
});

test("a FEN that was not entered is still what Analyse and Play from here take", async () => {
  const builder = await visit();
  const fen = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1";
  const field = builder.page.getByLabel("FEN");
  await builder.page.goto(`${server.url}/editor#variant=chess`);
  await builder.press("Clear");
  await field.fill(fen.replace("4k3", "8"));
  await builder.press("Analyse");
  await builder.sees("Black needs one king");
  await field.fill(fen);
  // As long as a finger rests.
  await builder.button("Analyse").click({ delay: 100 });
  expect(await shared(builder, "FEN")).toBe(fen);

  await builder.press("Edit position");
  await showsFen(builder, fen);
  await field.fill(fen.replace("R3K3", "Q3K3"));
  await builder.press("Play from here");
  await expect.poll(() => builder.page.getByLabel("Starting FEN").inputValue()).toContain("Q3K3");
});

test("a double click places a piece, and a later click removes it", async () => {
  const builder = await visit();
  await builder.page.goto(`${server.url}/editor#variant=chess&fen=4k3/8/8/8/8/8/8/4K3 w - - 0 1`);
  await builder.press("White queen");
  await builder.multiClick(builder.cell("d4"), 2, () => undefined);
  await builder.tap("a1");
  await showsFen(builder, "4k3/8/8/8/3Q4/8/8/Q3K3 w - - 0 1");
  await builder.tap("a1");
  await showsFen(builder, "4k3/8/8/8/3Q4/8/8/4K3 w - - 0 1");
});

serverTest("the editor recovers from a lost server by itself", async () => {
  const builder = await visit(DESKTOP, /ERR_/);
  const cutOff = () => builder.page.route("**/api/**", (route) => route.abort());
  await cutOff();
  await builder.page.goto(`${server.url}/editor#variant=chess&fen=4k3/8/8/8/8/8/8/R3K3 w - - 0 1`);
  await builder.sees("cannot be reached");
  await builder.page.unrouteAll();
  await builder.tap("a1");
  await cutOff();
  await builder.tap("a2");
  await builder.sees("cannot be reached");
  await builder.page.unrouteAll();
  await expect.poll(() => builder.button("Analyse").isEnabled()).toBe(true);
  expect(await builder.page.getByText("cannot be reached").count()).toBe(0);
});

describe.each([["desktop", DESKTOP], ...SMALL_PHONES])("%s", (_name, device) => {
  test("a position is built in the editor, then analysed and played", async () => {
    const builder = await visit(device);
    await builder.page.goto(`${server.url}/editor`);
    const inView = async () => {
      await builder.page.evaluate(() => scrollTo(0, 0));
      await builder.seesTogether(".board", ".palette", builder.button("Analyse"));
    };
    await inView();
    await builder.press("Clear");
    await builder.sees("White needs one king, and has 0.");
    for (const [piece, square] of [
      ["White king", "a1"],
      ["Black king", "c6"],
      ["White rook", "d6"],
    ]) {
      await builder.press(piece);
      await builder.tap(square);
    }
    await builder.press("Face north-east");
    await builder.sees("The rook on d6 cannot face a diagonal.");
    await builder.press("Face west");
    await builder.sees("Black is in check, but it is White's move.");
    expect(await builder.button("Analyse").isDisabled()).toBe(true);
    await inView();
    await builder.inspect("editor-feeble");
    await builder.page.getByRole("radio", { name: "Black" }).check();
    await builder.type("White’s turns in a row", "2");
    await builder.press("Analyse");
    expect(await shared(builder, "FEN")).toBe("2kR2/6/6/6/6/K5 b - - 0 1 d6=w 2,0");

    await builder.press("Edit position");
    await builder.page.getByLabel("Game").selectOption("feint");
    await builder.cell("h8").waitFor();
    await builder.tap("d1");
    await builder.press("Revealed unmarked");
    await builder.tap("a2");
    await builder.press("Marked");
    await inView();
    await builder.inspect("editor-feint");
    await builder.press("Play from here");
    await builder.page.locator("button.start").click();
    await builder.sees("there is no quota");
    expect(await builder.labelOf("d1")).toMatch(/queen, unmarked, revealed/);
  });
});
