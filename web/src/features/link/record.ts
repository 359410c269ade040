import type { PublicPosition } from "../../common/links/publicRecord";
import { concessionBy, hasMarks, openedPosition } from "../../common/links/referee";
import { authorOf, markingOf, type Transcript } from "../../common/links/transcript";
import { treeFrom } from "../../common/studies/tree";
import type { Tree } from "../../platform/api/study";
import { other, sentence } from "../../platform/words";

function dateTag(milliseconds: number): string {
  const date = new Date(milliseconds);
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join(".");
}

/* eslint-disable toothless/bare-strings -- PGN is in English */
export function treeOf(
  { variant, startFen, history, result, reason }: PublicPosition,
  began?: number,
): Tree {
  const tags = [{ name: "Event", value: "Game by link" }];
  if (began) tags.push({ name: "Date", value: dateTag(began) });
  if (reason === "timeout" && result !== "*")
    tags.push({ name: "Termination", value: "time forfeit" });
  return { ...treeFrom(variant, startFen, history), tags, result };
}
/* eslint-enable toothless/bare-strings */

/**
 * A finished game, for analysis and PGN, or undefined if it is not finished. Its last link is enough,
 * but only a seat knows when it `began`.
 */
export async function recordOf(game: Transcript, began?: number): Promise<Tree | undefined> {
  const { host, turns } = game;
  if (hasMarks(game) && !(markingOf(game, host) && markingOf(game, other(host)))) return undefined;
  const last = await openedPosition(game);
  const conceded = turns.findIndex(({ concedes }) => concedes);
  const concession =
    last.result === "*" && conceded >= 0
      ? concessionBy(authorOf(game, conceded), turns[conceded]?.concedes)
      : undefined;
  const { result } = concession ?? last;
  if (result === "*") return undefined;
  const tree = treeOf({ ...last, ...concession }, began);
  // The moves alone do not say why such a game ended.
  const end = tree.nodes.at(-1) ?? tree;
  if (concession) end.comment = sentence(concession.ending);
  return tree;
}
