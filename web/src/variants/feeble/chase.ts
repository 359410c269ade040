// chase.txt is what `toothless chase` prints.
import type { PieceType } from "../../platform/api/types";
import printed from "./chase.txt?raw";

/** In how many starts a king catches this piece, such as "88 of 93". */
export function caught(type: PieceType, facing: "away" | "aside"): string {
  const line = printed.split("\n").find((each) => each.startsWith(`${type}:`)) ?? "";
  return new RegExp(`(\\d+ of \\d+)( starts)? facing ${facing}`).exec(line)?.[1] ?? "";
}
