// Live games from one link. Every relay here is the test's own. tests/portable has the long journey.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import DEFAULTS from "../../site/relays.json";
import { readLiveCodes } from "../../src/common/links/live/codes";
import { MARKS } from "../support/api";
import { backupOf, restore } from "../support/backup";
import { DESKTOP, SMALL_PHONES } from "../support/browser";
import { Correspondent } from "../support/correspondent";
import { freeze, passSeconds } from "../support/liveJourney";
import { hasMoves, PAGES, siteBrowser } from "../support/local";
import { DEAD_RELAY, Relay } from "../support/relay";
import { ownHost, SINGLE_FILE, SITE } from "../support/site";

const visit = siteBrowser();
const [[, UPRIGHT]] = SMALL_PHONES;

async function siteWith(...relays) {
  return Object.assign(await ownHost(), { relays: relays.map(({ url }) => url) });
}

const person = async (site, device = DESKTOP) =>
  Correspondent.at(await visit({ site, device, expected: DEAD_RELAY }));

async function choose({ page }, ...choices) {
  await page.goto(PAGES.url);
  for (const name of ["A friend", "White", ...choices])
    await page.getByRole("radio", { name }).check();
}

async function invitationFrom({ visitor, page }) {
  await visitor.press("Get an invitation link");
  return page.getByLabel("Invitation link").inputValue();
}

async function accept({ visitor, page }, link) {
  await page.goto(link);
  await visitor.press("Accept");
}

async function linkFrom({ visitor, sent, page }) {
  const { length } = sent;
  await page.evaluate(passSeconds, { seconds: 1 });
  await visitor.press("Send a link");
  await expect.poll(() => sent.length).toBe(length + 1);
  return sent.at(-1);
}

test("with no relay the game goes on by links, and goes back when one answers", async () => {
  const relay = await Relay.start();
  relay.die();
  const { url } = await siteWith(relay);
  const [white, black] = [await person(url, UPRIGHT), await person(url)];
  await choose(white, /^Feint/);
  await accept(black, await invitationFrom(white));
  await white.visitor.sees("No relay answers");
  await white.visitor.inspect("live-inviting-alone");
  await black.visitor.mark(MARKS.black);
  await white.page.goto(await linkFrom(black));
  await white.visitor.mark(MARKS.white);
  await white.visitor.move("e2e4");
  await white.visitor.seesTogether(".board", white.visitor.button("Send a link"));
  await white.visitor.inspect("live-by-hand");
  const link = await linkFrom(white);
  await white.paste(link);
  await white.visitor.sees("your own link");
  await black.paste(link.slice(0, -9));
  await black.visitor.sees("cut short");
  await black.paste(link);
  await black.visitor.move("d7d5");

  relay.isDead = false;
  for (const { page } of [white, black])
    await page.evaluate(() => dispatchEvent(new Event("online")));
  await hasMoves(white.visitor, ["e4", "d5"]);
  await white.visitor.button("Send a link").waitFor({ state: "hidden" });
});

test("nothing is asked before the choice, the first to accept plays, and the home page catches up", async () => {
  const [relay, dead] = [await Relay.start(), await Relay.start()];
  dead.die();
  const { url } = await siteWith(relay, dead);
  const [white, black, late] = [
    await person(url, UPRIGHT),
    await person(url, UPRIGHT),
    await person(url),
  ];
  await choose(white, /^Chess/, "3 days");
  await white.visitor.seesTogether(white.page.getByText("which see your IP address"));
  await white.visitor.inspect("live-choice");
  expect(relay.connections).toBe(0);
  const link = await invitationFrom(white);
  expect(readLiveCodes(link).invitation.relays).toEqual([relay.url]);
  await white.visitor.inspect("live-inviting");
  await white.page.goto("about:blank");
  await black.page.goto(link);
  await black.visitor.sees("within 3 days");
  await black.visitor.inspect("live-invitation");
  expect(relay.connections).toBe(1);
  await black.visitor.press("Accept");
  await expect.poll(() => relay.memory.events).toHaveLength(2);
  await accept(late, link);
  await expect.poll(() => relay.memory.events).toHaveLength(3);
  await black.page.goto("about:blank");

  await white.page.goto(PAGES.url);
  await white.page.getByRole("link", { name: /Chess.*Live.*Your move/ }).tap();
  await late.visitor.sees("Somebody else accepted");
  await white.visitor.move("e2e4");
  const backup = await backupOf(white.visitor);
  await black.page.goto(PAGES.url);
  await black.page.getByRole("link", { name: /Chess.*Your move/ }).tap();
  await black.visitor.move("e7e5");
  await black.visitor.tap("d7", "d5");
  await white.page.getByRole("link", { name: /Chess.*Your move/ }).tap();
  await white.visitor.make("d2d4");
  await hasMoves(white.visitor, ["e4", "e5", "d4", "d5"]);
  await white.page.goto("about:blank");

  await late.visitor.press("Delete");
  await late.visitor.press("Yes, delete");
  await restore(late.visitor, backup, "1 game by link");
  await late.page.getByRole("link", { name: /Chess.*Your move/ }).click();
  await late.visitor.press("Offer draw");
  await black.visitor.seesTogether(".board", black.visitor.button("Accept"));
  await black.visitor.inspect("live-playing");
  await black.visitor.press("Accept");
  await late.visitor.sees("Drawn by agreement");
  expect(await late.visitor.download("Download PGN")).toContain("1. e4 e5 2. d4 d5 1/2-1/2");
});

test("a flag is claimed from a page that has gone, and is shown as disputed if that page disagrees", async () => {
  const { url } = await siteWith(await Relay.start());
  const [white, black] = [await person(url), await person(url, UPRIGHT)];
  await choose(white, /^Feint/, "3+2");
  await accept(black, await invitationFrom(white));
  await Promise.all([white.visitor.mark(MARKS.white), black.visitor.mark(MARKS.black)]);
  await white.visitor.move("e2e4");
  await black.visitor.move("d7d5");
  await white.visitor.sees(/^Your move/);
  // No time passes for White's page.
  await freeze(white.page, 0, async () => {
    await black.page.evaluate(passSeconds, { seconds: 183 });
    await black.visitor.seesTogether(".board", black.visitor.button("Claim the flag"));
    await black.visitor.press("Claim the flag");
    await black.visitor.sees("Their page has not yet agreed");
    await black.visitor.sees("You won");
    const pgn = await black.visitor.download("Download PGN");
    expect(pgn).toMatch(/Termination "time forfeit".*1\. e4 d5 0-1/s);
    expect(pgn).not.toContain("WhiteMarks");
  });
  for (const { visitor } of [white, black]) await visitor.sees("A claim on time is disputed");
  await black.visitor.inspect("live-disputed");
  await black.visitor.press("Review");
  await black.page.getByRole("button", { name: /d5/ }).first().waitFor();
});

test("the single file offers itself to a friend, or links to the address that it was told", async () => {
  const relay = await Relay.start();
  const source = readFileSync(join(SITE, "toothless.html"), "utf8");
  expect(JSON.parse(readFileSync(join(SITE, "relays.json"), "utf8"))).toEqual(DEFAULTS);
  for (const address of DEFAULTS) expect(source).toContain(address);

  const white = await person(SINGLE_FILE, UPRIGHT);
  await white.page.goto(PAGES.url);
  // Its own list cannot be replaced, so the player's is in place before anything is chosen.
  await white.page.evaluate(
    (own) => (localStorage["toothless.relays"] = own),
    JSON.stringify([relay.url]),
  );
  await choose(white, /^Chess/);
  await white.page.getByText("Another clock").tap();
  await white.page.getByLabel("Your own relays").fill(`${relay.url} relay.example`);
  await white.visitor.press("Get an invitation link");
  await white.visitor.sees("relay.example is not a relay’s address");
  await white.page.getByLabel("Your own relays").fill(relay.url);
  await white.page.getByLabel("Your own relays").blur();
  const message = await invitationFrom(white);
  expect(message).toMatch(/^Paste this into Toothless: TLINK3\w+$/);
  await white.page.evaluate(
    () => (navigator.share = () => Promise.reject(new TypeError("no files"))),
  );
  const arrived = white.page.waitForEvent("download");
  await white.visitor.press("Send the file");
  const path = await (await arrived).path();
  const sent = readFileSync(path, "utf8");
  expect(sent).not.toContain(message.slice(-40));

  // As ./site --public-url writes it.
  writeFileSync(
    `${path}.html`,
    sent.replace("<title>", '<meta name="public-url" content="https://club.example/chess/">$&'),
  );
  const black = await person(pathToFileURL(`${path}.html`).href);
  await black.page.goto(`${PAGES.url}/link`);
  await black.page.getByLabel("Link or message").focus();
  await black.paste(message);
  expect(await black.page.getByLabel("This link").inputValue()).toMatch(
    /^https:\/\/club\.example\/chess\/#\/link!g=TLINK3/,
  );
  await black.visitor.press("Accept");
  await white.visitor.move("e2e4");
  await hasMoves(black.visitor, ["e4"]);
});
