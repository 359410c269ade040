// A chosen view of a Feint game keeps its secrets on the analysis board.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  analystOn,
  awaitReview,
  isReady,
  movesIn,
  paste,
  pgnIn,
  pick,
  play,
  shared,
} from "../support/analyst";
import { sharedBrowser } from "../support/browser";
import { sharedServer } from "../support/server";
import { serverTest } from "../support/site";

const server = sharedServer();
const analyst = analystOn(server, sharedBrowser(server));

const gameWith = (blackMarks, moves) =>
  `[Variant "Feint"] [WhiteMarks "a1,d1,f1,h1,c2,d2,e2,f2"] [BlackMarks "${blackMarks}"] ${moves}`;
/** The queen is marked in the first, and not in the second. */
const MARKINGS = ["c7,d7,e7,f7,a8,d8,f8,h8", "a7,b7,g7,h7,a8,b8,c8,g8"];

async function look(reader, view) {
  await reader.page.getByRole("radio", { name: view }).check();
  await isReady(reader);
}

async function reading(pgn) {
  const reader = await analyst();
  await paste(reader, pgn);
  // The engine's beliefs would reach the board at a time of their own.
  await reader.page.getByRole("checkbox", { name: "Engine" }).uncheck();
  return reader;
}

async function inWhitesView(blackMarks, moves) {
  const reader = await reading(gameWith(blackMarks, moves));
  await look(reader, "White");
  await reader.press("Latest position");
  await isReady(reader);
  return reader;
}

async function everythingShown(reader) {
  await reader.press("Share");
  const diagram = await reader.download("Download diagram");
  await reader.press("Close");
  await reader.press("Tags");
  const tags = await reader.page.getByRole("dialog").textContent();
  await reader.press("Cancel");
  return {
    list: await reader.page.locator(".tree").textContent(),
    squares: await reader.page
      .locator("[data-square]")
      .evaluateAll((all) => all.map((it) => it.ariaLabel)),
    link: await shared(reader, "Link"),
    fen: await shared(reader, "FEN"),
    pgn: await pgnIn(reader),
    diagram,
    tags,
  };
}

test.each([
  ["mate", "1. f3 e5 2. g4 *", "d8h4"],
  ["repetition", "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 *", "f6g8"],
])("a line that ends in %s looks the same whatever Black marked", async (_name, moves, last) => {
  const shown = [];
  for (const marks of MARKINGS) {
    const reader = await inWhitesView(marks, moves);
    await play(reader, last);
    await reader.page.locator(".engine .ending").waitFor();
    shown.push(await everythingShown(reader));
  }
  expect(shown[0].fen).toMatch(/ \?+M\?+[muM]/);
  expect(shown[1]).toEqual(shown[0]);
});

test("an attempt by an unknown piece is supposed, and tells nothing even if the record differs", async () => {
  const shown = [];
  let reader;
  for (const marks of MARKINGS) {
    reader = await inWhitesView(marks, "1. e4 e5 2. d4 Qg5 3. a3 *");
    await reader.tap("g5", "c1");
    await reader.sees("Suppose that");
    await reader.press("marked attacker, unmarked target");
    await reader.seesMove("g5c1");
    await play(reader, "a3a4");
    shown.push(await everythingShown(reader));
  }
  expect(shown[1]).toEqual(shown[0]);

  // The record's own marks are all still there, and so is the line that they rule out.
  await reader.page.getByRole("radio", { name: "Full" }).check();
  await reader.sees("This line supposes other marks");
  await reader.seesMove("a3a4");
  expect(await pgnIn(reader)).toMatch(
    /BlackMarks[^*]*"\*?[^]* 3\. a3 \* .*3\. a3 Qxc1:mu \{\[%known white\]\} 4\. a4 \*$/,
  );
  await pick(reader, /^a3/);
  expect(await reader.labelOf("g5")).toBe("g5, black queen, unmarked");
});

serverTest("the engine is told only the view, and a review waits for the full one", async () => {
  const reader = await analyst();
  await paste(reader, gameWith(MARKINGS[1], "1. e4 e5 2. Qg4 Nf6 3. Qf3 *"));
  await reader.press("Review the game");
  await awaitReview(reader);
  await reader.sees(/Bluffs/);
  await reader.press("Latest position");

  const tasks = [];
  reader.page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => tasks.push(JSON.parse(payload))),
  );
  // Nothing of the full view may stay on the board while the next is on its way.
  await reader.page.route("**/api/study/position", () => undefined);
  await reader.page.getByRole("radio", { name: "White" }).check();
  await expect.poll(() => reader.page.locator(".board, .review").count()).toBe(0);
  await reader.page.unrouteAll();
  tasks.length = 0;
  await reader.page.reload();
  await expect.poll(() => tasks.length).toBeGreaterThan(0);
  expect(tasks.at(-1)).toMatchObject({ keepSecrets: true, fen: expect.stringContaining("????M") });
  expect(await pgnIn(reader)).not.toMatch(/BlackMarks|eval/);
  await reader.press("Show every mark, and the review");
  await reader.sees(/Bluffs/);
});

const PLAYED = "1. e4 e5 2. Nf3 Qh4 3. g3 Qg4 4. Be2 Qh5 5. a3 Qg4 6. h3 Qf5 7. a4 a6 *";
const movetextIn = async (reader) => (await pgnIn(reader)).replace(/^(\[[^\]]*\] )*/, "");
const released = (name) =>
  readFileSync(new URL(`../data/release-${name}`, import.meta.url), "utf8");

/** No view but the full one has anything but these moves, in its list or in its PGN. */
async function expectOnly(reader, movetext) {
  for (const view of ["White", "Black", "Spectator"]) {
    await look(reader, view);
    expect(await movetextIn(reader)).toBe(movetext);
    expect(await pgnIn(reader)).not.toContain("Accuracy");
    expect(await reader.page.locator(".tree").textContent()).not.toMatch(/[:?]|Nc[36]/);
  }
  await look(reader, "Full");
}

test("a review's better lines and notes stay in the full view, even after an import", async () => {
  const reader = await reading(gameWith(MARKINGS[0], PLAYED));
  await reader.press("Review the game");
  await awaitReview(reader);
  const betters = reader.page.locator(".review").getByRole("button", { name: /^Better/ });
  for (const better of await betters.all()) await better.click();
  await reader.sees(/7\. exf5:mm/);
  await look(reader, "Spectator");
  expect(await shared(reader, "Link")).toMatch(/Qf5&as=spectator$/);
  await reader.sees("This view leaves out");
  await expectOnly(reader, PLAYED);

  await paste(reader, await shared(reader, "PGN"));
  await reader.page.locator(".tree").getByText("A bluff: the unmarked knight").first().waitFor();
  await expectOnly(reader, PLAYED);
});

test("a PGN that version 0.3 reviewed keeps its secrets, and the reader's own words", async () => {
  const reader = await reading(released("review.pgn").replace("0.13]", "0.13] Mine."));
  await expectOnly(reader, PLAYED.replace("Nf3", "Nf3 {Mine.} 2..."));
  expect(await movetextIn(reader)).toMatch(
    /Nf3 \{Mine\. \[%eval 0\.13\] A bluff.* Qh4 \$4 .*\(3\.\.\. Qxe4:mm\+/,
  );
  await pick(reader, /^Nf3/);
  await reader.press("Delete the review’s note");
  expect(await movetextIn(reader)).toContain("2. Nf3 {Mine.} 2... Qh4 $4");
});

test("a study that version 0.3 stored opens whole, and keeps its secrets", async () => {
  const study = JSON.parse(released("study.json"));
  const reader = await reading("1. c3 *");
  await reader.page.evaluate(
    (game) =>
      new Promise((resolve) => {
        indexedDB.open("toothless").onsuccess = ({ target: { result } }) => {
          const transaction = result.transaction("games", "readwrite");
          transaction.objectStore("games").put(game);
          transaction.oncomplete = () => resolve();
        };
      }),
    study,
  );
  await reader.page.reload();
  await reader.press("Games");
  await reader.press(/reviewed/);
  await expect.poll(() => movesIn(reader)).toHaveLength(study.tree.nodes.length);
  const own = PLAYED.replace("e5", "e5 (1... c5 {Mine})");
  await expectOnly(reader, own);
  // A line does not become the game by taking its place.
  await pick(reader, /Qxe4:mm\+/);
  await reader.press("Make main line");
  await expectOnly(reader, own);
});

test("lines tried in one view tell another nothing, until they are shown in all", async () => {
  const shown = [];
  let reader;
  for (const marks of MARKINGS) {
    reader = await reading(gameWith(marks, "1. e4 e5 2. d4 Qg5 3. a3 *"));
    await reader.press("Latest position");
    await play(reader, "g5c1 a3a4");
    await look(reader, "Spectator");
    expect(await movesIn(reader)).toHaveLength(5);
    // The same attempt, if it goes the same way, must not bring the first line into view.
    await reader.tap("g5", "c1");
    await reader.press("marked attacker, unmarked target");
    await reader.seesMove("g5c1");
    const spectators = await everythingShown(reader);
    await look(reader, "White");
    shown.push([spectators, await everythingShown(reader)]);
  }
  expect(shown[1]).toEqual(shown[0]);

  await look(reader, "Full");
  await paste(reader, await shared(reader, "PGN"));
  await expectOnly(reader, "1. e4 e5 2. d4 Qg5 3. a3 *");
  await pick(reader, /^a4/);
  await reader.press("Show in all");
  await look(reader, "Spectator");
  expect(await movetextIn(reader)).toBe("1. e4 e5 2. d4 Qg5 3. a3 Qxc1:uu 4. a4 *");
});

test.each([
  ["no guard", "6k1/5ppp/8/8/8/8/8/K3R3 w - - 0 1 MmmmMm", "1. Re8# 1-0"],
  ["an unmarked guard", "r5k1/5ppp/8/8/8/8/1K6/4R3 w - - 0 1 uMmmmMm", "*"],
  ["a marked guard", "r5k1/5ppp/8/8/8/8/1K6/4R3 w - - 0 1 mMmmmMm", "*"],
])(
  "a spectator sees a tried check only if no mark decides whether it mates: %s",
  async (_name, fen, movetext) => {
    const reader = await reading(fen);
    await play(reader, "e1e8");
    await look(reader, "Spectator");
    expect(await movetextIn(reader)).toBe(movetext);
  },
);
