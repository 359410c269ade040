import { t } from "@lingui/macro";
import type { JSX } from "preact";
import type { Summary } from "../../platform/api/types";
import { BOARD_SETS, type BoardSet } from "../../platform/appearance";
import { Choice } from "../Choice";
import { MiniBoard } from "./MiniBoard";

const NAMES: Record<BoardSet, string> = {
  brown: t`Brown`,
  green: t`Green`,
  blue: t`Blue`,
  grey: t`Grey`,
  contrast: t`High contrast`,
};

const SAMPLE: Summary["board"] = {
  size: 2,
  pieces: [
    { square: "a1", color: "white", type: "queen", facing: "n" },
    { square: "b2", color: "black", type: "pawn" },
  ],
};

export function BoardSetChoice(props: {
  chosen: BoardSet;
  onChoose: (set: BoardSet) => void;
}): JSX.Element {
  return (
    <Choice
      {...props}
      legend={t`Board`}
      class="segments board-sets"
      values={BOARD_SETS}
      label={(set) => (
        <>
          <MiniBoard board={SAMPLE} set={set} />
          {NAMES[set]}
        </>
      )}
    />
  );
}
