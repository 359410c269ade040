// How the analysis board keeps its games: across tabs, links, reloads and a full store.
import { describe, expect, test } from "vitest";
import {
  analystOn,
  isAllStored,
  reload,
  gamesOf,
  movesIn,
  paste,
  pick,
  play,
  secondTab,
} from "../support/analyst";
import { DESKTOP, SMALL_PHONES, sharedBrowser } from "../support/browser";
import { clearDatabase, loseDatabase } from "../support/local";
import { sharedServer } from "../support/server";

const server = sharedServer();
const visit = sharedBrowser(server);
const analyst = analystOn(server, visit);

const comment = (visitor) => visitor.page.getByLabel("Comment");
const current = (visitor) => visitor.page.locator(".tree [aria-current=true]").textContent();

async function importLarge(reader, name) {
  await reader.press("Import");
  const buffer = Buffer.from(`[Event "?"] [White "${name}"] 1. e4 {[%x ${"x".repeat(800_000)}]} *`);
  await reader.page
    .getByLabel("Or choose a file")
    .setInputFiles({ name, mimeType: "text/plain", buffer });
  await reader.page.getByRole("heading", { name }).waitFor();
}

test("two tabs keep their own places, and each other's notes", async () => {
  const first = await analyst();
  await paste(first, "1. c3 (1. a3 a4) d4 2. b3 *");
  await pick(first, /d4/);
  await reload(first);
  const second = await secondTab(first, "/analysis");
  await pick(second, /a4/);
  await Promise.all([
    comment(first).pressSequentially("From the first"),
    comment(second).pressSequentially("From the second"),
  ]);
  // This renumbers every node.
  await second.press("Make main line");
  await expect.poll(() => movesIn(first)).toEqual(["a3", "1. c3", "d4", "2. b3", "a4"]);
  expect(await current(first)).toBe("d4");
  await paste(second, `[Event "?"] [White "Other"] 1. e4 *`);
  await reload(first);
  await first.sees("From the first");
  await first.sees("From the second");
  expect(await current(first)).toBe("d4");

  await second.press("Games");
  await second.page.getByLabel("Select all").check();
  await second.press("Remove 2");
  await second.press("Yes, remove");
  await expect.poll(() => gamesOf(first)).toEqual([]);
  await comment(first).fill("Still wanted");
  await reload(first);
  await first.sees("Still wanted");
  await first.sees("From the second");
});

test("a link opened again shows its position with the notes made since, and a reload stays put", async () => {
  const reader = await visit();
  const link = `${server.url}/analysis#variant=chess&moves=e4 e5`;
  await reader.page.goto(link);
  await play(reader, "g1f3");
  await comment(reader).fill("A note");
  await reload(reader);
  await reader.seesMove("g1f3");
  await reader.page.goto(link);
  await reader.seesMove("e7e5");
  await reader.sees("A note");

  await reader.page.goto(`${server.url}/analysis#variant=chess&moves=d4`);
  await reader.seesMove("d2d4");
  await reader.page.goBack();
  await reader.seesMove("e7e5");
  await reader.press("Delete from here");
  await reader.press("Delete");
  await reader.seesMove("e2e4");
  await reader.page.goto(link);
  await reader.seesMove("e7e5");

  await reader.page.goto(`${server.url}/editor`);
  await reader.press("Analyse");
  await play(reader, "c2c3");
  await reader.page.goBack();
  await reader.press("Analyse");
  await expect.poll(() => movesIn(reader)).toEqual(["c3"]);
  await expect.poll(() => reader.labelOf("c2")).toMatch(/white pawn/);
});

test("large games and later notes are kept, and the browser is asked to keep them for good", async () => {
  const reader = await visit();
  await reader.page.addInitScript(() => {
    navigator.storage.persist = async () => (window.wasAskedToPersist = true);
  });
  await reader.page.goto(`${server.url}/analysis`);
  for (const name of ["First", "Second"]) await importLarge(reader, name);
  await comment(reader).fill("A later note");
  expect(await reader.page.evaluate("wasAskedToPersist")).toBe(true);
  await reload(reader);
  await reader.sees("A later note");
  expect(await gamesOf(reader)).toHaveLength(2);
});

test("a game that is over the browser's quota is shown, with a warning", async () => {
  const reader = await visit();
  const tools = await reader.page.context().newCDPSession(reader.page);
  await tools.send("Storage.overrideQuotaForOrigin", { origin: reader.origin, quotaSize: 30_000 });
  await reader.page.goto(`${server.url}/analysis`);
  await importLarge(reader, "Large");
  await reader.seesTogether(reader.page.getByText("has no room left"));
});

test("a full store is said where it is seen, and the changes are stored once there is room", async () => {
  const reader = await analyst(SMALL_PHONES[0][1]);
  await paste(reader, `[Event "?"] [White "Old"] 1. d4 *`);
  await paste(reader, `[Event "?"] [White "New"] 1. e4 *`);
  await expect.poll(() => isAllStored(reader)).toBe(true);
  // A real store frees its space at a time of its own choosing.
  await reader.page.evaluate(() => {
    const { put, delete: remove } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("no room", "QuotaExceededError");
    };
    IDBObjectStore.prototype.delete = function (key) {
      IDBObjectStore.prototype.put = put;
      return remove.call(this, key);
    };
  });
  await comment(reader).fill("Hard won");
  await reader.seesTogether(reader.page.getByText("has no room left"));
  expect(await isAllStored(reader)).toBe(false);
  await reader.press("Games");
  await reader.page.getByLabel("Select Old").check();
  await reader.press("Remove 1");
  await reader.press("Yes, remove");
  await reader.page.getByText("has no room left").waitFor({ state: "detached" });
  await reload(reader);
  await reader.sees("Hard won");
});

test.each([
  ["cleared", clearDatabase],
  ["lost until a reload", loseDatabase],
])("games and later notes outlast a database that is %s", async (_mishap, mishap) => {
  const reader = await analyst();
  await paste(reader, `[White "Old"] 1. d4 *\n\n[White "Unwanted"] 1. c4 *`);
  await paste(reader, `[White "New"] 1. e4 *`);
  await expect.poll(() => isAllStored(reader)).toBe(true);
  await reader.page.evaluate(mishap, "toothless");
  await comment(reader).fill("Hard won");
  await reader.press("Games");
  await reader.page.getByLabel("Select Unwanted").check();
  await reader.press("Remove 1");
  await reader.press("Yes, remove");
  await reload(reader);
  await reader.sees("Hard won");
  expect(await gamesOf(reader)).toEqual([
    expect.stringMatching(/^New/),
    expect.stringMatching(/^Old/),
  ]);
});

test("notes made in a tab that has lost its database are kept beside another tab's", async () => {
  const lost = await analyst();
  await paste(lost, "1. c3 *");
  await expect.poll(() => isAllStored(lost)).toBe(true);
  await lost.page.evaluate(loseDatabase);
  const sound = await secondTab(lost, "/analysis");
  await comment(sound).fill("From the sound one");
  await expect.poll(() => isAllStored(sound)).toBe(true);
  await comment(lost).fill("From the lost one");
  await expect.poll(() => gamesOf(sound)).toHaveLength(2);
  await sound.press("Games");
  await sound.page.getByLabel("Select all").check();
  const both = await sound.download("Download 2");
  for (const note of ["From the sound one", "From the lost one"]) expect(both).toContain(note);
});

describe.each([["desktop", DESKTOP], ...SMALL_PHONES])("%s", (_name, device) => {
  test("games are listed with date and result, and several are downloaded or removed at once", async () => {
    const reader = await analyst(device);
    const game = (white, date, result) =>
      `[Event "Club"] [Date "${date}"] [White "${white}"] [Black "Bo"] 1. e4 e5 ${result}\n\n`;
    await reader.cell("a1").waitFor();
    await reader.seesTogether(".board", ".stepper");
    await reader.inspect("analysis-empty");
    await paste(
      reader,
      game("Ann", "2024.03.09", "1-0") +
        game("Cy", "1999.??.??", "1/2-1/2") +
        game("Di", "2001.01.02", "0-1"),
    );
    expect(await gamesOf(reader)).toEqual([
      "Ann – Bo Mar 9, 2024 · Chess · 1 move 1-0",
      "Cy – Bo 1999 · Chess · 1 move ½-½",
      "Di – Bo Jan 2, 2001 · Chess · 1 move 0-1",
    ]);
    await reader.press("Games");
    for (const name of ["Ann", "Di"]) await reader.page.getByLabel(`Select ${name}`).check();
    await reader.inspect("games");
    expect((await reader.download("Download 2")).match(/White "\w+/g)).toEqual([
      'White "Ann',
      'White "Di',
    ]);
    await reader.press("Remove 2");
    await reader.press("Yes, remove");
    await reader.page.getByRole("heading", { name: "Cy – Bo" }).waitFor();
    await reload(reader);
    expect(await gamesOf(reader)).toHaveLength(1);
  });
});
