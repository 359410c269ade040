// Games outlast reloads, second tabs and a store that fails.
import { expect, test } from "vitest";
import { isAllStored } from "../support/analyst";
import { SMALL_PHONES } from "../support/browser";
import { hasMoves, loseDatabase, playBoth, sameGameInNewTab, siteBrowser } from "../support/local";

const visit = siteBrowser();

const waitingIn = ({ page }) =>
  page.evaluate(() => localStorage.getItem("toothless.waiting.toothless-play"));

test("after a reload while the computer thinks, it moves once", async () => {
  const player = await visit();
  await player.page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (message.command?.name !== "search" || sessionStorage.wasThinking)
        postMessage.call(this, message);
      else sessionStorage.wasThinking = true;
    };
  });
  await player.start([/^Chess/, "Computer", /^8$/, "5+3"]);
  await player.move("e2e4");
  await expect.poll(() => player.page.evaluate(() => "wasThinking" in sessionStorage)).toBe(true);
  await player.page.reload();
  await player.sees(/^Your move/);
  await hasMoves(player, ["e4", expect.any(String)]);
});

test("two tabs are both live, and the one that is left plays on", async () => {
  const first = await visit();
  await first.start([/^Chess/, "Computer"]);
  const second = await sameGameInNewTab(first);
  for (const [tab, move, plies] of [
    [first, "g1f3", 2],
    [second, "g2g3", 4],
  ]) {
    await tab.move(move);
    for (const each of [first, second]) await expect.poll(() => each.moves()).toHaveLength(plies);
  }
  expect(await first.moves()).toEqual(await second.moves());
  await second.page.close();
  await first.move("f1g2");
  await expect.poll(() => first.moves()).toHaveLength(6);
});

test("of two moves made at once in two tabs, one is played", async () => {
  const first = await visit();
  await first.start([/^Chess/, "One device"]);
  await first.sees("White to move");
  const second = await sameGameInNewTab(first);
  await second.sees("White to move");
  // This tab's move is made, and is kept from its store until the other's is there.
  await second.page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (!String(message.payload).includes("d2d4")) return postMessage.call(this, message);
      Worker.prototype.postMessage = postMessage;
      window.release = () => this.postMessage(message);
    };
  });
  await second.tap("d2", "d4");
  await expect.poll(() => second.page.evaluate(() => "release" in window)).toBe(true);
  await playBoth(first, "e2e4");
  await second.page.evaluate(() => window.release());
  await hasMoves(second, ["e4"]);
  await playBoth(second, "e7e5");
  await first.page.reload();
  await hasMoves(first, ["e4", "e5"]);
});

test("a clock runs, is not charged while no tab is open, and then flags", async () => {
  const player = await visit();
  await player.page.addInitScript(() => {
    const { now } = Date;
    window.skipped = Number(sessionStorage.skipped ?? 0);
    Date.now = () => now() + window.skipped;
  });
  await player.start([/^Chess/, "One device"], { minutes: "10" });
  await playBoth(player, "e2e4 e7e5");
  await player.page.evaluate(() => (window.skipped = 120_000));
  await expect
    .poll(() => player.page.evaluate(() => localStorage["toothless-heartbeat"] > Date.now() - 5000))
    .toBe(true);
  await player.page.evaluate(() => (sessionStorage.skipped = 3_600_000));
  await player.page.reload();
  const clock = player.page.getByRole("timer", { name: "White’s clock" });
  expect(await clock.textContent()).toMatch(/^(8:00|[67]:\d\d)/);
  await player.page.evaluate(() => (window.skipped *= 2));
  await player.sees("Black wins on time");
});

test("where all storage is refused, that is said, and play goes on into a backup", async () => {
  const player = await visit({ device: SMALL_PHONES[0][1] });
  await player.page.addInitScript(() => {
    function deny() {
      throw new DOMException("denied", "SecurityError");
    }
    indexedDB.open = deny;
    Object.defineProperty(window, "localStorage", { get: deny });
  });
  await player.start([/^Chess/, "Computer"]);
  await player.move("e2e4");
  await expect.poll(() => player.moves()).toHaveLength(2);
  await player.seesTogether(player.page.getByText("refuses to store games"), ".board");
  await player.inspect("storage-refused");
  await player.page.getByRole("link", { name: /^Save a backup/ }).tap();
  const { games, values } = JSON.parse(await player.download("Save a backup")).contents;
  expect(games.map(({ id, moves }) => [id, moves[0].move])).toEqual([[values.seats[0][0], "e2e4"]]);
});

test("a full store is said, and the moves are stored once there is room", async () => {
  const player = await visit();
  await player.start([/^Chess/, "One device"]);
  await playBoth(player, "e2e4");
  await player.page.evaluate(() => {
    window.realPut = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("no room", "QuotaExceededError");
    };
  });
  await playBoth(player, "e7e5");
  await player.sees("has no room left");
  expect(await isAllStored(player)).toBe(false);
  await player.page.evaluate(() => void (IDBObjectStore.prototype.put = window.realPut));
  await playBoth(player, "g1f3");
  await player.page.getByText("has no room left").waitFor({ state: "detached" });
  await player.page.reload();
  await hasMoves(player, ["e4", "e5", "Nf3"]);
});

test("a connection that closes with no word is opened again", async () => {
  const player = await visit();
  await player.page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...parts) {
      window.connection = this;
      return transaction.apply(this, parts);
    };
  });
  await player.start([/^Chess/, "One device"]);
  await playBoth(player, "e2e4");
  await player.page.evaluate(() => window.connection.close());
  await playBoth(player, "e7e5");
  expect(await waitingIn(player)).toBe(null);
  await player.page.reload();
  await hasMoves(player, ["e4", "e5"]);
});

test("a tab that has lost its database plays on with one that has not, and catches up", async () => {
  const lost = await visit();
  await lost.start([/^Chess/, "One device"]);
  await playBoth(lost, "e2e4");
  await lost.page.evaluate(loseDatabase);
  await playBoth(lost, "e7e5 g1f3");
  expect(await lost.page.locator(".banner").count()).toBe(0);
  expect(await waitingIn(lost)).toContain("g1f3");
  const sound = await sameGameInNewTab(lost);
  await hasMoves(sound, ["e4", "e5", "Nf3"]);
  expect(await waitingIn(sound)).toBe(null);
  await playBoth(lost, "b8c6");
  await hasMoves(sound, ["e4", "e5", "Nf3", "Nc6"]);

  // The lost tab cannot read these, and its own move must not take their place.
  await playBoth(sound, "f1b5 a7a6");
  await playBoth(lost, "f1c4");
  await expect.poll(() => waitingIn(sound)).toBe(null);
  await lost.page.evaluate(() => window.mendDatabase());
  await lost.make("g8f6");
  for (const tab of [lost, sound]) await hasMoves(tab, ["e4", "e5", "Nf3", "Nc6", "Bb5", "a6"]);
});

test("once the site's data is cleared, the next move puts back every game with its seats", async () => {
  const player = await visit();
  await player.start([/^Chess/, "One device"]);
  await playBoth(player, "d2d4");
  const earlier = player.page.url();
  await player.start([/^Chess/, "Computer"]);
  await player.sees(/^Your move/);
  const devtools = await player.page.context().newCDPSession(player.page);
  await devtools.send("Storage.clearDataForOrigin", { origin: player.origin, storageTypes: "all" });
  await player.move("e2e4");
  await hasMoves(player, ["e4", expect.any(String)]);
  await player.page.reload();
  await player.sees(/^Your move/);
  await player.page.goto(earlier);
  await playBoth(player, "d7d5");
  await hasMoves(player, ["d4", "d5"]);
});
