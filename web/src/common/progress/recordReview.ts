import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import type { InferOutput } from "valibot";
import { keys } from "../../platform/storage/keys";
import type * as shapes from "../../platform/storage/shapes";

export type Reviewed = InferOutput<typeof shapes.reviewed>;

/** Keeps what a review found in a game that the player played. A game counts once, by its moves. */
export function recordReview(review: Omit<Reviewed, "time">): void {
  const { variant, fen, moves, side, bluffs, calls, mistakes } = review;
  const digest = bytesToHex(sha256(JSON.stringify([variant, fen, moves, side]))).slice(0, 16);
  keys.reviewed(digest).update((old) => ({
    time: old?.time ?? Date.now(),
    ...{ variant, fen, side, bluffs, calls, mistakes },
    // The rest would only fill the browser's storage.
    moves: moves.slice(0, Math.max(0, ...mistakes.map(({ ply }) => ply + 1))),
  }));
}
