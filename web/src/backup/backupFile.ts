// The backup file, as docs/site.md describes it.
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import type { Bookmark, SavedGame } from "../analysis/savedGame";
import type { PlayedGame } from "../local/merging";

const KIND = "toothless-backup";
const VERSION = 1;
const LARGEST_MB = 200;

export interface Contents {
  /** Milliseconds since 1970. */
  saved: number;
  games: PlayedGame[];
  studies: SavedGame[];
  bookmarks: Bookmark[];
  /** The `toothless.` keys of local storage, without that prefix. */
  values: Record<string, unknown>;
}

/** Of the value, not the file, so that other line ends or indentation change nothing. */
export function checksumOf(value: unknown): string {
  return bytesToHex(sha256(JSON.stringify(value)));
}

export function backupFile(contents: Contents): Blob {
  const file = { kind: KIND, version: VERSION, sha256: checksumOf(contents), contents };
  return new Blob([JSON.stringify(file)], { type: "application/json" });
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (text.slice(0, 100).includes(KIND)) throw new Error("that backup is cut short or damaged");
    return undefined;
  }
}

function isContents(value: unknown): value is Contents {
  const isListOf = (list: unknown, fits: (item: unknown) => boolean): boolean =>
    Array.isArray(list) && list.every(fits);
  const hasId = (item: unknown): item is Record<string, unknown> =>
    isRecord(item) && typeof item.id === "string";
  const isStudy = (item: unknown): boolean =>
    hasId(item) &&
    isRecord(item.reviews) &&
    isRecord(item.tree) &&
    isListOf(item.tree.nodes, isRecord);
  return (
    isRecord(value) &&
    typeof value.saved === "number" &&
    isListOf(value.games, hasId) &&
    isListOf(value.studies, isStudy) &&
    isListOf(value.bookmarks, hasId) &&
    isRecord(value.values) &&
    isListOf(value.values.seats ?? [], (seat) => Array.isArray(seat) && isRecord(seat[1]))
  );
}

/** Throws an Error that names the cause. */
export async function readBackupFile(blob: Blob): Promise<Contents> {
  if (blob.size > LARGEST_MB * 1e6) throw new Error(`that file is over ${LARGEST_MB} MB`);
  const file = parsed(await blob.text());
  if (!isRecord(file) || file.kind !== KIND) throw new Error("that file is not a Toothless backup");
  if (Number(file.version) > VERSION)
    throw new Error("that backup is from a later version of Toothless: update this one first");
  if (!isContents(file.contents) || file.sha256 !== checksumOf(file.contents))
    throw new Error("that backup has been changed or damaged since it was saved");
  return file.contents;
}
