import { askForFile } from "../../platform/api/client";
import type { Tree, Viewer } from "../../platform/api/study";
import { withReview } from "./annotation";
import { labelled, seenBy, withKnowersWritten } from "./knowledge";
import { withNotesMerged } from "./notes";
import { reviewOf, type SavedGame } from "./savedGame";
import { describesStart } from "./tags";
import { childrenOf, filtered, ROOT } from "./tree";
import { hidesMarks, startAsSeen } from "./views";

/** PGN has no variation after a line's last move, so that move is given again to begin one. */
export function withEndsRepeated(tree: Tree): Tree {
  const nodes: Tree["nodes"] = [];
  const [places, repeats] = [new Map<number, number>(), new Map<number, number>()];
  for (const [index, { san, nags, before, comment, knownTo, ...rest }] of tree.nodes.entries()) {
    let parent = places.get(rest.parent) ?? ROOT;
    const last = nodes[parent];
    if (last && tree.nodes[childrenOf(tree, rest.parent)[0] ?? index]?.isPastEnd) {
      const repeat = { parent: last.parent, san: last.san, knownTo: last.knownTo };
      parent = repeats.get(rest.parent) ?? nodes.push(repeat) - 1;
      repeats.set(rest.parent, parent);
    }
    places.set(index, nodes.push({ parent, san, nags, before, comment, knownTo }) - 1);
  }
  return { ...tree, nodes };
}

/** A PGN game has one set of marks, so lines that suppose others make games of their own. */
async function splitByStart(tree: Tree, viewer: Viewer): Promise<Tree[]> {
  const seen = (fen: string): Promise<string> => startAsSeen(tree.variant, fen, viewer);
  const first = await seen(tree.fen);
  const starts: string[] = [];
  for (const { parent, start } of tree.nodes)
    starts.push(start === undefined ? (starts[parent] ?? first) : await seen(start));
  return [...new Set([first, ...starts])].map((fen) => {
    const kept = starts.map((start) => start === fen);
    for (let node = kept.length - 1; node >= 0; node--)
      if (kept[node]) kept[tree.nodes[node]?.parent ?? ROOT] = true;
    const tags = tree.tags.filter(({ name }) => fen === tree.fen || !describesStart(name));
    return filtered({ ...tree, fen, tags }, (node) => kept[node] === true);
  });
}

/** What the viewer is shown. A review knows both sides' marks, so only the full view has it. */
export function sharedTree(game: SavedGame, viewer: Viewer): Tree {
  const review = hidesMarks(game.tree.variant, viewer) ? undefined : reviewOf(game);
  const seen = withNotesMerged(seenBy(viewer, labelled(game).tree).tree);
  return review ? withReview(seen, review) : seen;
}

export async function pgnOf(games: SavedGame[], viewer: Viewer = "referee"): Promise<Blob> {
  const parts = [];
  for (const game of games) {
    for (const tree of await splitByStart(sharedTree(game, viewer), viewer))
      parts.push(await askForFile("/study/export", withKnowersWritten(withEndsRepeated(tree))));
  }
  return new Blob(parts, { type: "application/x-chess-pgn" });
}
