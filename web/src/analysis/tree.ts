import type { Tree, TreeNode } from "../api/study";
import type { Variant } from "../api/types";

// A node is known by its index. Each function leaves its tree as it was.

export const ROOT = -1;

export function treeFrom(variant: Variant, fen = "", moves: string[] = []): Tree {
  const nodes = moves.map((san, index) => ({ parent: index - 1, san }));
  return { variant, fen, tags: [], comment: "", result: "*", nodes };
}

/** By parent, the main line first. */
export function childrenIn({ nodes }: Tree): Map<number, number[]> {
  const children = new Map<number, number[]>();
  nodes.forEach(({ parent }, index) =>
    children.set(parent, [...(children.get(parent) ?? []), index]),
  );
  return children;
}

export function pathTo({ nodes }: Tree, node: number): number[] {
  const path = [];
  for (let at = node; at !== ROOT; at = nodes[at]?.parent ?? ROOT) path.push(at);
  return path.reverse();
}

/** The path to the node, and its main line onwards. */
export function lineThrough(tree: Tree, node: number): number[] {
  const children = childrenIn(tree);
  const line = pathTo(tree, node);
  for (let next = children.get(node)?.[0]; next !== undefined; next = children.get(next)?.[0])
    line.push(next);
  return line;
}

export function movesOf({ nodes }: Tree, line: number[]): string[] {
  return line.flatMap((index) => nodes[index]?.san ?? []);
}

/** The tree with these moves after the node, and where they end. Moves that it has are followed. */
export function withMoves(tree: Tree, node: number, moves: string[]): [Tree, number] {
  const bare = (san: string): string => san.replace(/[+#]$/, "");
  const nodes = [...tree.nodes];
  let at = node;
  for (const san of moves) {
    const known = nodes.findIndex((other) => other.parent === at && bare(other.san) === bare(san));
    at = known >= 0 ? known : nodes.push({ parent: at, san }) - 1;
  }
  return [{ ...tree, nodes }, at];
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

/** Without the node and all that follows it, and its parent's new index. */
export function pruned(tree: Tree, node: number): [Tree, number] {
  const gone = new Set([node]);
  tree.nodes.forEach(({ parent }, index) => gone.has(parent) && gone.add(index));
  const kept = [...tree.nodes.keys()].filter((index) => !gone.has(index));
  return renumbered(tree, kept, tree.nodes[node]?.parent ?? ROOT);
}

/** With the node on the main line, and its new index. */
export function promoted(tree: Tree, node: number): [Tree, number] {
  return renumbered(tree, [...new Set([...pathTo(tree, node), ...tree.nodes.keys()])], node);
}

/** Such as "12." or "12…", for the move after so many plies. */
export function moveNumber(fen: string, ply: number): string {
  const fields = fen.trim().split(/\s+/);
  const count = 2 * ((Number(fields[5]) || 1) - 1) + Number(fields[1] === "b") + ply;
  return `${Math.floor(count / 2) + 1}${count % 2 === 0 ? "." : "…"}`;
}

export function tagOf({ tags }: Tree, name: string): string {
  const value = tags.find((tag) => tag.name.toLowerCase() === name.toLowerCase())?.value ?? "";
  return value === "?" ? "" : value;
}
