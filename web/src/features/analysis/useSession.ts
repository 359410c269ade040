import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { labelled, seenBy } from "../../common/studies/knowledge";
import { bookmarkIn, editGame, findGame, setBookmark } from "../../common/studies/library";
import type { SavedGame } from "../../common/studies/savedGame";
import {
  addressOf,
  nodeAt,
  pathTo,
  ROOT,
  withMoves,
  type Address,
} from "../../common/studies/tree";
import type { Tree, Viewer } from "../../platform/api/study";
import type { Color } from "../../platform/api/types";
import { tabKeys } from "../../platform/storage/keys";

/** Where this tab is in a game. */
interface Cursor {
  address: Address;
  viewer: Viewer;
  bottom: Color;
}

/** It is made to the whole tree. It gives the new one, and the node to show if that changes. */
type Edit = (tree: Tree, node: number) => Tree | [Tree, number];

/** A game as this tab has it open. */
export interface Session extends Omit<Cursor, "address"> {
  game: SavedGame;
  /** As much as the viewer is shown, which is what nodes are numbered in. */
  tree: Tree;
  isPartial: boolean;
  node: number;
  goTo: (node: number) => void;
  look: (change: Partial<Omit<Cursor, "address">>) => void;
  /** At the current node, unless another is given. */
  edit: (edit: Edit, at?: number) => void;
}

function cursorIn({ id, tree }: SavedGame): Cursor {
  const { node = ROOT, viewer = "referee", bottom = "white" } = bookmarkIn(id) ?? {};
  const address = tree.nodes[node] ? addressOf(tree, node) : [];
  return tabKeys.cursor(id).get() ?? { address, viewer, bottom };
}

/** Finds one tree's node in another version of that tree, and puts it back if it was deleted there. */
function carriedOver(from: Tree, node: number, to: Tree): [Tree, number] {
  if (from === to) return [to, node];
  const nearest = nodeAt(to, addressOf(from, node));
  const missing = pathTo(from, node).slice(pathTo(to, nearest).length);
  return withMoves(
    to,
    nearest,
    missing.flatMap((index) => from.nodes[index] ?? []),
  );
}

export function useSession(opened: SavedGame): Session {
  // It stays on this board even if another tab removes it.
  const latest = useRef(opened);
  const game = (latest.current = labelled(findGame(opened.id) ?? latest.current));
  const { id, tree: whole } = game;
  const [cursor, setCursor] = useState(() => cursorIn(game));
  const { viewer, bottom } = cursor;
  const { tree, origins, isPartial } = useMemo(() => seenBy(viewer, whole), [viewer, whole]);
  const inWhole = (shown: number): number => origins[shown] ?? ROOT;
  const kept = nodeAt(whole, cursor.address);
  // In a line that this view leaves out, the board shows where that begins.
  const path = new Set(pathTo(whole, kept));
  const node = origins.reduce((last, origin, shown) => (path.has(origin) ? shown : last), ROOT);
  useLayoutEffect(() => tabKeys.cursor(id).set(cursor), [id, cursor]);
  useLayoutEffect(
    () => void setBookmark({ id, node: kept, viewer, bottom }),
    [id, kept, viewer, bottom],
  );

  const move = (change: Partial<Cursor>): void => setCursor((old) => ({ ...old, ...change }));
  function edit(change: Edit, at = node): void {
    const attempt = (version: Tree): ReturnType<Edit> =>
      change(...carriedOver(whole, inWhole(at), version));
    const outcome = attempt(latest.current.tree);
    if (Array.isArray(outcome)) move({ address: addressOf(...outcome) });
    editGame(latest.current, (stored) => {
      const changed = attempt(stored.tree);
      return { ...stored, tree: Array.isArray(changed) ? changed[0] : changed };
    });
  }
  const goTo = (target: number): void => move({ address: addressOf(whole, inWhole(target)) });
  return { game, tree, isPartial, node, viewer, bottom, goTo, look: move, edit };
}
