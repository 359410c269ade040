// For the tests of what ./site writes.
import { expect } from "vitest";
import { secondTab } from "./analyst";
import { DESKTOP, sharedBrowser } from "./browser";
import { ownHost, pageIn } from "./site";

/** No server runs. Its addresses only name the site's pages. */
export const PAGES = { url: "http://pages.invalid" };

/** Gives a function that opens a fresh browser profile on this site, or on a host of its own. */
export function siteBrowser() {
  const visit = sharedBrowser(PAGES);
  return async ({ site, device = DESKTOP, expected } = {}) =>
    visit(device, expected, site ?? (await ownHost()).url);
}

export function hasMoves(visitor, moves) {
  return expect.poll(() => visitor.moves()).toEqual(moves);
}

/** At one device. */
export async function playBoth(visitor, moves) {
  for (const move of moves.split(" ")) {
    await visitor.sees(/^(White|Black) to move/);
    const { length } = await visitor.moves();
    await visitor.make(move);
    await expect.poll(() => visitor.moves()).toHaveLength(length + 1);
  }
}

export function sameGameInNewTab(visitor) {
  return secondTab(visitor, pageIn(visitor.page.url()));
}

export async function goHome(visitor) {
  await visitor.page.goto(PAGES.url);
  await visitor.button("Save a backup").waitFor();
}

/** Runs in the page. */
export function isKeptOffline() {
  return navigator.serviceWorker.controller !== null;
}

/** Runs in the page. As clearing a site's data does, it takes local storage too. */
export function clearDatabase(name) {
  localStorage.clear();
  return new Promise((resolve) => (indexedDB.deleteDatabase(name).onsuccess = () => resolve(null)));
}

/**
 * Runs in the page. These are WebKit's errors once its storage process has ended, which would also end
 * a WebDriver session. They last until a reload, or until `mendDatabase` is called.
 */
export function loseDatabase() {
  const [{ transaction }, { open }] = [IDBDatabase.prototype, IDBFactory.prototype];
  IDBDatabase.prototype.transaction = () => {
    throw new DOMException("The database connection is closing.", "InvalidStateError");
  };
  IDBFactory.prototype.open = () => {
    throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
  };
  window.mendDatabase = () => {
    IDBDatabase.prototype.transaction = transaction;
    IDBFactory.prototype.open = open;
  };
}
