// In Chromium. tests/portable has the same in Firefox and WebKit.
import { siteJourneys } from "../support/journeys";
import { siteBrowser } from "../support/local";
import { PortableVisitor } from "../support/portable";

const visit = siteBrowser();

siteJourneys(async (site, beside) => {
  const page = beside ? await beside.page.context().newPage() : (await visit({ site })).page;
  await page.goto(site);
  return new PortableVisitor(page);
});
