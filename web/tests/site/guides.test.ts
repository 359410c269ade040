import { expect, test } from "vitest";
import { isKeptOffline, PAGES, siteBrowser } from "../support/local";
import { ownHost, SINGLE_FILE } from "../support/site";
const visit = siteBrowser();
test("the rules, which are a second script on a host, open in the file and offline", async () => {
  const host = await ownHost();
  const [inFile, offline] = [await visit({ site: SINGLE_FILE }), await visit({ site: host.url })];
  for (const { page } of [inFile, offline]) await page.goto(PAGES.url);
  await expect.poll(() => offline.page.evaluate(isKeptOffline)).toBe(true);
  host.stop();
  for (const reader of [inFile, offline]) {
    await reader.page.getByRole("link", { name: "Rules", exact: true }).click();
    await reader.sees("Print the kit");
  }
});

test("the explorer opens in the file, and offline once a host has been asked for its openings", async () => {
  const host = await ownHost();
  const books = [];
  host.edit = (name, bytes) => (name.includes("explorer-") && books.push(name), bytes);
  const [inFile, offline] = [await visit({ site: SINGLE_FILE }), await visit({ site: host.url })];
  await offline.page.goto(PAGES.url);
  await expect.poll(() => offline.page.evaluate(isKeptOffline)).toBe(true);
  expect(books).toEqual([]);
  for (const reader of [inFile, offline]) {
    await reader.page.goto(`${PAGES.url}/explorer/feint#moves=e4+d5`);
    await reader.button("exd5:mm").waitFor();
  }
  expect(books).toEqual([expect.stringContaining("explorer-feint")]);
  host.stop();
  await offline.page.reload();
  await offline.button("exd5:mm").waitFor();
});
