import type { Remark, ShownGame } from "../../common/embedding/address";
import { withoutData } from "../../common/studies/comments";
import { sharedTree } from "../../common/studies/exporting";
import { titleOf } from "../../common/studies/tags";
import {
  commentAt,
  lastMainNode,
  lineThrough,
  movesOf,
  pathTo,
  ROOT,
  startOf,
} from "../../common/studies/tree";
import { startAsSeen } from "../../common/studies/views";
import type { Session } from "./useSession";

/** The line on the board, to its end, with only what the chosen view knows. */
export async function shownGameOf({ game, node, viewer, bottom }: Session): Promise<ShownGame> {
  const tree = sharedTree(game, viewer);
  const line = lineThrough(tree, node);
  const last = line.at(-1) ?? ROOT;
  const remarks = [ROOT, ...line].map((index, ply): Remark => {
    const beforeNext = tree.nodes[line[ply] ?? ROOT]?.before ?? "";
    const comment = withoutData(`${commentAt(tree, index)} ${beforeNext}`);
    return { comment, nags: tree.nodes[index]?.nags ?? [] };
  });
  return {
    variant: tree.variant,
    fen: await startAsSeen(tree.variant, startOf(tree, last), viewer),
    moves: movesOf(tree, line),
    viewer,
    keepSecrets: true,
    bottom,
    ply: pathTo(tree, node).length,
    title: titleOf(tree),
    result: last === lastMainNode(tree) ? tree.result : "*",
    remarks,
  };
}
