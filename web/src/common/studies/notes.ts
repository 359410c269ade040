// What a review writes on a move. In PGN its words stand between two commands, as in
// `[%review blunder Nc6] … [%review end]`, apart from the user's own.
import type { Judgement, ReviewNote, Tree, TreeNode } from "../../platform/api/study";
import { MOVE_GLYPHS, withReviewComment } from "./comments";

export const GLYPH_OF: Record<Judgement, number> = {
  sound: 0,
  inaccuracy: 6,
  mistake: 2,
  blunder: 4,
};

const EVALUATION = /\[%eval [^\]]*\]/;
const NOTE = /\[%review (sound|inaccuracy|mistake|blunder)(?: ([^\]]+))?\][^]*?\[%review end\]/;
/** Up to version 0.4 there were no commands, and these were all the sentences. */
const OLD_VERDICT = /(Inaccuracy|Mistake|Blunder): \w+'s chances [^.]*\.?(?: (\S+) was better\.)?/;
const OLD_THREAT =
  /A (?:threat|real threat|bluff): the [^.]*\.?(?: \w+ (?:believed|ignored) it\.)?/;

const anyOf = (...parts: RegExp[]): RegExp =>
  new RegExp(`(?:${parts.map(({ source }) => source).join("|")}) ?`, "g");
const GENERATED = anyOf(EVALUATION, NOTE);
const OLD_GENERATED = anyOf(EVALUATION, OLD_VERDICT, OLD_THREAT);

function verdictIn(comment: string): { judgement: Judgement; better?: string } {
  const [, judgement = "sound", better] = NOTE.exec(comment) ?? OLD_VERDICT.exec(comment) ?? [];
  return { judgement: judgement.toLowerCase() as Judgement, better };
}

export function isAccuracyTag(name: string): boolean {
  return /^(White|Black)Accuracy$/i.test(name);
}

export function betterMoveIn(comment = ""): string | undefined {
  return verdictIn(comment).better;
}

export function withNoteApart(node: TreeNode): TreeNode {
  const { comment = "", nags = [] } = node;
  const pattern = NOTE.test(comment) ? GENERATED : OLD_GENERATED;
  const generated = comment.match(pattern)?.map((part) => part.trim());
  if (!generated) return node;
  const glyph = GLYPH_OF[verdictIn(comment).judgement];
  return {
    ...node,
    comment: comment.replace(pattern, "").trim(),
    nags: nags.filter((nag) => nag !== glyph),
    note: { comment: generated.join(" "), nags: nags.filter((nag) => nag === glyph) },
  };
}

/** With the note in its comment and glyphs, in place of an earlier one. The user's glyph is first. */
export function withNoteMerged(node: TreeNode, note: ReviewNote | undefined): TreeNode {
  if (!note) return node;
  const { nags = [] } = node;
  return {
    ...node,
    comment: withReviewComment(node.comment?.replace(anyOf(NOTE), ""), note.comment),
    nags: nags.some((nag) => MOVE_GLYPHS.includes(nag)) ? nags : [...note.nags, ...nags],
  };
}

export function withNotesMerged(tree: Tree): Tree {
  return { ...tree, nodes: tree.nodes.map(({ note, ...node }) => withNoteMerged(node, note)) };
}
