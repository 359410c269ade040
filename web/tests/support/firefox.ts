// Firefox, which Playwright cannot drive, through WebDriver BiDi.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { PortableVisitor } from "./portable";
import { findProgram } from "./programs";

/** Puppeteer's own sometimes never ends, on a busy machine. */
async function reload(page) {
  const loadedAt = () => page.evaluate(() => performance.timeOrigin);
  const before = await loadedAt();
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await expect.poll(loadedAt, { timeout: 60_000 }).not.toBe(before);
}

/** Gives a function that opens a tab. Any error in its page fails the test. */
export function sharedFirefox() {
  let browser;
  // It refuses to run as root in another user's home, which is what GitHub gives a container.
  const home = mkdtempSync(join(tmpdir(), "toothless-"));
  beforeAll(async () => {
    browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
      defaultViewport: { width: 1280, height: 800 },
      env: { ...process.env, HOME: home },
      timeout: 0,
    });
  }, 120_000);
  afterAll(async () => {
    await browser?.close();
    rmSync(home, { recursive: true });
  });

  return async (url) => {
    const page = await browser.newPage();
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
      await page.close();
      expect(problems).toEqual([]);
    });
    await page.goto(url);
    return new PortableVisitor(page);
  };
}
