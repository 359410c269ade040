import { expect, test } from "vitest";
import { movesIn, paste, shared } from "../support/analyst";
import { PAGES, siteBrowser } from "../support/local";
import { SINGLE_FILE } from "../support/site";

const visit = siteBrowser();

test("the single file's link to a position names no folder, and opens in another copy", async () => {
  const [writer, reader] = [await visit({ site: SINGLE_FILE }), await visit()];
  await writer.page.goto(`${PAGES.url}/analysis#variant=chess&moves=e4`);
  const link = await shared(writer, "Link");
  expect(link).toMatch(/^toothless:#\/analysis!variant=chess&/);
  await reader.page.goto(`${PAGES.url}/analysis`);
  await paste(reader, link);
  await expect.poll(() => movesIn(reader)).toEqual(["e4"]);
});
