import type { GameReview, Tree, Viewer } from "../../platform/api/study";
import { isVariant } from "../../platform/api/traits";
import type { Color, Variant } from "../../platform/api/types";
import { lineThrough, movesOf, ROOT, treeFrom } from "./tree";

/** One game of the analysis board. */
export interface SavedGame {
  /** Where it came from, so that opening that again finds it. */
  id: string;
  tree: Tree;
  /** Milliseconds since 1970. It orders the list. */
  added: number;
  /** By the main line that each is of. */
  reviews: Record<string, GameReview>;
  /** The side that this browser's user played, if they did, and the main line as it was played. */
  playedAs?: { side: Color; moves: string };
}

/** Where a game was left, in whichever tab had it last. */
export interface Bookmark {
  id: string;
  node: number;
  viewer: Viewer;
  bottom: Color;
}

export function uniqueId(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).join("");
}

export function gameOf(tree: Tree, id = uniqueId(), added = Date.now()): SavedGame {
  return { id, tree, added, reviews: {} };
}

/** An empty board is not stored until it is used: its id says all that there is to it. */
export function newBoard(variant: Variant): SavedGame {
  return gameOf(treeFrom(variant), `new:${variant}:${uniqueId()}`);
}

/** The empty board that has this id, if it is such an id. */
export function blankGame(id: string): SavedGame | undefined {
  const [kind, variant = ""] = id.split(":");
  return kind === "new" && isVariant(variant) ? gameOf(treeFrom(variant), id) : undefined;
}

export function mainLineKey(tree: Tree): string {
  return movesOf(tree, lineThrough(tree, ROOT)).join(" ");
}

export function reviewOf({ tree, reviews }: SavedGame): GameReview | undefined {
  return reviews[mainLineKey(tree)];
}

/** Whether the main line is a whole game, which further moves must not lengthen. */
export function isClosed(game: SavedGame): boolean {
  return game.tree.result !== "*" || reviewOf(game) !== undefined;
}
