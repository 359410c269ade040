// Everything of the user's, to one file and back.
import { allGames, bookmarkIn } from "../../common/studies/library";
import { openLibrary } from "../../common/studies/opening";
import { HAS_SERVER } from "../../platform/edition";
import { keys } from "../../platform/storage/keys";
import { seatsOf, type Holding } from "../../platform/storage/seats";
import {
  keyNamed,
  setAside,
  storedKeys,
  storeUnsaved,
  unreadable,
  type Key,
} from "../../platform/storage/storage";
import { backupFile, readBackupFile, type Contents } from "./backupFile";
import { restoreLinkGames } from "./linkGames";
import { restoreStudies } from "./studies";

/** The games that the edition with no server keeps in the browser. */
export interface PlayedGames {
  all: () => Promise<Contents["games"]>;
  /**
   * Throws before anything has changed, if one cannot be read. Gives the ids under which games were
   * stored, each with the id that it had.
   */
  restore: (contents: Contents) => Promise<{ placed: Map<string, string>; isStored: boolean }>;
}

let playedGames: PlayedGames | undefined;

export function includeInBackups(games: PlayedGames): void {
  playedGames = games;
}

export interface Restored {
  /** What was new to this browser, or had gone further. */
  added: Record<"games" | "linkGames" | "studies", number>;
  leftOut: Record<"ofOtherEdition" | "oppositeSeats", number>;
  /** If not, some of it will go with the page. */
  isStored: boolean;
}

const backedUpKeys = (): Key<unknown>[] => storedKeys().filter(({ rule }) => rule.merge);

export function holdsSecrets(): boolean {
  return backedUpKeys().some(({ rule }) => rule.isSecret);
}

export function holdsUnreadable(): boolean {
  return unreadable.isStored() || backedUpKeys().some((key) => key.reading().unreadable.length > 0);
}

export async function makeBackup(): Promise<Blob> {
  await openLibrary();
  const studies = allGames();
  for (const key of backedUpKeys()) setAside(key.name, key.reading().unreadable);
  return backupFile({
    saved: Date.now(),
    games: (await playedGames?.all()) ?? [],
    studies,
    bookmarks: studies.flatMap(({ id }) => bookmarkIn(id) ?? []),
    values: Object.fromEntries(backedUpKeys().map((key) => [key.name, key.get()])),
  });
}

function restoreValue(name: string, given: unknown): void {
  const key = keyNamed(name);
  if (!key) return setAside(name, [given]);
  const { merge } = key.rule;
  if (!merge) return;
  const { value, unreadable } = key.read(given);
  setAside(name, unreadable);
  if (merge !== "by game") key.set(key.isStored() ? merge(key.get(), value) : value);
}

const hasSeat = ([, holding]: [string, Holding]): boolean => seatsOf(holding).length > 0;

/** A seat is of use only where its game is: on a server, or among the backup's games. */
function restoreSeats(
  { values, games }: Contents,
  placed: Map<string, string>,
): Record<"added" | "leftOut", number> {
  const given = keys.seats.read(values[keys.seats.name]).value.filter(hasSeat);
  const played = new Set(games.map(({ id }) => id));
  const usable = new Map(given.filter(([id]) => played.has(id) !== HAS_SERVER));
  const leftOut = given.length - usable.size;
  for (const [copy, original] of placed) usable.set(copy, { ...usable.get(original) });
  // This browser's stay as they are, or it might come to hold both sides of a game.
  const held = new Map(keys.seats.get().filter(hasSeat));
  const added = new Map([...usable].filter(([id]) => !held.has(id)));
  if (added.size > 0)
    keys.seats.update((ours) => [...added, ...ours.filter(([id]) => !added.has(id))]);
  return { added: added.size, leftOut };
}

/** Throws before anything has changed, if the file is bad. */
export async function restoreBackup(file: Blob): Promise<Restored> {
  const contents = await readBackupFile(file);
  const games = await playedGames?.restore(contents);
  const seats = restoreSeats(contents, games?.placed ?? new Map());
  const links = restoreLinkGames(contents);
  for (const [name, given] of Object.entries(contents.values)) restoreValue(name, given);
  const studies = await restoreStudies(contents);
  return {
    added: {
      games: games?.placed.size ?? seats.added,
      linkGames: links.added,
      studies: studies.added,
    },
    leftOut: { ofOtherEdition: seats.leftOut, oppositeSeats: links.opposite },
    isStored: storeUnsaved() && studies.isStored && games?.isStored !== false,
  };
}
