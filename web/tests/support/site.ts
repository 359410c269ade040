// With SITE set to what ./site wrote, the browser tests open that in place of the server's pages.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { onTestFinished, test } from "vitest";

export const SITE = process.env.SITE && resolve(process.env.SITE);
export const SINGLE_FILE = SITE && pathToFileURL(join(SITE, "toothless.html")).href;

/** For a test that needs a second device, or that reaches into the server or its traffic. */
export const serverTest = test.skipIf(SITE);

const SUB_PATH = "/club/our%20games/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** The plainest of hosts: a sub-path, no rewrite rules, no compression and no special headers. */
export class StaticHost {
  url = "";
  /** It may change a file, or delay it. */
  edit = (_name, bytes) => bytes;
  /** They take the place of the site's own, which no test may reach. */
  relays = [];
  server = createServer((request, response) => void this.answer(request, response));

  async answer(request, response) {
    const { pathname } = new URL(request.url, this.url);
    const name = pathname.slice(SUB_PATH.length) || "index.html";
    if (name === "relays.json") return response.end(JSON.stringify(this.relays));
    const bytes =
      pathname.startsWith(SUB_PATH) && (await readFile(join(SITE, name)).catch(() => null));
    if (!bytes) return response.writeHead(404).end();
    const body = await this.edit(name, bytes);
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(body);
  }

  async start() {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.server.address().port}${SUB_PATH}`;
    return this;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }
}

/** For one test. */
export function ownHost() {
  const host = new StaticHost();
  onTestFinished(() => host.stop());
  return host.start();
}

/** Gives a map that fills with each file that is fetched, and its compressed size. */
export function watch(host) {
  const sizes = new Map();
  host.edit = (name, bytes) => {
    sizes.set(name, name.endsWith(".bin") ? bytes.length : gzipSync(bytes).length);
    return bytes;
  };
  return sizes;
}
export const sumOf = (sizes) => [...sizes.values()].reduce((sum, size) => sum + size);

/** Has `page.goto` open the site's page where it is given the server's. */
export function steerToSite(page, serverUrl, siteUrl) {
  const goto = page.goto.bind(page);
  let visits = 0;
  page.goto = (address, options) => {
    if (!address.startsWith(serverUrl)) return goto(address, options);
    const { pathname, search, hash } = new URL(address);
    const folded = `#${pathname}${search}`;
    const [here, current] = page.url().split("#");
    // As on the server, a new fragment loads no page, and any other address does.
    const staysLoaded = hash && `#${current}`.split("!")[0] === folded;
    const base = staysLoaded ? here : `${siteUrl}?visit=${++visits}`;
    return goto(base + folded + hash.replace("#", "!"), options);
  };
}

/** The page that a whole address opens, as the server names it. */
export function pageIn(address) {
  const { pathname, search, hash } = new URL(address);
  return SITE ? hash.slice(1).replace("!", "#") : pathname + search + hash;
}
