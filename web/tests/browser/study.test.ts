import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { Game, metric } from "../support/api";
import { DESKTOP, PHONE, sharedBrowser } from "../support/browser";
import { EXECUTABLE, sharedServer } from "../support/server";

const server = sharedServer();
const visit = sharedBrowser(server);

const ANNOTATED = `[Event "Café <b>open</b>"]
[White "<img src=x onerror=alert(1)>"]
[Black "O'Neil \\"Ace\\" & co"]
[Result "0-1"]
[Variant "Feint"]
[WhiteMarks "a1,d1,f1,h1,c2,d2,e2,f2"]
[BlackMarks "c7,d7,e7,f7,a8,d8,f8,h8"]
[Opening "Odd"]

{Before <script>alert(2)</script>} 1. e4! {[%clk 0:04:58] [%cal Gd2d4] Best <i>by test</i>} d5
(1... Nf6 $14 2. Nc3 ({Or} 2. e5 Nd5) 2... Nxe4 {A feint}) (1... c5) 2. exd5 Qxd5 $2 $200 0-1
`;

const cleaned = (pgn) =>
  spawnSync(EXECUTABLE, ["pgn", "-"], { input: pgn, encoding: "utf8" }).stdout;

async function analyst(device) {
  const visitor = await visit(device, /status of 400/);
  await visitor.page.goto(`${server.url}/analysis`);
  return visitor;
}

async function paste(visitor, text) {
  await visitor.press("Import");
  await visitor.page.getByLabel("PGN or FEN").fill(text);
  await visitor.press("Add to the board");
}

async function shared(visitor, label) {
  await visitor.press("Share");
  const text = await visitor.page.getByLabel(label, { exact: true }).inputValue();
  await visitor.press("Close");
  return text;
}

test("an annotated PGN comes out as it went in, and its markup stays text", async () => {
  const reader = await analyst();
  await reader.press("Import");
  const file = {
    name: "game.pgn",
    mimeType: "text/plain",
    buffer: Buffer.from(ANNOTATED.replaceAll("\n", "\r\n"), "latin1"),
  };
  await reader.page.getByLabel("Or choose a file").setInputFiles(file);
  for (const text of [
    "<img src=x onerror=alert(1)>",
    "Before <script>alert(2)</script>",
    "Best <i>by test</i>",
  ])
    await reader.sees(text);
  expect(await reader.page.locator("main :is(img, script, i, b)").count()).toBe(0);
  await reader.page.reload();
  await reader.press("Share");
  const exported = await reader.download("Download PGN");
  expect(exported).toBe(cleaned(ANNOTATED));
  expect(exported).toContain("({Or} 2. e5 Nd5)");
});

test("variations are made, commented on, promoted and deleted", async () => {
  const writer = await analyst();
  await writer.make("b1=ne");
  await writer.seesMove("b1=ne");
  await writer.make("c5c4");
  await writer.seesMove("c5c4");
  await writer.press("Previous move");
  await writer.seesMove("b1=ne");
  await writer.make("d5d4");
  await writer.seesMove("d5d4");
  await writer.page.getByLabel("Comment").pressSequentially("Two  words} ");
  await writer.press("!?");
  await writer.cell("a2").hover();
  await writer.page.mouse.down({ button: "right" });
  await writer.cell("a3").hover();
  await writer.page.mouse.up({ button: "right" });
  await writer.press("Make main line");
  await writer.press("Share");
  expect(await writer.download("Download PGN")).toMatch(
    /Feeble Los Alamos[^]*1\. Nb1=NE d4 \$5 ; \[%cal Ga2a3\] Two {2}words\}\s+\(1\.\.\. c4\) \*/,
  );
  expect(await writer.download("Download diagram")).toMatch(/^<svg[^]*b1=ne/);
  await writer.press("Close");
  await writer.press("Delete from here");
  await writer.press("Delete");
  expect(await writer.page.locator(".tree button").allTextContents()).toEqual(["1. Nb1=NE", "c4"]);
});

test("a link holds one viewer's knowledge, and an unknown attempt asks how it goes", async () => {
  const sender = await analyst();
  await paste(sender, ANNOTATED);
  await sender.press(/exd5/);
  await sender.page.getByRole("radio", { name: "White" }).check();
  await expect.poll(() => sender.labelOf("d8")).toMatch(/unknown/);
  const link = await shared(sender, "Link");
  expect(new URLSearchParams(link.split("#")[1]).get("fen")).toMatch(
    / \?{4}M\?{11}uummmmuumuumMmum$/,
  );

  const receiver = await visit();
  await receiver.page.goto(link);
  await receiver.seesMove("e4d5");
  await receiver.page.getByRole("radio", { name: "Full" }).check();
  await expect.poll(() => receiver.labelOf("d8")).toMatch(/unknown/);
  await receiver.sees("if marked");
  await receiver.make("d8d5");
  await receiver.press("unmarked attacker, marked target");
  await receiver.sees("Qxd5:um");
});

test("a review's better move is left to the reader if the record lacks its target's status", async () => {
  const reader = await analyst();
  await paste(
    reader,
    `[Variant "Feint"]\n[BlackMarks "c7,d7,e7,f7,a8,d8,f8,h8"]\n\n1. e4 e5 2. Qh5 a6 3. Qg5 a5 *`,
  );
  await reader.press("Review the game");
  await reader.press("Better: Qxg5");
  await reader.sees("That attempt depends on an unknown status.");
  await reader.seesMove("h5g5");
  await reader.make("d8g5");
  await reader.press("marked attacker, marked target");
  await reader.page.locator(".variation [aria-current=true]").waitFor();
});

test("bad input is explained, and what was on the board stays", async () => {
  const reader = await analyst();
  await paste(reader, "FEN: rnqknr/pppppp/6/6/PPPPPP/RNQKNR b - - 1 1 b1=ne 1,0\n");
  await expect.poll(() => reader.labelOf("b1")).toMatch(/north-east/);
  await paste(reader, "1. e4 e5 2. Ke3 *\n\n1. d4 *");
  await reader.sees(/The others were added, but not game 1, line 1: White's move/);
  expect(await reader.page.locator("option").allTextContents()).toEqual([
    "1. Feeble Los Alamos",
    "2. Chess",
  ]);
  await reader.page.goto(`${server.url}/analysis#variant=feeble&moves=a4`);
  await reader.sees(/Move 1, "a4"/);
});

test("games that the browser has no room for are still shown, with a warning", async () => {
  const reader = await analyst();
  for (const name of ["First", "Second"]) {
    await reader.press("Import");
    const buffer = Buffer.from(`[White "${name}"] 1. e4 {[%x ${"x".repeat(800_000)}]} *`);
    await reader.page
      .getByLabel("Or choose a file")
      .setInputFiles({ name, mimeType: "text/plain", buffer });
    await reader.page.getByRole("heading", { name }).waitFor();
  }
  await reader.sees("This browser has no room");
});

test("what is typed in the editor outlasts a redraw", async () => {
  const builder = await visit();
  const fen = (state) => `4k3/8/8/3pP3/8/8/8/4K3 w - ${state}`;
  await builder.page.goto(`${server.url}/editor#variant=chess&fen=${fen("- 0 1")}`);
  await builder.type("En passant square", "d6");
  await builder.type("Move number", "35");
  expect(await builder.page.getByLabel("FEN").inputValue()).toBe(fen("d6 0 35"));
  await builder.type("FEN", fen("- 7 9"));
  await builder.page.keyboard.press("Enter");
  await expect.poll(() => builder.page.getByLabel("Move number").inputValue()).toBe("9");
});

test("the engine stops when its page closes", async () => {
  const reader = await analyst();
  await reader.press("Deeper");
  await expect.poll(() => metric(server, "toothless_analyses")).toBe(1);
  await reader.page.close();
  // It had been given 30 seconds, which is longer than this waits.
  await expect.poll(() => metric(server, "toothless_analyses")).toBe(0);
});

describe.each([
  ["desktop", DESKTOP],
  ["phone", PHONE],
])("on a %s", (_name, device) => {
  test("a position is built in the editor, then analysed and played", async () => {
    const builder = await visit(device);
    await builder.page.goto(`${server.url}/editor`);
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
    await builder.inspect("editor-feint");
    await builder.press("Play from here");
    await builder.page.locator("button.start").click();
    await builder.sees("there is no quota");
    expect(await builder.labelOf("d1")).toMatch(/queen, unmarked, revealed/);
  });

  test.each([
    [
      "feint",
      "Nf3 d5 e3 e6 Ng5 Be7 Qg4 Nf6 Nc3 Nc6 Qxe6 Bd7 Qxd7 Qxd7",
      /A bluff: the unmarked knight on f6 attacks the queen on g4\. White ignored it/,
    ],
    ["feeble", "c3 a4 Qc2 f4 Qd3 e4 a3 exd3", /Better: /],
  ])("a finished %s game is reviewed in one click", async (variant, moves, finding) => {
    const game = await Game.begin(server, { variant });
    await game.play(moves);
    await game.must("white", "resign", {});
    const player = await visit(device);
    await player.page.goto(`${server.url}/game/${game.id}`);
    await player.press("Review");
    await player.sees(finding);
    await player.page.getByRole("img", { name: /winning chances/ }).waitFor();
    await player.page.getByRole("list", { name: "Mistakes" }).getByRole("button").first().click();
    await player.page.locator(".lines button").nth(2).waitFor();
    await player.page.locator(".arrow.good .head").waitFor();
    await player.inspect(`review-${variant}`);
    await player
      .button(/^Better: /)
      .first()
      .click();
    await player.page.locator(".variation [aria-current=true]").waitFor();
    await player.press("Dark theme");
    await player.press("Share");
    await player.inspect(`share-${variant}`);
  });
});
