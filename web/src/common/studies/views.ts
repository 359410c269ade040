// A chosen view of a Feint game is that game replayed from the start as the viewer knew it. Nothing
// that is worked out from there, by the referee or by the engine, can hold a secret.
import { ask } from "../../platform/api/client";
import {
  explore,
  isAttempt,
  type Explored,
  type NamedMove,
  type Place,
  type Tree,
  type Viewer,
} from "../../platform/api/study";
import { traitsOf } from "../../platform/api/traits";
import type { Variant, Verdict } from "../../platform/api/types";
import { useRequest } from "../../platform/useRequest";
import { movesOf, pathTo, startOf } from "./tree";

export function hidesMarks(variant: Variant, viewer: Viewer): boolean {
  return traitsOf(variant).hasMarks && viewer !== "referee";
}

export async function startAsSeen(variant: Variant, fen: string, viewer: Viewer): Promise<string> {
  if (!hidesMarks(variant, viewer)) return fen;
  return (await explore({ variant, fen, moves: [], viewer, keepSecrets: true })).startFen;
}

/** The node's position as the viewer knows it; no place until the server has said what that is. */
export function usePlace(
  tree: Tree,
  node: number,
  viewer: Viewer,
): { place?: Place; problem: string } {
  const { variant } = tree;
  const [start, moves] = [startOf(tree, node), movesOf(tree, pathTo(tree, node))];
  const keepSecrets = hidesMarks(variant, viewer);
  const { answer, isCurrent, problem } = useRequest(
    keepSecrets ? viewer + start : undefined,
    async () => ({ viewer, fen: await startAsSeen(variant, start, viewer) }),
  );
  if (!keepSecrets) return { place: { variant, fen: start, moves, viewer }, problem };
  // The start before serves meanwhile: a board that blinked would show that the record differs.
  const fen = isCurrent || answer?.viewer === viewer ? answer?.fen : undefined;
  return {
    place: fen === undefined ? undefined : { variant, fen, moves, viewer, keepSecrets },
    problem,
  };
}

/** Whether the record's own marks allow this move after the node. */
export async function fitsRecord(tree: Tree, node: number, san: string): Promise<boolean> {
  const moves = [...movesOf(tree, pathTo(tree, node)), san];
  const place = { variant: tree.variant, fen: startOf(tree, node), moves };
  return !(await ask<Verdict>("/study/check", undefined, place)).objection;
}

/** Whether the move goes as it does, into `next`, only because of a status that is not public. */
export async function restsOnMarks(
  place: Place,
  move: NamedMove,
  next: Explored,
): Promise<boolean> {
  const squares = isAttempt(move) ? [move.move.slice(0, 2), next.lastMove?.attempt?.target] : [];
  const { pieces } = await explore(place);
  if (pieces.some(({ square, revealed }) => squares.includes(square) && !revealed)) return true;
  // Where only an attempt could answer it, marks may decide whether the game is over.
  if (!next.choices.every(isAttempt)) return false;
  const fen = await startAsSeen(place.variant, place.fen, "spectator");
  const moves = [...place.moves, move.move];
  return (await explore({ ...place, fen, moves, viewer: "referee" })).choices.length > 0;
}
