import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { Game, metric } from "../support/api";
import {
  analystOn,
  awaitReview,
  gamesOf,
  isReady,
  movesIn,
  paste,
  pgnIn,
  shared,
  play,
  reload,
  pick,
} from "../support/analyst";
import { DESKTOP, PHONE, SMALL_PHONES, sharedBrowser } from "../support/browser";
import { EXECUTABLE, sharedServer } from "../support/server";
import { serverTest } from "../support/site";

const server = sharedServer();
const visit = sharedBrowser(server);

const analyst = analystOn(server, visit);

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
  expect(await reader.page.locator("main :is(img, script, b), .tree i").count()).toBe(0);
  await reload(reader);
  await reader.inspect("annotated");
  await reader.press("Share");
  const exported = await reader.download("Download PGN");
  expect(exported).toBe(cleaned(ANNOTATED));
  expect(exported).toContain("({Or} 2. e5 Nd5)");
});

test("a file in another alphabet is read as it is said to be", async () => {
  const reader = await analyst();
  await reader.press("Import");
  await reader.page.getByLabel("alphabet").selectOption("windows-1251");
  const buffer = Buffer.from(`[White "\xd2\xe0\xeb\xfc"] 1. c3 *`, "latin1");
  await reader.page
    .getByLabel("Or choose a file")
    .setInputFiles({ name: "a.pgn", mimeType: "text/plain", buffer });
  await reader.page.getByRole("heading", { name: "Таль" }).waitFor();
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
  expect(await writer.page.getByLabel("Comment").inputValue()).toBe("Two  words} ");
  await writer.press("!?");
  await writer.cell("a2").hover();
  await writer.page.mouse.down({ button: "right" });
  await writer.cell("a3").hover();
  await writer.page.mouse.up({ button: "right" });
  await writer.press("Make main line");
  await writer.press("Share");
  expect(await writer.download("Download PGN")).toMatch(
    /Feeble Los Alamos[^]*1\. Nb1=NE d4 \$5 ; \[%cal Ga2a3\] Two\s+words\}\s+\(1\.\.\. c4\) \*/,
  );
  expect(await writer.download("Download diagram")).toMatch(/^<svg[^]*b1=ne/);
  await writer.press("Close");
  await writer.press("Delete from here");
  await writer.press("Delete");
  expect(await movesIn(writer)).toEqual(["Nb1=NE", "c4"]);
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
  await receiver.page
    .getByRole("img", { name: "Black has lost: marked pawn and unmarked queen" })
    .waitFor();
});

test("a review's better move is left to the reader if the record lacks its target's status", async () => {
  const reader = await analyst();
  await paste(
    reader,
    `[Variant "Feint"]\n[BlackMarks "c7,d7,e7,f7,a8,d8,f8,h8"]\n\n1. e4 e5 2. Qh5 a6 3. Qg5 a5 *`,
  );
  await reader.press("Review the game");
  await awaitReview(reader);
  await reader.touch(reader.button("Better: Qxg5").last());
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
  await paste(reader, `[Event "?"] 1. e4 e5 2. Ke3 *\n\n[Event "?"] 1. d4 *`);
  await reader.sees(/The others were added, but not game 1, line 1: White's move/);
  expect(await gamesOf(reader)).toEqual(
    [/^Chess/, /^Feeble/].map((pattern) => expect.stringMatching(pattern)),
  );
  await reader.page.goto(`${server.url}/analysis#variant=feeble&moves=a4`);
  await reader.sees(/Move 1, "a4"/);
});

serverTest("the engine stops when its page closes", async () => {
  const reader = await analyst();
  await reader.press("Deeper");
  await expect.poll(() => metric(server, "toothless_analyses")).toBe(1);
  await reader.page.close();
  // It had been given 30 seconds, which is longer than this waits.
  await expect.poll(() => metric(server, "toothless_analyses")).toBe(0);
});

test("a result stays with its line, and the comment before a variation can be edited", async () => {
  const writer = await analyst();
  await paste(
    writer,
    `[Event "?"] [Result "0-1"] [Termination "time forfeit"]
     1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. d3 ({Missed} 4. Qxf7#) 0-1`,
  );
  await pick(writer, /Qxf7/);
  const before = writer.page.getByLabel("Before the variation");
  expect(await before.inputValue()).toBe("Missed");
  await before.fill("Far better is");
  expect(await pgnIn(writer)).toContain("({Far better is} 4. Qxf7#) 0-1");
  await writer.press("Make main line");
  const mated = await pgnIn(writer);
  expect(mated).toMatch(/Result "1-0"[^]*4\. Qxf7# \(4\. d3\) 1-0/);
  expect(mated).not.toMatch(/0-1|forfeit/);
  await pick(writer, /d3/);
  await writer.press("Make main line");
  expect(await pgnIn(writer)).toMatch(/Result "0-1"[^]*time forfeit[^]*4\. d3 .* 0-1/);
});

test("a comment keeps its paragraphs and all that is typed, and glyphs are signs", async () => {
  const writer = await analyst();
  await paste(writer, "1. c3 $1 $146 $36 {[%clk 0:01:00]} *");
  expect(await movesIn(writer)).toEqual(["c3! N ↑"]);
  await pick(writer, /^c3/);
  const words = "Odds [%50] here.\n\nAnd more.";
  await writer.page.getByLabel("Comment").pressSequentially(words);
  expect(await writer.page.getByLabel("Comment").inputValue()).toBe(words);
  await paste(writer, await shared(writer, "PGN"));
  await expect.poll(() => writer.page.locator(".remark").innerText()).toBe(words);
});

test("nothing is cut off on the narrowest phone", async () => {
  const reader = await analyst({ ...PHONE, viewport: { width: 320, height: 1400 } });
  await isReady(reader);
  await reader.seesTogether(".site button:visible", ".toolbar button");
  await reader.inspect("analysis-narrow");
});

test("a link to a position opens when it is pasted into Import", async () => {
  const reader = await analyst();
  await paste(reader, "toothless:#/analysis!variant=chess&moves=e4+c5");
  await expect.poll(() => movesIn(reader)).toEqual(["e4", "c5"]);
});

test("tags are edited, checked and exported as text", async () => {
  const writer = await analyst();
  await play(writer, "c2c3");
  await writer.press("Tags");
  const fill = (label, text) => writer.page.getByLabel(label, { exact: true }).fill(text);
  await fill("White", 'Zoë "Z" <b>');
  await fill("Date", "9 March");
  await fill("Another tag", "Annotator");
  await fill("Its value", "Me");
  await writer.page.getByLabel("Result").selectOption("0-1");
  await writer.press("Save");
  await writer.sees("Write the date as year, month and day");
  await writer.inspect("tags");
  await fill("Date", "2024-3-9");
  await writer.press("Save");
  await writer.page.getByRole("heading", { name: 'Zoë "Z" <b> – ?' }).waitFor();
  const pgn = await pgnIn(writer);
  for (const part of ['White "Zoë \\"Z\\" <b>"', "2024.03.09", 'Annotator "Me"', "1. c3 0-1"])
    expect(pgn).toContain(part);
  expect(pgn).toMatch(/Result "0-1"[^]*Variant "Feeble/);
});

test("bare moves are read as the board's game, and a file's warnings are shown", async () => {
  const reader = await analyst();
  await paste(reader, "1. c3 Ne6=SW");
  await expect.poll(() => movesIn(reader)).toEqual(["c3", "Ne6=SW"]);
  expect(await pgnIn(reader)).toMatch(/Variant "Feeble/);
  await reader.page.goto(`${server.url}/analysis#variant=feint`);
  await reader.cell("h8").waitFor();
  await paste(reader, "1. e4 d5 2. exd5:um");
  await expect.poll(() => movesIn(reader)).toEqual(["e4", "d5", "exd5:um"]);
  await paste(reader, `[Variant "Chess"] [Result "1-0"] 1. f3 e5 2. g4 Qh4# 1-0`);
  await expect.poll(() => reader.page.locator(".notice").textContent()).toMatch(/1-0/);
  expect(await reader.page.locator(".tree .result").textContent()).toBe("0-1");
  await reader.inspect("warning");
});

test("a line goes on past an unclaimed draw, and through null moves", async () => {
  const reader = await analyst();
  await paste(reader, `[Event "?"] 1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4 -- 6. d4 *`);
  await pick(reader, /^Ng8/, 1);
  await reader.sees(/repetition, but the line may go on/);
  await reader.page.locator(".lines button").first().waitFor();
  await play(reader, "a2a3");
  await reader.press("Null move");
  await expect.poll(() => movesIn(reader)).toContainEqual("--");
  await pick(reader, /^--$/);
  await play(reader, "h2h3");
  await pick(reader, /^d4/);
  await reader.seesMove("d2d4");
  expect(await pgnIn(reader)).toMatch(/5\. e4 \(5\. a3 -- 6\. h3\) 5\.\.\. -- 6\. d4/);
});

serverTest(
  "a review is kept, exported, and not disturbed by a move tried at the game's end",
  async () => {
    const reader = await analyst();
    await paste(reader, "1. c3 a4 2. Qc2 f4 3. Qd3 e4 4. a3 exd3 *");
    await reader.press("Review the game");
    // One that is cut off by a reload starts again.
    await reload(reader);
    await awaitReview(reader);
    await reader.press("Latest position");
    await reader.seesMove("e4d3");
    await play(reader, "e2d3");
    await reader.page.locator(".variation [aria-current=true]").waitFor();

    let tasks = "";
    reader.page.on("websocket", (socket) => socket.on("framesent", (it) => (tasks += it.payload)));
    await reload(reader);
    await reader.seesMove("e2d3");
    await reader.press("Edit position");
    await reader.button("Undo").waitFor();
    await reader.page.goBack();
    await reader.page.getByRole("list", { name: "Mistakes" }).waitFor();
    await expect.poll(() => tasks).toContain("analyse");
    expect(tasks).not.toContain("review");
    const pgn = await pgnIn(reader);
    expect(pgn).toMatch(/\$[246] \{\[%eval [^}]* was better\. \[%review end\]\} \(\d/);
    expect(pgn).toMatch(/\(4\.\.\. exd3 5\. exd3\) \*$/);
  },
);

test("a double click acts once", async () => {
  const reader = await analyst();
  await reader.press("Import");
  await reader.page.getByLabel("PGN or FEN").fill("1. c3 d4 *");
  await reader.doubleClick(reader.button("Add to the board"), { delay: 40 });
  await pick(reader, /c3/);
  expect(await gamesOf(reader)).toHaveLength(1);
  await reader.doubleClick(reader.button("!?"));
  expect(await movesIn(reader)).toEqual(["c3!?", "d4"]);
  await reader.doubleClick(reader.button("Delete from here"));
  await reader.press("Cancel");
  await reader.doubleClick(reader.button("Null move"), { delay: 80 });
  await expect.poll(() => movesIn(reader)).toEqual(["c3!?", "d4", "1… --"]);
});

serverTest("an engine that is too busy is asked again", async () => {
  const reader = await visit();
  let isBusy = true;
  await reader.page.routeWebSocket(/study/, (socket) => {
    const real = socket.connectToServer();
    socket.onMessage((task) => (isBusy ? socket.send('{"error":"too busy"}') : real.send(task)));
  });
  await reader.page.goto(`${server.url}/analysis`);
  await reader.sees("Too busy. Trying again");
  isBusy = false;
  await reader.page.locator(".lines button").first().waitFor();
  expect(await reader.page.getByText("Too busy").count()).toBe(0);
});

serverTest("the board and the engine recover from a lost server by themselves", async () => {
  const reader = await analyst(DESKTOP, /ERR_|WebSocket/);
  await reader.page.addInitScript(() => void (window.isUnhurried = true));
  await reader.page.reload();
  await reader.page.locator(".lines button").first().waitFor();
  await server.crash();
  await reader.sees("The engine cannot be reached");
  await reader.make("c2c3");
  await reader.sees("The server cannot be reached");
  await server.start();
  await expect.poll(() => movesIn(reader)).toEqual(["c3"]);
  await reader.page.locator(".lines button").first().waitFor();
  expect(await reader.page.getByText("cannot be reached").count()).toBe(0);

  await reader.page.route("**/api/study/position", (route) => route.abort());
  await reader.page.goto(`${server.url}/analysis#variant=chess&moves=e4`);
  await reader.sees("The server cannot be reached");
  await reader.page.unrouteAll();
  await reader.seesMove("e2e4");
  expect(await reader.page.getByText("cannot be reached").count()).toBe(0);
});

describe.each([["desktop", DESKTOP], ...SMALL_PHONES])("%s", (_name, device) => {
  serverTest.each([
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
    await awaitReview(player);
    await player.sees(finding);
    await player.page.getByRole("row", { name: /^Accuracy \d+% \d+%$/ }).waitFor();
    await player.page.getByRole("img", { name: /winning chances/ }).waitFor();
    await player.page.getByRole("list", { name: "Mistakes" }).getByRole("button").first().click();
    await player.page.locator(".lines button").nth(2).waitFor();
    await player.page.locator(".arrow.good .head").waitFor();
    await player.page.evaluate(() => scrollTo(0, 0));
    await player.seesTogether(".board", ".stepper");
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
