import { readFileSync } from "node:fs";
import { join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import RELAYS from "../../site/relays.json";
import { FACING_NAMES } from "../../src/platform/names";
import { hurryAnalysis } from "./clock";
import { givenWords, noteGiven } from "./givenWords";
import { PADDED, speak } from "./languages";
import { findProgram } from "./programs";
import { SITE, StaticHost, steerToSite } from "./site";
import { englishMoves, wordFaults } from "./wordFaults";

/** The headless shell opens a profile much faster than the whole browser does. */
const CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = {
  viewport: { width: 375, height: 720 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

/** The smallest screens that must show a board and its main action together. */
export const SMALL_PHONES = [
  ["upright", { ...PHONE, viewport: { width: 360, height: 640 } }],
  ["sideways", { ...PHONE, viewport: { width: 740, height: 360 } }],
];

/** Runs in the page. Says what keeps an element from being seen whole, if anything does. */
function obstacleTo(element) {
  const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
  if (width < 2 || height < 2) return "is hidden";
  if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1)
    return `is out of view, from ${[left, top].map(Math.round)} to ${[right, bottom].map(Math.round)}`;
  const shares = [0.06, 0.28, 0.5, 0.72, 0.94];
  for (const across of shares) {
    for (const down of shares) {
      const above = document.elementFromPoint(left + width * across, top + height * down);
      // A rounded corner shows what is behind it; a box that has scrolled shows that at the middle too.
      const isCorner = Math.min(Math.abs(across - 0.5), Math.abs(down - 0.5)) > 0.4;
      if (!element.contains(above) && !(isCorner && above?.contains(element)))
        return `is covered by ${above?.cloneNode().outerHTML}`;
    }
  }
  return "";
}

/**
 * Runs in the page. Tests press faster than any hand, and scrolling can bring two controls under one
 * point, which the app would take for a double tap. So each press seems to follow one elsewhere,
 * except for the repeats that `Visitor.expectRepeats` announces.
 */
function separatePresses() {
  let repeats = 0;
  const separate = ({ isTrusted }) => {
    if (!isTrusted || repeats-- > 0) return;
    dispatchEvent(new PointerEvent("pointerdown", { clientX: -100, clientY: -100 }));
    [repeats, window.repeatsToCome] = [window.repeatsToCome ?? 0, 0];
  };
  addEventListener("pointerdown", separate, true);
}

async function centreOf(element) {
  await expect.poll(() => element.isEnabled()).toBe(true);
  await element.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await element.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** One person's browser, with the things that a person does in it. */
export class Visitor {
  constructor(page, server, device) {
    Object.assign(this, { page, server, device });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  touch(element) {
    return element[this.device.hasTouch ? "tap" : "click"]();
  }

  press(name) {
    return this.touch(this.button(name));
  }

  sees(text) {
    return this.page.getByText(text).and(this.page.locator(":not(.unseen)")).first().waitFor();
  }

  cell(square) {
    return this.page.locator(`[data-square=${square}]`);
  }

  labelOf(square) {
    return this.cell(square).getAttribute("aria-label");
  }

  async tap(...squares) {
    for (const square of squares) await this.touch(this.cell(square));
  }

  async drag(from, to) {
    await this.cell(from).hover();
    await this.page.mouse.down();
    await this.cell(to).hover({ force: true });
    await this.page.mouse.up();
  }

  /** Types over a field. The page redraws after every key, as it may at any time. */
  async type(label, text) {
    noteGiven(text);
    await this.page.getByLabel(label).selectText();
    for (const key of ["Backspace", ...text]) {
      await this.page.keyboard.press(key);
      await this.page.evaluate(() => window.dispatchEvent(new Event("storage")));
    }
  }

  /** Waits for the turn, then plays coordinates by tapping. */
  async move(move) {
    await this.sees(/^Your move/);
    await this.tap(move.slice(0, 2), move.slice(2, 4));
    await this.page.getByRole("heading", { name: /^Your move/ }).waitFor({ state: "detached" });
  }

  /** Steps or turns on a study board, and answers any question that follows. */
  async make(move) {
    await this.tap(move.slice(0, 2));
    if (move[2] === "=") {
      await this.touch(this.page.locator(`[data-turn=${move.slice(3)}]`));
      // A finger's first tap only shows the turn.
      if (this.device.hasTouch) await this.touch(this.page.locator("[data-turn].armed"));
    } else {
      await this.tap(move.slice(2, 4));
    }
    if (move[4] && move[2] !== "=")
      await this.press({ q: "Queen", r: "Rook", b: "Bishop", n: "Knight" }[move[4]]);
    if (await this.button(/^Give up/).isVisible()) await this.press(/^Give up/);
  }

  /** Waits until a study board has said that a move went to this square. */
  async seesMove(move) {
    const words =
      move[2] === "="
        ? `on ${move.slice(0, 2)} turns ${FACING_NAMES[move.slice(3)]}.`
        : `${move.slice(0, 2)} to ${move.slice(2, 4)}`;
    await expect.poll(() => this.page.locator(".arena [aria-live]").textContent()).toContain(words);
  }

  async download(name) {
    const arrived = this.page.waitForEvent("download");
    await this.press(name);
    return readFileSync(await (await arrived).path(), "utf8");
  }

  moves() {
    return this.page.locator(".moves li button").allTextContents();
  }

  /** From the home page, by keyboard: `choices` name the radio buttons to pick. */
  async start(choices, { fen, minutes } = {}) {
    await this.page.goto(this.server.url);
    for (const name of choices) await this.page.getByRole("radio", { name }).press("Space");
    if (fen || minutes) await this.page.getByText("Another clock").press("Enter");
    if (fen) await this.page.getByLabel("Starting FEN").fill(fen);
    if (minutes) await this.page.getByLabel("Minutes each").fill(minutes);
    await this.page.locator("button.start:enabled").press("Enter");
    await this.page.waitForURL(/\/game\//);
  }

  async invite(guest) {
    await guest.page.goto(await this.page.getByLabel("Invitation link").inputValue());
    await guest.press("Accept");
  }

  /** Opens a game that was made through the API, holding these seats. */
  async sit(game, ...colors) {
    const holding = Object.fromEntries(colors.map((color) => [color, game.tokens[color]]));
    await this.page.goto(`${this.server.url}/rules/chess`);
    await this.page.evaluate(
      (seats) => localStorage.setItem("toothless.seats", seats),
      JSON.stringify([[game.id, { ...holding, invite: game.invite ?? undefined }]]),
    );
    await this.page.goto(`${this.server.url}/game/${game.id}`);
  }

  expectRepeats(count) {
    return this.page.evaluate((count) => void (window.repeatsToCome = count), count);
  }

  async doubleClick(element, options = {}) {
    await element.waitFor();
    await this.expectRepeats(1);
    await element.dblclick(options);
  }

  /**
   * Taps or clicks where an element is now, again and again, whatever takes its place. The
   * pause is in milliseconds, or is a function to await.
   */
  async hammer(element, times, pause) {
    const { x, y } = await centreOf(element);
    await this.expectRepeats(times - 1);
    for (let count = 0; count < times; count++) {
      if (count > 0) await (typeof pause === "number" ? this.page.waitForTimeout(pause) : pause());
      if (this.device.hasTouch) await this.page.touchscreen.tap(x, y);
      else await this.page.mouse.click(x, y);
    }
  }

  /**
   * A double or triple click. The events are stamped 150 ms apart, but each is sent only after
   * `between`, so that on any machine the page has changed under the pointer.
   */
  async multiClick(element, times, between = () => this.page.waitForTimeout(80)) {
    const point = await centreOf(element);
    const devtools = await this.page.context().newCDPSession(this.page);
    await this.expectRepeats(times - 1);
    const start = Date.now() / 1000;
    for (let clickCount = 1; clickCount <= times; clickCount++) {
      for (const type of ["mousePressed", "mouseReleased"]) {
        await devtools.send("Input.dispatchMouseEvent", {
          type,
          clickCount,
          button: "left",
          ...point,
          timestamp: start + 0.15 * (clickCount - 1),
        });
      }
      await between();
    }
  }

  async mark(squares) {
    await this.button("Confirm marks").waitFor();
    await this.tap(...squares);
    await this.press("Confirm marks");
  }

  /** Each locator or selector matches something, and every match is whole in view and uncovered. */
  async seesTogether(...things) {
    const { language } = this;
    async function obstacles(locator) {
      const matches = await locator.all();
      // Longer words may need scrolling to.
      if (language === PADDED && matches.length > 0) return [];
      const found = await Promise.all(matches.map((match) => match.evaluate(obstacleTo)));
      return (matches.length > 0 ? found : ["is missing"])
        .filter(Boolean)
        .map((obstacle) => `${locator} ${obstacle}`);
    }
    const locators = things.map((thing) =>
      typeof thing === "string" ? this.page.locator(thing) : thing,
    );
    await expect.poll(async () => (await Promise.all(locators.map(obstacles))).flat()).toEqual([]);
  }

  /** With SCREENSHOTS set to a folder, saves a picture. */
  async photograph(name) {
    if (!process.env.SCREENSHOTS) return;
    const file = `${name}-${this.page.viewportSize().width}.png`;
    await this.page.screenshot({
      path: join(process.env.SCREENSHOTS, file),
      fullPage: true,
      caret: "initial",
    });
  }

  /** Checks accessibility and width, or in the padded language the words. */
  async inspect(name) {
    await this.page.evaluate(() =>
      Promise.allSettled(document.getAnimations().map(({ finished }) => finished)),
    );
    if (this.language === PADDED) {
      const faults = await wordFaults(this.page, () => this.photograph(name));
      return expect.soft(faults.map((fault) => `${name}: ${fault}`)).toEqual([]);
    }
    if (this.language === "de") expect.soft(await englishMoves(this.page), name).toEqual([]);
    if (await this.page.evaluate("!window.axe")) await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(
      "axe.run({ preload: false, resultTypes: ['violations'] })",
    );
    const serious = violations.filter(
      ({ impact }) => impact === "serious" || impact === "critical",
    );
    expect(serious.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}`)).toEqual([]);
    const width = await this.page.evaluate(() => document.documentElement.scrollWidth);
    expect(width, `${name} scrolls sideways`).toBeLessThanOrEqual(this.device.viewport.width);
    await this.photograph(name);
  }
}

/**
 * Gives a function that opens a fresh browser profile. Any console error or outside request fails the
 * test. A device may have a `language`, which is otherwise TEST_LANGUAGE. With SITE set,
 * the server's addresses lead to `site`, or to a static host.
 */
export function sharedBrowser(server) {
  let browser;
  const host = SITE && new StaticHost();
  beforeAll(async () => {
    if (host) await host.start();
    // Chromium's sandbox cannot start as root.
    browser = await chromium.launch({
      executablePath: findProgram("CHROMIUM", CHROMIUMS),
      chromiumSandbox: process.getuid() !== 0,
      // Should a test choose the site's own relays, it fails without having reached them.
      args: [
        `--host-resolver-rules=${RELAYS.map((url) => `MAP ${new URL(url).hostname} ~NOTFOUND`)}`,
      ],
    });
  });
  afterAll(async () => {
    givenWords.clear();
    await browser?.close();
    if (host) host.stop();
  });

  return async (given = DESKTOP, expected = /^$/, site = undefined) => {
    const { language = process.env.TEST_LANGUAGE, ...device } = given;
    // Only the tests that bring their own site pay for its offline copy, which is never padded.
    const context = await browser.newContext({
      locale: language === PADDED ? undefined : language,
      ...device,
      serviceWorkers: site && language !== PADDED ? "allow" : "block",
    });
    context.setDefaultTimeout(20_000);
    await context.addInitScript(separatePresses);
    await context.addInitScript(hurryAnalysis);
    if (language) await speak(context, language);
    if (host) await context.addInitScript(() => void (window.TOOTHLESS_NO_PAUSE = true));
    const home = host ? (site ?? host.url) : server.url;
    if (host) context.on("page", (page) => steerToSite(page, server.url, home));
    const page = await context.newPage();
    const problems = [];
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("pageerror", (error) => problems.push(error.message));
    context.on("request", (request) => {
      const address = request.url();
      if (!address.startsWith(home) && !address.startsWith("blob:")) problems.push(address);
    });
    onTestFinished(async () => {
      await context.close();
      expect(problems.filter((problem) => !expected.test(problem))).toEqual([]);
    });
    const visitor = new Visitor(page, server, device);
    visitor.language = language;
    visitor.origin = new URL(home).origin;
    // The run against the server has inspected these same screens, which is slow.
    if (host && !site) visitor.inspect = async () => undefined;
    return visitor;
  };
}
