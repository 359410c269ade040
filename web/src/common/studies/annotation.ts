import { isAttempt, type GameReview, type NamedMove, type Tree } from "../../platform/api/study";
import { traitsOf } from "../../platform/api/traits";
import { capital, COLORS } from "../../platform/words";
import { withNoteMerged } from "./notes";
import { withTag } from "./tags";
import { lineThrough, ROOT, withMoves, type Step } from "./tree";

/** A review's line, as far as the record can tell it: an attempt whose outcome it lacks has no suffix. */
export function stepsOf({ variant }: Tree, moves: NamedMove[]): Step[] {
  if (!traitsOf(variant).hasMarks) return moves.map(({ san }) => ({ san }));
  return moves
    .filter((named) => named.move.includes(":") || !isAttempt(named))
    .map(({ san }) => ({ san, knownTo: "referee" }));
}

/** With the review's accuracy tags, comments, glyphs and better lines. */
export function withReview(tree: Tree, { moves, accuracy }: GameReview): Tree {
  const line = lineThrough(tree, ROOT);
  const verdicts = new Map(moves.map((move, ply) => [line[ply], move]));
  const nodes = tree.nodes.map((node, index) => withNoteMerged(node, verdicts.get(index)));
  const tagged = COLORS.reduce(
    (it, color) => withTag(it, `${capital(color)}Accuracy`, String(accuracy?.[color] ?? "")),
    { ...tree, nodes },
  );
  return moves.reduce(
    (grown, move, ply) =>
      move.judgement === "sound"
        ? grown
        : withMoves(grown, line[ply - 1] ?? ROOT, stepsOf(tree, move.better))[0],
    tagged,
  );
}
