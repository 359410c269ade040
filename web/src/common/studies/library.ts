// The analysis board's games, in IndexedDB. A change shows at once, and is then made again to the
// stored game inside a transaction, so two tabs never write over each other.
import type { IDBPDatabase } from "idb";
import { useLayoutEffect, useReducer } from "preact/hooks";
import { useSignal } from "../../platform/signal";
import { Shelf, type StorageProblem } from "../../platform/storage/Shelf";
import { labelled } from "./knowledge";
import { uniqueId, type Bookmark, type SavedGame } from "./savedGame";

/** Undefined stands for no such game. */
type Change = (game: SavedGame | undefined) => SavedGame | undefined;

const games = new Map<string, SavedGame>();
const bookmarks = new Map<string, Bookmark>();
/** By game: what is shown, and is not on the shelf yet. */
const unstored = new Map<string, Change[]>();
const listeners = new Set<() => void>();
let writing = Promise.resolve();

const shelf = new Shelf<SavedGame>("toothless", {
  create(fresh) {
    fresh.createObjectStore("games", { keyPath: "id" });
    fresh.createObjectStore("bookmarks", { keyPath: "id" });
  },
  reconcile: (_id, waited, stored) =>
    new Map([stored, { ...waited, id: uniqueId() }].map((game) => [game.id, game])),
});

function notify(): void {
  for (const listener of listeners) listener();
}

function applied(changes: readonly Change[] = [], game?: SavedGame): SavedGame | undefined {
  return changes.reduce((changed, change) => change(changed), game);
}

function show(id: string, game: SavedGame | undefined): void {
  if (game) games.set(id, game);
  else games.delete(id);
}

function showStored(ids: Iterable<string>, stored: Map<string, SavedGame>): void {
  for (const id of ids) show(id, applied(unstored.get(id), stored.get(id)));
  notify();
}

async function storeAll(): Promise<void> {
  const batch = [...unstored].map(([id, changes]) => [id, [...changes]] as const);
  // With a problem, even an empty write tries again what waits.
  if (batch.length === 0 && !shelf.problem.get()) return;
  const ids = batch.map(([id]) => id);
  const stored = await shelf.write(
    ids,
    (found) => new Map(batch.map(([id, changes]) => [id, applied(changes, found.get(id))])),
  );
  for (const [id, { length }] of batch) {
    const later = unstored.get(id)?.slice(length) ?? [];
    if (later.length > 0) unstored.set(id, later);
    else unstored.delete(id);
  }
  showStored(ids, stored);
}

/** Resolves to whether everything is stored. */
async function change(changes: [id: string, change: Change][]): Promise<boolean> {
  for (const [id, each] of changes) {
    show(id, each(games.get(id)));
    if (!unstored.get(id)?.push(each)) unstored.set(id, [each]);
  }
  notify();
  await (writing = writing.then(storeAll));
  return shelf.problem.get() === undefined;
}

/** A store that fails is reported for the games, which matter more. */
function forBookmarks(work: (database: IDBPDatabase) => Promise<unknown>): Promise<unknown> {
  return shelf.use(work).catch(() => undefined);
}

/** A game whose id is taken is left out. */
export function addGames(added: SavedGame[]): Promise<boolean> {
  return change(added.map((game) => [game.id, (known) => known ?? game]));
}

/** If the game is not stored, because it is new or another tab has removed it, this stores it. */
export function editGame(game: SavedGame, edit: (game: SavedGame) => SavedGame): void {
  void change([[game.id, (known) => edit(labelled(known ?? game))]]);
}

export function removeGames(ids: string[]): void {
  for (const id of ids) bookmarks.delete(id);
  void forBookmarks((database) => Promise.all(ids.map((id) => database.delete("bookmarks", id))));
  void change(ids.map((id) => [id, () => undefined]));
}

export function findGame(id: string): SavedGame | undefined {
  return games.get(id);
}

/** The newest first. */
export function allGames(): SavedGame[] {
  return [...games.values()].sort((a, b) => b.added - a.added);
}

export function bookmarkIn(id: string): Bookmark | undefined {
  return bookmarks.get(id);
}

export async function setBookmark(bookmark: Bookmark): Promise<void> {
  if (!games.has(bookmark.id)) return;
  bookmarks.set(bookmark.id, bookmark);
  await forBookmarks((database) => database.put("bookmarks", bookmark));
}

/** Once for each page. */
export async function loadLibrary(): Promise<void> {
  shelf.onChange = (ids) => {
    writing = writing.then(async () => showStored(ids, await shelf.read(ids)));
  };
  window.addEventListener("beforeunload", (event) => {
    if (unstored.size > 0) event.preventDefault();
  });
  await (writing = writing.then(async () => {
    const stored = await shelf.read();
    showStored(stored.keys(), stored);
  }));
  await forBookmarks(async (database) => {
    for (const bookmark of (await database.getAll("bookmarks")) as Bookmark[])
      bookmarks.set(bookmark.id, bookmark);
  });
}

/** Redraws whenever a game changes. Gives what keeps the games from being stored, if anything does. */
export function useLibrary(): StorageProblem {
  const [, redraw] = useReducer<number, undefined>((count) => count + 1, 0);
  useLayoutEffect(() => {
    const listener = (): void => redraw(undefined);
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, []);
  return useSignal(shelf.problem);
}
