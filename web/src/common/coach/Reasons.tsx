import { t } from "@lingui/macro";
import type { JSX } from "preact";
import type { Piece, Square } from "../../platform/api/types";
import { listText, numberText } from "../../platform/messages/intl";
import { MARKS } from "../../variants/feint/marks";

interface Props {
  /** The player's own, but for the king. */
  pieces: Piece[];
  marks: Square[];
  /** How many pawns the quota demands, if there is one. */
  leastPawns?: number;
}

/** Why the engine suggested this marking. */
export function Reasons({ pieces, marks, leastPawns }: Props): JSX.Element {
  const [queen, rook, bishop, knight, pawn] = (
    ["queen", "rook", "bishop", "knight", "pawn"] as const
  ).map((type) => numberText(MARKS[type].pawns, 1));
  const pawns = pieces.filter(({ type, square }) => type === "pawn" && marks.includes(square));
  const bluffers = pieces.filter(({ type, square }) => type !== "pawn" && !marks.includes(square));
  const squares = listText(bluffers.map(({ square }) => square).sort());
  return (
    <section class="stack tight" aria-label={t`Why these marks`}>
      <p>
        {t`Counted in pawns, a mark adds ${queen} to a queen, ${rook} to a rook, ${bishop} to a bishop and ${knight} to a knight, but only ${pawn} to a pawn.`}{" "}
        {pawns.length === leastPawns && t`So this marks no more pawns than the rules demand.`}
      </p>
      <p>
        {bluffers.length > 0 && t`Your best bluffs start from ${squares}.`}{" "}
        {t`Each suggestion is drawn afresh, since a marking that can be guessed is no secret.`}
      </p>
    </section>
  );
}
