// The analysis board's games, in IndexedDB. A change shows at once, and is then made again to the
// stored game inside a transaction, so two tabs never write over each other.
import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import { useLayoutEffect, useReducer } from "preact/hooks";
import { askToPersist } from "../shared/storage";
import { labelled } from "./knowledge";
import type { Bookmark, SavedGame } from "./savedGame";

interface Schema extends DBSchema {
  games: { key: string; value: SavedGame };
  bookmarks: { key: string; value: Bookmark };
}

/** Undefined stands for no such game. */
type Change = (game: SavedGame | undefined) => SavedGame | undefined;

const NAME = "toothless";
const games = new Map<string, SavedGame>();
const bookmarks = new Map<string, Bookmark>();
/** By game. They stay here until they are stored, and are tried again with each later change. */
const unstored = new Map<string, Change[]>();
const listeners = new Set<() => void>();
let database: IDBPDatabase<Schema> | undefined;
let otherTabs: BroadcastChannel | undefined;
let writing = Promise.resolve();
let problem: "full" | "refused" | undefined;

function notify(): void {
  for (const listener of listeners) listener();
}

function applied(changes: Change[], game: SavedGame | undefined): SavedGame | undefined {
  return changes.reduce((changed, change) => change(changed), game);
}

function show(id: string, game: SavedGame | undefined): void {
  if (game) games.set(id, game);
  else games.delete(id);
}

async function connect(): Promise<IDBPDatabase<Schema>> {
  return (database ??= await openDB<Schema>(NAME, 1, {
    upgrade(fresh) {
      fresh.createObjectStore("games", { keyPath: "id" });
      fresh.createObjectStore("bookmarks", { keyPath: "id" });
    },
    terminated: () => (database = undefined),
  }));
}

async function store(id: string, changes: Change[]): Promise<void> {
  const count = changes.length;
  const transaction = (await connect()).transaction(["games", "bookmarks"], "readwrite");
  async function rewrite(): Promise<SavedGame | undefined> {
    const table = transaction.objectStore("games");
    const game = applied(changes.slice(0, count), await table.get(id));
    if (game) await table.put(game);
    else await Promise.all([table.delete(id), transaction.objectStore("bookmarks").delete(id)]);
    return game;
  }
  const [game] = await Promise.all([rewrite(), transaction.done]);
  changes.splice(0, count);
  if (changes.length === 0) unstored.delete(id);
  show(id, applied(changes, game));
  otherTabs?.postMessage(id);
}

async function storeAll(): Promise<void> {
  if (unstored.size === 0) return;
  // Removals go first, to make room.
  const waiting = [...unstored].sort(([a], [b]) => Number(games.has(a)) - Number(games.has(b)));
  const outcomes = await Promise.allSettled(waiting.map(([id, changes]) => store(id, changes)));
  const error = outcomes.find((outcome) => outcome.status === "rejected")?.reason as unknown;
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  problem = error === undefined ? undefined : isFull ? "full" : "refused";
  notify();
}

/** Resolves to whether everything is stored. */
async function change(changes: [id: string, change: Change][]): Promise<boolean> {
  for (const [id, each] of changes) {
    if (!unstored.get(id)?.push(each)) unstored.set(id, [each]);
    show(id, each(games.get(id)));
  }
  notify();
  askToPersist();
  await (writing = writing.then(storeAll));
  return unstored.size === 0;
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
  // A store that fails is reported for the games, which matter more.
  await database?.put("bookmarks", bookmark).catch(() => undefined);
}

async function reread(id: string): Promise<void> {
  const game = await (await connect()).get("games", id);
  show(id, applied(unstored.get(id) ?? [], game));
  notify();
}

/** Once for each page. Where the browser refuses, the library starts empty. */
export async function loadLibrary(): Promise<void> {
  otherTabs = new BroadcastChannel(NAME);
  otherTabs.onmessage = ({ data }: MessageEvent<string>) => {
    writing = writing.then(() => reread(data)).catch(() => undefined);
  };
  window.addEventListener("beforeunload", (event) => {
    if (unstored.size > 0) event.preventDefault();
  });
  try {
    const opened = await connect();
    for (const game of await opened.getAll("games")) games.set(game.id, game);
    for (const bookmark of await opened.getAll("bookmarks")) bookmarks.set(bookmark.id, bookmark);
  } catch {
    problem = "refused";
  }
}

/** Redraws whenever a game changes. Gives what keeps the games from being stored, if anything does. */
export function useLibrary(): typeof problem {
  const [, redraw] = useReducer<number, undefined>((count) => count + 1, 0);
  useLayoutEffect(() => {
    const listener = (): void => redraw(undefined);
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, []);
  return problem;
}
