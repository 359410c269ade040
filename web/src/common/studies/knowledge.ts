// Whose knowledge each part of a Feint study rests on. A view leaves out whatever rests on more than
// it knows, so the move list, the board and all that is shared from it hold none of that.
import type { Knower, Tree, TreeNode, Viewer } from "../../platform/api/study";
import { traitsOf } from "../../platform/api/traits";
import { betterMoveIn, isAccuracyTag, withNoteApart } from "./notes";
import type { SavedGame } from "./savedGame";
import {
  childrenNamed,
  childrenOf,
  filtered,
  lineThrough,
  nodeAt,
  pathTo,
  ROOT,
  type Address,
} from "./tree";
import { hidesMarks } from "./views";

const COMMAND = /\[%known (all|white|black|spectator|referee)\] ?/;

/** The least that knows every secret status in this FEN. */
function holderOf(fen: string): Knower {
  const [board = "", ...fields] = fen.trim().split(/\s+/);
  const statuses = fields.find((field) => /^[mu?]+$/i.test(field)) ?? "";
  const secret = [...board.replace(/[^a-z]/gi, "")].filter((_, at) =>
    /[mu]/.test(statuses[at] ?? ""),
  );
  const [isWhites, isBlacks] = [/[A-Z]/, /[a-z]/].map((side) => side.test(secret.join("")));
  return isWhites && isBlacks ? "referee" : isWhites ? "white" : isBlacks ? "black" : "all";
}

/** For a move that depends on what this view of the game knows, or supposes. */
export function knowerIn({ fen }: Tree, viewer: Viewer): Knower {
  const holder = holderOf(fen);
  return holder === "all" || viewer === "referee" ? holder : viewer;
}

export function isKnownTo(viewer: Viewer, { knownTo = "all" }: TreeNode): boolean {
  return viewer === "referee" || knownTo === viewer || knownTo === "all";
}

/** An attempt shows two statuses, and whether a check is mate may hang on one. */
function mayTellStatus(tree: Tree, node: number): boolean {
  const isAttempt = (index: number): boolean => Boolean(tree.nodes[index]?.san.includes("x"));
  const isCheck = /[+#]$/.test(tree.nodes[node]?.san ?? "");
  return isAttempt(node) || (isCheck && childrenOf(tree, node).every(isAttempt));
}

/** The first moves of the lines that a review has offered as better. */
function betterMovesIn({ tree, reviews }: Pick<SavedGame, "tree" | "reviews">): Set<number> {
  const offered = tree.nodes.map(({ parent, comment }) => ({ parent, san: betterMoveIn(comment) }));
  for (const { moves } of Object.values(reviews)) {
    const line = pathTo(tree, nodeAt(tree, moves.map(({ san }) => [san, 0]) as Address));
    for (const [ply, parent] of [ROOT, ...line].entries())
      offered.push({ parent, san: moves[ply]?.better[0]?.san });
  }
  return new Set(
    offered.flatMap(({ parent, san }) => (san ? childrenNamed(tree, parent, san) : [])),
  );
}

/** For moves that do not say. The main line is taken for the game, which both players saw. */
function guesserFor(game: Pick<SavedGame, "tree" | "reviews">): (node: number) => Knower {
  const { tree } = game;
  const [better, played] = [betterMovesIn(game), new Set(lineThrough(tree, ROOT))];
  const holder = holderOf(tree.fen);
  return (node) => {
    if (better.has(node)) return "referee";
    if (!played.has(node)) return mayTellStatus(tree, node) ? holder : "all";
    const { start } = tree.nodes[node] ?? {};
    if (start === undefined) return "all";
    return holderOf(start) === "all" ? "spectator" : holderOf(start);
  };
}

const labelledGames = new WeakMap<SavedGame, SavedGame>();

/** With `knownTo` on every move, and any review's note apart from the user's words. */
export function labelled(game: SavedGame): SavedGame {
  const { tree } = game;
  if (!traitsOf(tree.variant).hasMarks || tree.nodes.every(({ knownTo }) => knownTo)) return game;
  const known = labelledGames.get(game);
  if (known) return known;
  const guess = guesserFor(game);
  const nodes = tree.nodes.map((node, index) => {
    if (node.knownTo) return node;
    const stated = COMMAND.exec(node.comment ?? "")?.[1] as Knower | undefined;
    const comment = node.comment?.replace(COMMAND, "");
    return withNoteApart({ ...node, comment, knownTo: stated ?? guess(index) });
  });
  const fresh = { ...game, tree: { ...tree, nodes } };
  labelledGames.set(game, fresh);
  return fresh;
}

/** For PGN. A move says what it rests on wherever an import would guess otherwise. */
export function withKnowersWritten(tree: Tree): Tree {
  const guess = guesserFor({ tree, reviews: {} });
  const hasSecrets = holderOf(tree.fen) !== "all";
  const inFullViewOnly = new Set<number>();
  const nodes = tree.nodes.map(({ knownTo = "all", ...node }, index) => {
    const isImplied = inFullViewOnly.has(node.parent);
    if (isImplied || knownTo === "referee") inFullViewOnly.add(index);
    const knower = hasSecrets || knownTo === "referee" ? knownTo : "all";
    if (isImplied || knower === guess(index)) return node;
    return { ...node, comment: `[%known ${knower}] ${node.comment ?? ""}` };
  });
  return { ...tree, nodes };
}

export interface Sight {
  tree: Tree;
  /** Each node's index in the whole tree. */
  origins: number[];
  isPartial: boolean;
}

/** What this viewer is shown of a labelled tree. Its start still has every mark: see views.ts. */
export function seenBy(viewer: Viewer, whole: Tree): Sight {
  if (!hidesMarks(whole.variant, viewer))
    return { tree: whole, origins: [...whole.nodes.keys()], isPartial: false };
  const seen = new Set<number>();
  for (const [index, node] of whole.nodes.entries())
    if (isKnownTo(viewer, node) && (node.parent === ROOT || seen.has(node.parent))) seen.add(index);
  const nodes = whole.nodes.map((node) => ({ ...node, note: undefined }));
  const tags = whole.tags.filter(({ name }) => !isAccuracyTag(name));
  return {
    tree: filtered({ ...whole, nodes, tags }, (node) => seen.has(node)),
    origins: [...seen],
    isPartial: seen.size < nodes.length || whole.nodes.some(({ note }) => note),
  };
}

/** The user's word that the line through this node is no secret, as when it is a game typed in. */
export function published(tree: Tree, node: number): Tree {
  const line = new Set(lineThrough(tree, node));
  const nodes = tree.nodes.map((old, index): TreeNode =>
    line.has(index) && old.start === undefined ? { ...old, knownTo: "all" } : old,
  );
  return { ...tree, nodes };
}
