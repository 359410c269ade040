// Everything of the user's, to one file and back.
import { addGames, allGames, bookmarkIn, findGame, setBookmark } from "../analysis/library";
import { openLibrary } from "../analysis/opening";
import type { SavedGame } from "../analysis/savedGame";
import { keys } from "../shared/keys";
import { hold, holdingOf } from "../shared/seats";
import { keyNamed, setAside, storedKeys } from "../shared/storage";
import { backupFile, readBackupFile, type Contents } from "./backupFile";
import { host } from "../local/localBackend";
import { copyId, placeFor, type PlayedGame } from "../local/merging";
import { Refusal } from "../local/program";

export async function makeBackup(): Promise<Blob> {
  await openLibrary();
  const studies = allGames();
  return backupFile({
    saved: Date.now(),
    games: [...(await host.games()).values()].map((text) => JSON.parse(text) as PlayedGame),
    studies,
    bookmarks: studies.flatMap(({ id }) => bookmarkIn(id) ?? []),
    values: Object.fromEntries(
      storedKeys()
        .filter(({ rule }) => rule.merge)
        .map((key) => [key.name, key.get()]),
    ),
  });
}

/** Gives the ids under which games were stored, each with the id that it had. */
async function restoreGames({ games, saved }: Contents): Promise<Map<string, string>> {
  const placed = new Map<string, string>();
  await host.add((texts) => {
    const held = (id: string) => JSON.parse(texts.get(id) ?? "null") as PlayedGame | undefined;
    const added: [string, string][] = [];
    placed.clear();
    for (const game of games) {
      const id = placeFor(game, held);
      if (id === undefined) continue;
      // Its clock has stood still in the file.
      const turnStarted = Date.now() - Math.max(saved - game.turnStarted, 0);
      // A tab that shows the game takes no notice of a lower version.
      const version = Math.max(game.version, held(id)?.version ?? 0) + 1;
      added.push([id, JSON.stringify({ ...game, id, turnStarted, version })]);
      placed.set(id, game.id);
    }
    return Object.fromEntries(added);
  });
  return placed;
}

/** One whose moves or notes differ is kept beside this browser's. Gives how many were added. */
async function restoreStudies({ studies, bookmarks }: Contents): Promise<number> {
  await openLibrary();
  const added = new Map<string, SavedGame>();
  for (const study of studies) {
    const known = findGame(study.id);
    const differs = known && JSON.stringify(known.tree) !== JSON.stringify(study.tree);
    const id = differs ? copyId(study.id, study.tree) : study.id;
    if (!findGame(id)) added.set(study.id, { ...study, id });
  }
  await addGames([...added.values()]);
  for (const bookmark of bookmarks) {
    const id = added.get(bookmark.id)?.id;
    if (id) await setBookmark({ ...bookmark, id });
  }
  return added.size;
}

function restoreValue(name: string, given: unknown): void {
  const key = keyNamed(name);
  if (!key) return setAside(name, [given]);
  const { merge } = key.rule;
  if (!merge) return;
  const { value, unreadable } = key.read(given);
  setAside(name, unreadable);
  key.set(key.isStored() ? merge(key.get(), value) : value);
}

/** Throws before anything has changed, if the file is bad. Gives how much was new. */
export async function restoreBackup(file: Blob): Promise<{ games: number; studies: number }> {
  const contents = await readBackupFile(file);
  for (const [index, game] of contents.games.entries()) {
    await host.check(JSON.stringify(game)).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      throw new Error(`game ${index + 1} of that backup cannot be read: ${error.message}`);
    });
  }
  const placed = await restoreGames(contents);
  const studies = await restoreStudies(contents);
  for (const [name, given] of Object.entries(contents.values)) restoreValue(name, given);
  const seats = new Map(keys.seats.read(contents.values.seats ?? null).value);
  for (const [copy, original] of placed) hold(copy, { ...seats.get(original), ...holdingOf(copy) });
  return { games: placed.size, studies };
}
