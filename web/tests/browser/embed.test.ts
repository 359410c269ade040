import { expect, test } from "vitest";
import { analystOn, isReady, paste, pick } from "../support/analyst";
import { Game } from "../support/api";
import { DESKTOP, sharedBrowser, SMALL_PHONES } from "../support/browser";
import { newPlayer, signIn } from "../support/club";
import {
  DRILL,
  embedIn,
  embedJourneys,
  FEINT_LINE,
  frameOf,
  OTHER_SITE,
  pageWith,
  PUZZLE,
} from "../support/framing";
import { sharedServer } from "../support/server";
import { serverTest, SITE } from "../support/site";

const server = sharedServer();
const visit = sharedBrowser(server);
const analyst = analystOn(server, visit);

async function framing(html, device) {
  const { page } = await visit(device, OTHER_SITE);
  await page.goto(await pageWith(html));
  return embedIn(page);
}

async function opened(page, device, expected) {
  const visitor = await visit(device, expected);
  await visitor.page.goto(server.url + page);
  return visitor;
}

// tests/site/embed.test.ts has them for the folder.
if (!SITE) embedJourneys("from a server", (page) => framing(frameOf(server.url + page)));

async function codeFrom(author, kind) {
  await author.press("Share");
  await author.press("Embed");
  if (kind) await author.page.getByRole("radio", { name: kind }).check();
  const code = await author.page.getByLabel("Code to embed").inputValue();
  await author.press("Close");
  return code;
}

test("Share's code has the line and its comments, and is the same whatever the view hides", async () => {
  const author = await analyst(SMALL_PHONES[0][1]);
  await author.page.getByRole("checkbox", { name: "Engine" }).uncheck();
  const codes = [];
  for (const blackMarks of ["c7,d7,e7,f7,a8,d8,f8,h8", "a7,b7,d7,h7,a8,b8,c8,g8"]) {
    await paste(
      author,
      `[Variant "Feint"] [White "<i>\\"A&B"] [Black "C"] [WhiteMarks "a1,d1,f1,h1,c2,d2,e2,f2"] [BlackMarks "${blackMarks}"]
      {First words.} 1. e4 d5?! {[%clk 0:01:00] [%cal Ge4d5] <b>Brave</b> & 100% #1!} 2. exd5 e6 (2... Qxd5 {A secret.}) 1-0`,
    );
    await author.page.getByRole("radio", { name: "White" }).check();
    await isReady(author);
    await pick(author, /d5/);
    codes.push([await codeFrom(author), await codeFrom(author, /computer/)]);
  }
  await author.press("Share");
  await author.press("Embed");
  await author.inspect("embed-code");
  expect(codes[0]).toEqual(codes[1]);
  const [game, challenge] = codes[0];
  expect(game).not.toMatch(/secret|clk/);

  const reader = await framing(game);
  await reader.sees("<b>Brave</b> & 100% #1!");
  const { frame } = reader;
  expect(await frame.getByRole("heading").textContent()).toBe('<i>"A&B – C');
  expect(await frame.locator(".line > *, .result").allTextContents()).toEqual([
    "First words.",
    "1. e4",
    "d5?!",
    "<b>Brave</b> & 100% #1!",
    "2. exd5:mm",
    "e6",
    "1-0",
  ]);
  expect(await frame.locator("[aria-current=true]").textContent()).toBe("d5?!");
  expect(await frame.locator("[data-arrow=e4d5]").count()).toBe(1);

  const player = await framing(challenge);
  await player.press("Play the computer");
  await player.press("Confirm marks");
  await player.frame.getByRole("gridcell", { name: /^d5, black pawn/ }).waitFor();
});

const FRAMES = [
  [240, 240],
  [400, 240],
  [640, 440],
  [240, 400],
];
const play = (visitor) => visitor.press("Play the computer");

/** Each with its address, what leads to it, and what must be in view with the board. */
const SCREENS = [
  [
    "game",
    `${FEINT_LINE}&title=Feint&ply=3&c3=${"Long".repeat(20)}`,
    null,
    ".stepper, [aria-current=true]",
  ],
  ["puzzle", `/embed#puzzle=${PUZZLE.id}`, null, ".study-action, h1"],
  ["drill", `/embed#drill=${DRILL.id}`, null, ".study-action, h1"],
  ["answer", `/embed#drill=${DRILL.id}`, (it) => it.page.locator(".option").first().click(), "h1"],
  ["challenge", "/embed#variant=feeble&play=white&title=Feint", null, ".study-action"],
  [
    "marking",
    "/embed#variant=feint&play=white",
    (it) => play(it).then(() => it.press("Random")),
    ".choosing .primary",
  ],
  [
    "turning",
    "/embed#variant=feeble&play=white",
    async (visitor) => {
      await play(visitor);
      await visitor.sees("Your move");
      await visitor.tap("c1");
    },
    ".turns, h1",
  ],
];

test.each(SCREENS)(
  "the %s fits frames from 240 px, with no menu",
  async (name, address, lead, parts) => {
    const visitor = await opened(address);
    const { page } = visitor;
    await lead?.(visitor);
    for (const [width, height] of FRAMES) {
      visitor.device = { viewport: { width, height } };
      await page.setViewportSize({ width, height });
      await visitor.seesTogether(".board", parts);
      const panel = page.locator(".study-panel, .desk");
      expect(await panel.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
    }
    await visitor.inspect(`embed-${name}`);
    expect(await page.locator("nav, header, a:not([target=_blank]):visible").count()).toBe(0);
  },
);

test("it follows the visitor's theme, unless its address names one", async () => {
  const { page } = await opened(FEINT_LINE, { ...DESKTOP, colorScheme: "dark" });
  const isTheme = (theme) => page.locator(`html[data-theme=${theme}] .board`).waitFor();
  await isTheme("dark");
  await page.emulateMedia({ colorScheme: "light" });
  await isTheme("light");
  await page.evaluate(() => void (location.hash += "&theme=dark&board=green"));
  await isTheme("dark");
  expect(await page.locator("html").getAttribute("data-board")).toBe("green");
});

test.each([
  ["variant=chess&moves=e4+e5+Ke3", /Ke3/],
  ["variant=go", /"go"|“go”/],
  ["puzzle=0", "There is no such puzzle."],
  ["drill=call-0", "There is no such drill."],
  ["game=abc&token=def", "This address names no game, puzzle or drill."],
])("the address %s gets its reason", async (fields, reason) => {
  await (await opened(`/embed#${fields}`, DESKTOP, /status of 400/)).sees(reason);
});

test("a frame reaches none of what its origin has stored, and adds nothing to it", async () => {
  const player = await visit(DESKTOP, OTHER_SITE);
  const { page } = player;
  if (!SITE) await signIn(player, await newPlayer(server));
  await player.start([/^Chess/, "One device"]);
  await player.make("e2e4");
  await expect.poll(() => player.moves()).toEqual(["e4"]);
  const [home, id] = [page.url().replace(/#.*|\/game\/.*/, ""), page.url().split("/").at(-1)];
  const stored = () => page.context().storageState({ indexedDB: true });
  const address = SITE ? `${home}#/embed!` : `${home}/embed#`;
  // On the same site, the browser gives a frame the same storage as a tab.
  const blog = await pageWith(frameOf(`${address}variant=chess&play=black&level=1`), "127.0.0.1");
  await page.goto("about:blank");
  const before = await stored();
  expect(JSON.stringify(before)).toContain(id);

  const sent = [];
  page.on("request", (request) => sent.push(request.url(), ...Object.keys(request.headers())));
  await page.goto(blog);
  const guest = await embedIn(page);
  await guest.press("Play the computer");
  await guest.sees("Your move");
  for (const name of ["localStorage", "sessionStorage", "indexedDB"])
    await expect(guest.frame.evaluate(name)).rejects.toThrow("SecurityError");
  expect(sent.join()).not.toMatch(new RegExp(`${id}|x-player-key`));
  expect(await stored()).toEqual(before);
});

serverTest("the server lets only the embed be framed", async () => {
  const game = await Game.create(server, { variant: "chess" });
  const pages = ["/", "/index.html", `/game/${game.id}`, "/account", "/embed/x", "/api/variants"];
  for (const page of ["/embed", ...pages]) {
    const { headers } = await fetch(server.url + page, { headers: { accept: "text/html" } });
    const policy = headers.get("content-security-policy");
    expect(policy).toMatch(/^default-src 'none'/);
    expect([page, policy.includes("frame-ancestors 'none'")]).toEqual([page, page !== "/embed"]);
  }
  const { page } = await visit(DESKTOP, new RegExp(`${OTHER_SITE.source}|frame-ancestors`));
  const refusal = page.waitForEvent("console", (message) => /frame-ancestors/.test(message.text()));
  await page.goto(await pageWith(frameOf(`${server.url}/account`)));
  await refusal;
});
