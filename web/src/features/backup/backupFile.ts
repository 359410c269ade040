// The backup file, as docs/formats.md describes it.
import { t } from "@lingui/macro";
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import * as v from "valibot";
import type { Bookmark, SavedGame } from "../../common/studies/savedGame";
import * as shapes from "../../platform/storage/shapes";

const KIND = "toothless-backup";
const VERSION = 1;
const LARGEST_MB = 200;

export interface Contents {
  /** Milliseconds since 1970. */
  saved: number;
  /** Those played with no server. */
  games: { id: string }[];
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

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (text.slice(0, 100).includes(KIND)) throw new Error(t`that backup is cut short or damaged`);
    return undefined;
  }
}

const withId = v.object({ id: v.string() });
const OUTLINE = v.object({
  saved: v.number(),
  games: v.array(withId),
  studies: v.array(v.object({ ...withId.entries, tree: shapes.tree, reviews: v.object({}) })),
  bookmarks: v.array(withId),
  values: v.object({}),
});
const isContents = (value: unknown): value is Contents => v.is(OUTLINE, value);

/** Throws an Error that names the cause. */
export async function readBackupFile(blob: Blob): Promise<Contents> {
  if (blob.size > LARGEST_MB * 1e6) throw new Error(t`that file is over ${LARGEST_MB} MB`);
  const file = parsed(await blob.text());
  if (!v.is(v.looseObject({ kind: v.literal(KIND) }), file))
    throw new Error(t`that file is not a Toothless backup`);
  if (Number(file.version) > VERSION)
    throw new Error(t`that backup is from a later version of Toothless: update this one first`);
  if (!isContents(file.contents) || file.sha256 !== checksumOf(file.contents))
    throw new Error(t`that backup has been changed or damaged since it was saved`);
  return file.contents;
}
