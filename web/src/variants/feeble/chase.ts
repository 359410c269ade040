// chase.txt is what `toothless chase` prints.
import { t } from "@lingui/macro";
import type { PieceType } from "../../platform/api/types";
import printed from "./chase.txt?raw";

/** In how many starts a king catches this piece, such as "88 of 93". */
export function caught(type: PieceType, facing: "away" | "aside"): string {
  const line = printed.split("\n").find((each) => each.startsWith(`${type}:`)) ?? "";
  const [away, aside] = line.matchAll(/(\d+) of (\d+)/g);
  const [, catches = "", starts = ""] = (facing === "away" ? away : aside) ?? [];
  return t`${catches} of ${starts}`;
}
