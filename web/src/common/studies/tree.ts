import type { Tree, TreeNode } from "../../platform/api/study";
import type { Result, Variant } from "../../platform/api/types";
import { isWhitesPly } from "./numbering";
import { tagOf, TAGS, withResult, withTag } from "./tags";

export * from "./numbering";

// A node is known by its index. Each function leaves its tree as it was.

export const ROOT = -1;

export type Step = Omit<TreeNode, "parent">;

export function treeFrom(variant: Variant, fen = "", moves: string[] = []): Tree {
  const nodes = moves.map((san, index) => ({ parent: index - 1, san }));
  return { variant, fen, tags: [], comment: "", result: "*", nodes };
}

const families = new WeakMap<TreeNode[], Map<number, number[]>>();

/** In order of rank. */
export function childrenOf({ nodes }: Tree, node: number): number[] {
  let family = families.get(nodes);
  if (!family) {
    families.set(nodes, (family = new Map()));
    for (const [index, { parent }] of nodes.entries())
      if (!family.get(parent)?.push(index)) family.set(parent, [index]);
  }
  return family.get(node) ?? [];
}

/** The next move of the node's own line. */
export function successorOf(tree: Tree, node: number): number | undefined {
  const [first] = childrenOf(tree, node);
  return first === undefined || tree.nodes[first]?.isPastEnd ? undefined : first;
}

export function pathTo({ nodes }: Tree, node: number): number[] {
  const path = [];
  for (let at = node; at !== ROOT; at = nodes[at]?.parent ?? ROOT) path.push(at);
  return path.reverse();
}

/** The path to the node, and its own line onwards. */
export function lineThrough(tree: Tree, node: number): number[] {
  const line = pathTo(tree, node);
  for (let next = successorOf(tree, node); next !== undefined; next = successorOf(tree, next))
    line.push(next);
  return line;
}

export function lastMainNode(tree: Tree): number {
  return lineThrough(tree, ROOT).at(-1) ?? ROOT;
}

export function movesOf({ nodes }: Tree, line: number[]): string[] {
  return line.flatMap((index) => nodes[index]?.san ?? []);
}

/** The FEN from which the node's moves are played. */
export function startOf(tree: Tree, node: number): string {
  return pathTo(tree, node).reduce((fen, step) => tree.nodes[step]?.start ?? fen, tree.fen);
}

const bare = (san = ""): string => san.replace(/[+#]$/, "");

export function childrenNamed(tree: Tree, node: number, san: string): number[] {
  return childrenOf(tree, node).filter((child) => bare(tree.nodes[child]?.san) === bare(san));
}

/** Names a node whatever its index: each move, and which of any siblings with that move it is. */
export type Address = [san: string, twin: number][];

export function addressOf(tree: Tree, node: number): Address {
  return pathTo(tree, node).map((step) => {
    const { parent = ROOT, san = "" } = tree.nodes[step] ?? {};
    return [san, childrenNamed(tree, parent, san).indexOf(step)];
  });
}

/** The node, or as near to it as the tree goes. */
export function nodeAt(tree: Tree, address: Address): number {
  let at = ROOT;
  for (const [san, twin] of address) {
    const named = childrenNamed(tree, at, san);
    const next = named[twin] ?? named[0];
    if (next === undefined) break;
    at = next;
  }
  return at;
}

/**
 * The tree with these moves after the node, and where they end. Moves that it has are followed, if
 * they are shown. A main line that `isClosed`, as a finished game's is, gets a variation and does
 * not grow.
 */
export function withMoves(
  tree: Tree,
  node: number,
  steps: Step[],
  isClosed = tree.result !== "*",
  isShown: (node: TreeNode) => boolean = () => true,
): [Tree, number] {
  let [at, known] = [node, 0];
  for (const { san } of steps) {
    const next = childrenNamed(tree, at, san).find(
      (child) => tree.nodes[child] && isShown(tree.nodes[child]),
    );
    if (next === undefined) break;
    [at, known] = [next, known + 1];
  }
  if (known === steps.length) return [tree, at];
  const isAtEnd = at !== ROOT && at === lastMainNode(tree);
  const isPastEnd = isAtEnd && (isClosed || childrenOf(tree, at).length > 0);
  const added = steps
    .slice(known)
    .map((step, index): TreeNode =>
      index > 0
        ? { ...step, parent: tree.nodes.length + index - 1 }
        : { ...step, parent: at, ...(isPastEnd && { isPastEnd }) },
    );
  const grown = { ...tree, nodes: [...tree.nodes, ...added] };
  const end = grown.nodes.length - 1;
  const ending = lastMainNode(grown) === end ? steps.at(-1)?.ending : undefined;
  return [ending ? withResult(grown, ending.result) : grown, end];
}

export function commentAt(tree: Tree, node: number): string {
  return (node === ROOT ? tree.comment : tree.nodes[node]?.comment) ?? "";
}

export function withNode(tree: Tree, node: number, change: Partial<TreeNode>): Tree {
  if (node === ROOT) return { ...tree, comment: change.comment ?? tree.comment };
  return {
    ...tree,
    nodes: tree.nodes.map((old, index) => (index === node ? { ...old, ...change } : old)),
  };
}

/** Keeps these nodes in this order, in which parents come first. */
function renumbered(tree: Tree, order: number[], node: number): [Tree, number] {
  const places = new Map(order.map((old, place) => [old, place]));
  const nodes = order
    .flatMap((old) => tree.nodes[old] ?? [])
    .map((kept) => ({ ...kept, parent: places.get(kept.parent) ?? ROOT }));
  return [{ ...tree, nodes }, places.get(node) ?? ROOT];
}

/** The result of a main line that ends in mate. */
export function resultOfMate(tree: Tree): Result | undefined {
  const moves = movesOf(tree, lineThrough(tree, ROOT));
  if (!moves.at(-1)?.endsWith("#")) return undefined;
  return isWhitesPly(tree.fen, moves.length - 1) ? "1-0" : "0-1";
}

/** A result belongs to its line: it stays behind with it, and comes back if that line does. */
function rearranged(tree: Tree, change: (tree: Tree) => [Tree, number]): [Tree, number] {
  if (tree.nodes.length === 0) return [tree, ROOT];
  const ending = { result: tree.result, termination: tagOf(tree, TAGS.termination) };
  const [changed, node] = change(withNode(tree, lastMainNode(tree), { ending }));
  const own = changed.nodes[lastMainNode(changed)]?.ending;
  if (own === ending) return [changed, node];
  const result = resultOfMate(changed) ?? own?.result ?? "*";
  return [withTag(withResult(changed, result), TAGS.termination, own?.termination ?? ""), node];
}

/** With only the nodes that pass, whose parents must pass too. */
export function filtered(tree: Tree, passes: (node: number) => boolean): Tree {
  return rearranged(tree, (it) => renumbered(it, [...it.nodes.keys()].filter(passes), ROOT))[0];
}

/** Without the node and all that follows it, and its parent's index. */
export function pruned(tree: Tree, node: number): [Tree, number] {
  const gone = new Set([node]);
  tree.nodes.forEach(({ parent }, index) => gone.has(parent) && gone.add(index));
  // Parents come first, so the parent's index does not change.
  return [filtered(tree, (index) => !gone.has(index)), tree.nodes[node]?.parent ?? ROOT];
}

/** With the node on the main line, and its new index. */
export function promoted(tree: Tree, node: number): [Tree, number] {
  const path = new Set(pathTo(tree, node));
  return rearranged(tree, (it) => {
    const nodes = it.nodes.map((old, index) =>
      path.has(index) ? { ...old, isPastEnd: false } : old,
    );
    return renumbered({ ...it, nodes }, [...new Set([...path, ...nodes.keys()])], node);
  });
}
