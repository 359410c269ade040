// What is fetched and when, updates, and the engine's workers.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { play } from "../support/analyst";
import { DESKTOP, SMALL_PHONES } from "../support/browser";
import { noteGiven } from "../support/givenWords";
import { hasMoves, isKeptOffline, PAGES, playBoth, siteBrowser } from "../support/local";
import { ownHost, SITE, sumOf, watch } from "../support/site";

const visit = siteBrowser();

test("the home page is whole before the engine has come, and a game waits for it", async () => {
  const host = await ownHost();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  host.edit = (name, bytes) => (name.endsWith(".bin") ? held.then(() => bytes) : bytes);
  const player = await visit({ site: host.url, device: SMALL_PHONES[0][1] });
  await player.page.goto(PAGES.url);
  await player.page.locator(".diagram svg").nth(1).waitFor();
  await player.sees("need a server");
  expect(await player.page.getByText(/^(Anyone|Open challenges|Live games)$/).count()).toBe(0);
  await player.inspect("site-home");
  await player.press("Play the computer");
  await player.page.locator("button.start[aria-busy=true]").waitFor();
  release();
  await player.sees("Choose your marks");
});

test.each(["en", "de"])("the home page in %s needs under 150 kB", async (locale) => {
  const { url } = await ownHost();
  const { page } = await visit({ site: url, device: { ...DESKTOP, locale, language: "" } });
  await page.goto(PAGES.url);
  await page.locator(".diagram svg").nth(1).waitFor();
  const fetched = await page.evaluate(() => performance.getEntries().map(({ name }) => name));
  const names = fetched.filter((name) => name.startsWith(`${url}assets/`) && !/\.bin$/.test(name));
  const total = ["index.html", ...new Set(names.map((name) => name.slice(url.length)))]
    .map((name) => gzipSync(readFileSync(join(SITE, name))).length)
    .reduce((sum, size) => sum + size);
  console.log(`the home page in ${locale}: ${total} bytes`);
  expect(names.join()).toContain(`/${locale}/`);
  expect(total).toBeLessThan(150_000);
});

test("a first game, with all that is kept for use offline, needs under 3 MB", async () => {
  const host = await ownHost();
  const sizes = watch(host);
  const player = await visit({ site: host.url });
  await player.page.goto(PAGES.url);
  await player.press("Play the computer");
  await player.sees("Choose your marks");
  await expect.poll(() => player.page.evaluate(isKeptOffline)).toBe(true);
  console.log(`a first game: ${sumOf(sizes)} bytes`);
  expect(sumOf(sizes)).toBeLessThan(3_000_000);
});

test("an engine that arrives broken is said, and fetched again", async () => {
  const host = await ownHost();
  host.edit = (name, bytes) => (name.endsWith(".bin") ? bytes.subarray(0, 1000) : bytes);
  const player = await visit({ site: host.url });
  await player.page.goto(PAGES.url);
  await player.press("Play the computer");
  await player.sees("The engine could not be downloaded");
  host.edit = (_name, bytes) => bytes;
  await player.sees("Choose your marks");
  await player.page.reload();
  await player.sees("Choose your marks");
});

test("it can be installed, and takes an update in the middle of a game", async () => {
  const host = await ownHost();
  const player = await visit({ site: host.url });
  const { page } = player;
  await player.start([/^Chess/, "One device"]);
  await expect.poll(() => page.evaluate(isKeptOffline)).toBe(true);
  await playBoth(player, "e2e4");

  host.edit = (name, bytes) =>
    ["index.html", "service-worker.js"].includes(name)
      ? String(bytes).replace('VERSION = "', "$&next").replace("<body", "$& data-next")
      : bytes;
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await playBoth(player, "e7e5");
  await page.getByRole("link", { name: "Toothless" }).click();
  await player.sees("A new version is ready");
  await player.inspect("update");
  host.stop();
  await player.press("Update");
  await page.locator("body[data-next]").waitFor();
  await page.goBack();
  await playBoth(player, "g1f3");
  await hasMoves(player, ["e4", "e5", "Nf3"]);
  expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringContaining(" next")]);
});

test("moves are answered while the engine thinks, and leaving ends its worker", async () => {
  const reader = await visit();
  const { page } = reader;
  await page.addInitScript(() => {
    window.thinking = new Set();
    const { postMessage, terminate } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (message.command?.name === "study") window.thinking.add(this);
      this.addEventListener("message", ({ data }) => data.end && window.thinking.delete(this));
      postMessage.call(this, message);
    };
    Worker.prototype.terminate = function () {
      window.thinking.delete(this);
      terminate.call(this);
    };
  });
  const thinkers = () => page.evaluate(() => window.thinking.size);
  await page.goto(`${PAGES.url}/analysis`);
  for (const move of ["c2c3", "d5d4"]) {
    // That gives it 30 seconds, which is longer than a test waits.
    await reader.press("Deeper");
    await expect.poll(thinkers).toBe(1);
    await play(reader, move);
  }
  await reader.press("Deeper");
  await page.locator(".lines button").first().waitFor();
  expect(await thinkers()).toBe(1);
  await page.getByRole("link", { name: "Rules" }).click();
  await expect.poll(thinkers).toBe(0);
});

test("an engine that keeps failing is said with its cause, until it works again", async () => {
  const player = await visit({ device: SMALL_PHONES[0][1], expected: /out of memory/ });
  const { page } = player;
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (window.isMended || !["search", "study"].includes(message.command?.name))
        postMessage.call(this, message);
      else this.dispatchEvent(new ErrorEvent("error", { message: "out of memory" }));
    };
  });
  await player.start([/^Chess/, "Computer"]);
  await player.move("e2e4");
  const complaint = page.getByText("The computer cannot move. The engine failed: out of memory.");
  await player.seesTogether(complaint, ".board");
  noteGiven("out of memory");
  await player.inspect("engine-failing");
  await page.evaluate(() => void (window.isMended = true));
  await hasMoves(player, ["e4", expect.any(String)]);
  await complaint.waitFor({ state: "detached" });
  await page.goto(`${PAGES.url}/analysis`);
  await player.sees("The engine failed: out of memory. Trying again");
});
