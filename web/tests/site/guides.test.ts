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
