// WebKitGTK, whose engine is Safari's, through WebDriver on a screen that nobody sees.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { afterAll, beforeAll, expect, onTestFinished, vi } from "vitest";
import { PortableVisitor } from "./portable";
import { findProgram } from "./programs";

/** Runs in the page. WebDriver reports no errors, and can add no script before the page's own. */
function watchForErrors() {
  if (window.problems) return;
  window.problems = [];
  console.error = (...parts) => window.problems.push(parts.join(" "));
  addEventListener("error", ({ message }) => window.problems.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.problems.push(String(reason)));
}

class WebKitPage {
  problems = [];
  mouse = {
    move: (x, y) => this.point({ type: "pointerMove", x, y }),
    down: () => this.point({ type: "pointerDown", button: 0 }),
    up: () => this.point({ type: "pointerUp", button: 0 }),
    click: (x, y) =>
      this.point(
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ),
  };

  constructor(driver, handle) {
    Object.assign(this, { driver, handle });
  }

  async send(...command) {
    await this.bringToFront();
    return this.driver.send(...command);
  }

  async bringToFront() {
    if (this.driver.front !== this) await this.driver.send("/window", { handle: this.handle });
    this.driver.front = this;
  }

  point(...actions) {
    return this.send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  evaluate(inPage, argument = null) {
    const script = `return (${inPage})(arguments[0])`;
    return this.send("/execute/sync", { script, args: [argument] });
  }

  async leaveBy(...command) {
    this.problems.push(...(await this.evaluate(() => window.problems?.splice(0) ?? [])));
    await this.send(...command);
  }

  async goto(url) {
    await this.leaveBy("/url", { url });
    await this.evaluate(watchForErrors);
  }

  async reload() {
    await this.leaveBy("/refresh", {});
    await this.evaluate(watchForErrors);
  }

  /** What follows happens in the page's first frame. */
  async enterFrame() {
    await this.send("/frame", { id: 0 });
  }

  close() {
    return this.leaveBy("/window", undefined, "DELETE");
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

class Driver {
  async start() {
    const screen = ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"];
    this.screen = spawn(findProgram("XVFB", ["Xvfb"]), screen, { stdio: ["ignore", "pipe", 2] });
    const display = String((await once(this.screen.stdout, "data"))[0]).trim();
    const port = await freePort();
    // In a group of its own, which is ended with the browser's processes.
    this.child = spawn(findProgram("WEBKIT_DRIVER", ["WebKitWebDriver"]), [`--port=${port}`], {
      env: {
        ...process.env,
        DISPLAY: `:${display}`,
        GDK_BACKEND: "x11",
        WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      },
      stdio: "ignore",
      detached: true,
    });
    this.url = `http://127.0.0.1:${port}`;
    await vi.waitFor(() => this.send("/status", undefined, "GET"), 30_000);
    this.url += `/session/${(await this.send("/session", { capabilities: {} })).sessionId}`;
    this.firstHandle = await this.send("/window", undefined, "GET");
  }

  async send(path, body, method = "POST") {
    const response = await fetch(this.url + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, at ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  async newPage() {
    // The first window stays blank, and keeps the session open.
    const first = new WebKitPage(this, this.firstHandle);
    const { handle } = await first.send("/window/new", { type: "window" });
    const page = new WebKitPage(this, handle);
    await page.send("/window/rect", { x: 0, y: 0, width: 1280, height: 900 });
    await expect.poll(() => page.evaluate(() => innerWidth)).toBe(1280);
    return page;
  }

  stop() {
    if (this.child) process.kill(-this.child.pid);
    this.screen?.kill();
  }
}

/** Gives a function that opens a window. An error in its page, once loaded, fails the test. */
export function sharedWebKit() {
  const driver = new Driver();
  beforeAll(() => driver.start(), 120_000);
  afterAll(() => driver.stop());

  return async (url) => {
    const page = await driver.newPage();
    onTestFinished(async () => {
      await page.close();
      expect(page.problems).toEqual([]);
    });
    await page.goto(url);
    return new PortableVisitor(page);
  };
}
