// The choice of language. `./test languages` also runs the other browser tests in German, and in
// the padded language.
import { expect, test } from "vitest";
import { DESKTOP, SMALL_PHONES, sharedBrowser } from "../support/browser";
import { PADDED } from "../support/languages";
import { sharedServer } from "../support/server";
import { serverTest } from "../support/site";

const server = sharedServer();
const visit = sharedBrowser(server);
const PHONE = SMALL_PHONES[0][1];
/** These tests read the page as it is, with no interpreter. */
const speaking = (locale, device = DESKTOP) =>
  visit({ ...device, locale, language: "" }, /status of 4/);

test("the browser's language is used alone, until the player chooses another", async () => {
  const reader = await speaking("de-AT", PHONE);
  const { page } = reader;
  const fetched = new Set();
  page.on("request", (request) => fetched.add(/assets\/(\w+)\//.exec(request.url())?.[1]));
  await page.goto(`${server.url}/rules/feeble`);
  await reader.sees("Blickrichtung");
  expect(await page.locator("html").getAttribute("lang")).toBe("de");
  expect([...fetched].filter(Boolean)).toEqual(["de"]);

  await reader.press("Sprache und Brett");
  await reader.sees("Sprachmodell");
  await reader.inspect("language");
  await page.getByRole("radio", { name: "English" }).click();
  await reader.sees("Our rulings");
  await page.goto(server.url);
  await reader.sees("Play the computer");
  expect(await page.locator("html").getAttribute("lang")).toBe("en");
});

test("a browser whose language has no catalogue gets English", async () => {
  const reader = await speaking("sw-KE");
  await reader.page.goto(server.url);
  await reader.sees("Play the computer");
});

test("German letters are typed and shown, refusals are German, and the file is English", async () => {
  const player = await speaking("de");
  await player.start([/^Schach/, "Ein Gerät"]);
  async function type(move) {
    await player.page.getByLabel("Zug eingeben").fill(move);
    await player.page.keyboard.press("Enter");
  }
  const moves = ["e4", "e5", "Lc4", "Sc6", "Dh5", "Sf6", "Dxf7#"];
  await type("Ta3");
  await player.sees(/^Der Bauer auf a2 steht dem Turm auf a1 im Weg/);
  for (const [ply, move] of moves.entries()) {
    await type(move);
    await expect.poll(() => player.moves()).toEqual(moves.slice(0, ply + 1));
  }
  await player.sees("Weiß gewinnt durch Matt");
  expect(await player.labelOf("f7")).toBe("f7, weiße Dame");
  expect(await player.download("PGN herunterladen")).toMatch(/2\. Bc4 Nc6 3\. Qh5 Nf6 4\. Qxf7#/);
});

serverTest("each section has room for longer words, and no English", async () => {
  const reader = await visit({ ...PHONE, language: PADDED });
  const { page } = reader;
  await page.goto(server.url);
  await reader.press(/^Menu/);
  await reader.inspect("menu");
  const links = page.getByRole("navigation", { name: "Site" }).getByRole("link");
  const addresses = await links.evaluateAll((all) => all.map(({ href }) => href));
  expect(addresses.length).toBeGreaterThan(7);
  const papers = ["kit/feint", "kit/feeble", "kit/chess", "scoresheet/feint"];
  for (const address of [...addresses, ...papers.map((path) => `${server.url}/${path}`)]) {
    await page.goto(address, { waitUntil: "networkidle" });
    await reader.inspect(`section${new URL(address).pathname.replaceAll("/", "-")}`);
  }
  await reader.press("Language and board");
  await reader.inspect("settings");
  await page.goto(`${server.url}/analysis#variant=feint&moves=e4`);
  for (const name of ["Share", "Embed"]) {
    await reader.press(name);
    await page.getByRole("dialog").getByRole("textbox").first().waitFor();
    await reader.inspect(name);
  }
});
