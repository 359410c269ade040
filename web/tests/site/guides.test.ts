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

test.each([
  ["the explorer", "/explorer/feint#moves=e4+d5", "explorer-feint", "exd5:mm"],
  ["a drill", "/drills/read", "read-", "Say 50%"],
])(
  "%s opens in the file, and offline once a host has been asked for its data",
  async (_name, page, file, button) => {
    const host = await ownHost();
    const data = [];
    host.edit = (name, bytes) => (/explorer-|\.jsonl/.test(name) && data.push(name), bytes);
    const [inFile, offline] = [await visit({ site: SINGLE_FILE }), await visit({ site: host.url })];
    await offline.page.goto(PAGES.url);
    await expect.poll(() => offline.page.evaluate(isKeptOffline)).toBe(true);
    expect(data).toEqual([]);
    for (const reader of [inFile, offline]) {
      await reader.page.goto(PAGES.url + page);
      await reader.button(button).waitFor();
    }
    expect(data).toEqual([expect.stringContaining(file)]);
    host.stop();
    await offline.page.reload();
    await offline.button(button).waitFor();
  },
);
