// Played games, in IndexedDB, each as its saved text. No tab leads and none holds a lock, since a
// phone freezes tabs at will: a write succeeds only if its games are still as this tab last saw them.
import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import { askToPersist } from "../shared/storage";
import { Signal } from "../shared/signal";

interface Schema extends DBSchema {
  games: { key: string; value: string };
}

const NAME = "toothless-play";
const stored = new Map<string, string>();
/** What the browser would not store. Play goes on, and these are tried again with each later change. */
const unstored = new Map<string, string>();
const otherTabs = new BroadcastChannel(NAME);
let database: IDBPDatabase<Schema> | undefined;

export const storageProblem = new Signal<"full" | "refused" | undefined>(undefined);

export function problemIn(error: unknown): "full" | "refused" {
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
}

async function connect(): Promise<IDBPDatabase<Schema>> {
  return (database ??= await openDB<Schema>(NAME, 1, {
    upgrade: (fresh) => void fresh.createObjectStore("games"),
    // A later version, in another tab, wants to change the stores.
    blocking() {
      database?.close();
      database = undefined;
    },
    terminated: () => (database = undefined),
  }));
}

/** By id. */
export async function readGames(): Promise<Map<string, string>> {
  try {
    const { store } = (await connect()).transaction("games");
    const [ids, texts] = await Promise.all([store.getAllKeys(), store.getAll()]);
    stored.clear();
    ids.forEach((id, index) => stored.set(id, texts[index] ?? ""));
  } catch (error) {
    storageProblem.set(problemIn(error));
  }
  return new Map([...stored, ...unstored]);
}

/** The game, if another tab has changed it since this one last looked. */
export async function readIfChanged(id: string): Promise<string | undefined> {
  const text = await database?.get("games", id).catch(() => undefined);
  if (text === undefined || text === stored.get(id)) return undefined;
  stored.set(id, text);
  unstored.delete(id);
  return text;
}

/** Gives the ids of any that another tab has changed, in which case nothing is written. */
async function writeUnlessChanged(games: [string, string][]): Promise<string[]> {
  const opened = await connect();
  const { store, done } = opened.transaction("games", "readwrite", { durability: "strict" });
  async function write(): Promise<string[]> {
    const found = await Promise.all(games.map(([id]) => store.get(id)));
    const changed = games.filter(([id], index) => found[index] !== stored.get(id));
    if (changed.length === 0) await Promise.all(games.map(([id, text]) => store.put(text, id)));
    return changed.map(([id]) => id);
  }
  return (await Promise.all([write(), done]))[0];
}

/** False if another tab got there first, and then the changes are dropped. */
export async function writeGames(changes: Record<string, string>): Promise<boolean> {
  if (Object.keys(changes).length === 0) return true;
  askToPersist();
  const games = [...new Map([...unstored, ...Object.entries(changes)])];
  try {
    const overtaken = await writeUnlessChanged(games);
    for (const id of overtaken) unstored.delete(id);
    if (overtaken.length > 0) return false;
  } catch (error) {
    for (const [id, text] of games) unstored.set(id, text);
    storageProblem.set(problemIn(error));
    return true;
  }
  for (const [id, text] of games) stored.set(id, text);
  unstored.clear();
  storageProblem.set(undefined);
  otherTabs.postMessage(games.map(([id]) => id));
  return true;
}

export function onOtherTabsChange(listener: (ids: string[]) => void): void {
  otherTabs.onmessage = ({ data }: MessageEvent<string[]>) => listener(data);
}

window.addEventListener("beforeunload", (event) => {
  if (unstored.size > 0) event.preventDefault();
});
