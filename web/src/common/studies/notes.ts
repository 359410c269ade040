// What a review writes on a move. PGN mixes it with the user's words, so it is known by its wording,
// which src/toothless/study/review makes.
import type { Judgement, ReviewNote, Tree, TreeNode } from "../../platform/api/study";
import { MOVE_GLYPHS, withReviewComment } from "./comments";

export const GLYPH_OF: Record<Judgement, number> = {
  sound: 0,
  inaccuracy: 6,
  mistake: 2,
  blunder: 4,
};

const EVALUATION = /\[%eval [^\]]*\]/;
const VERDICT = /(Inaccuracy|Mistake|Blunder): \w+'s chances [^.]*\.?(?: (\S+) was better\.)?/;
const THREAT = /A (?:threat|real threat|bluff): the [^.]*\.?(?: \w+ (?:believed|ignored) it\.)?/;
const GENERATED = new RegExp(`(?:${EVALUATION.source}|${VERDICT.source}|${THREAT.source}) ?`, "g");

export function isAccuracyTag(name: string): boolean {
  return /^(White|Black)Accuracy$/i.test(name);
}

export function betterMoveIn(comment = ""): string | undefined {
  return VERDICT.exec(comment)?.[2];
}

export function withNoteApart(node: TreeNode): TreeNode {
  const { comment = "", nags = [] } = node;
  const generated = comment.match(GENERATED)?.map((part) => part.trim());
  if (!generated) return node;
  const glyph = GLYPH_OF[(VERDICT.exec(comment)?.[1]?.toLowerCase() ?? "sound") as Judgement];
  return {
    ...node,
    comment: comment.replace(GENERATED, "").trim(),
    nags: nags.filter((nag) => nag !== glyph),
    note: { comment: generated.join(" "), nags: nags.filter((nag) => nag === glyph) },
  };
}

/** With the note in its comment and glyphs. The user's own glyph comes first. */
export function withNoteMerged(node: TreeNode, note: ReviewNote | undefined): TreeNode {
  if (!note) return node;
  const { nags = [] } = node;
  return {
    ...node,
    comment: withReviewComment(node.comment, note.comment),
    nags: nags.some((nag) => MOVE_GLYPHS.includes(nag)) ? nags : [...note.nags, ...nags],
  };
}

export function withNotesMerged(tree: Tree): Tree {
  return { ...tree, nodes: tree.nodes.map(({ note, ...node }) => withNoteMerged(node, note)) };
}
