// Firefox, which Playwright cannot drive, through WebDriver BiDi.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { afterAll, afterEach, expect, onTestFinished } from "vitest";
import { PortableVisitor } from "./portable";
import { findProgram } from "./programs";

const PATIENCE_MS = 25_000;

function inTime(step) {
  const limit = delay(PATIENCE_MS, undefined, { ref: false });
  return Promise.race([step, limit.then(() => Promise.reject(new Error("Firefox is silent")))]);
}

/**
 * Puppeteer's own sometimes never ends, on a busy machine. Nor does a call to a page that is just
 * unloading, so each is given up after a while.
 */
async function reload(page) {
  const attempt = (inPage) => Promise.race([page.evaluate(inPage), delay(1000)]);
  await page.evaluate(() => void (window.isOld = true));
  await attempt(() => void setTimeout(() => location.reload()));
  await expect.poll(() => attempt(() => !window.isOld), { timeout: PATIENCE_MS }).toBe(true);
}

/** Gives a function that opens a tab. Any error in its page fails the test. */
export function sharedFirefox() {
  let browser;
  // It refuses to run as root in another user's home, which is what GitHub gives a container.
  const home = mkdtempSync(join(tmpdir(), "toothless-"));
  function launch() {
    return puppeteer.launch({
      browser: "firefox",
      executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
      defaultViewport: { width: 1280, height: 800 },
      env: { ...process.env, HOME: home },
      timeout: 0,
    });
  }
  // It now and then stops answering in the middle of a navigation, so a failure gets a new one.
  afterEach(({ task }) => {
    if (task.result.state !== "fail") return;
    browser?.process().kill("SIGKILL");
    browser = undefined;
  });
  afterAll(async () => {
    await browser?.close();
    rmSync(home, { recursive: true });
  });

  return async (url) => {
    browser ??= await launch();
    const page = await inTime(browser.newPage());
    page.reload = () => reload(page);
    // Unanswered, a question about leaving the page would hold up the whole browser.
    page.on("dialog", (dialog) => dialog.accept());
    const problems = [];
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("pageerror", (error) => problems.push(error.message));
    // A file, a blob and inline data have no host.
    const isOwn = (address) => ["", new URL(url).host].includes(new URL(address).host);
    page.on("request", (request) => isOwn(request.url()) || problems.push(request.url()));
    onTestFinished(async () => {
      if (browser) await page.close();
      expect(problems).toEqual([]);
    });
    await inTime(page.goto(url));
    return new PortableVisitor(page);
  };
}
