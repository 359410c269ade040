// Played games, each as its saved text. No tab leads and none holds a lock, since a phone freezes tabs
// at will: a write succeeds only if its games are still as this tab last saw them.
import { Shelf } from "../storage/Shelf";

/** As the application in this tab has them. */
let known = new Map<string, string>();

const versionOf = (text: string): number => (JSON.parse(text) as { version: number }).version;

const shelf = new Shelf<string>("toothless-play", {
  create: (fresh) => void fresh.createObjectStore("games"),
  reconcile: (id, waited, stored) =>
    new Map([[id, versionOf(waited) > versionOf(stored) ? waited : stored]]),
});

export const storageProblem = shelf.problem;

/** By id. The application is not told of them. */
export function allGames(): Promise<Map<string, string>> {
  return shelf.read();
}

/** By id, for the application. */
export async function readGames(): Promise<Map<string, string>> {
  return (known = await shelf.read());
}

/** Those of these games that another tab has changed since this one last looked. */
export async function readChanged(ids: string[]): Promise<string[]> {
  const changed = [...(await shelf.read(ids))].filter(([id, text]) => text !== known.get(id));
  for (const [id, text] of changed) known.set(id, text);
  return changed.map(([, text]) => text);
}

/** False if another tab got there first, and then the changes are dropped. */
export async function writeGames(texts: Record<string, string>): Promise<boolean> {
  const changes = Object.entries(texts);
  if (changes.length === 0) return true;
  const stored = await shelf.write(Object.keys(texts), (found) => {
    const isFirst = changes.every(([id]) => found.get(id) === known.get(id));
    return new Map(isFirst ? changes : []);
  });
  if (changes.some(([id, text]) => stored.get(id) !== text)) return false;
  for (const [id, text] of changes) known.set(id, text);
  return true;
}

export function onOtherTabsChange(listener: (ids: string[]) => void): void {
  shelf.onChange = listener;
}
