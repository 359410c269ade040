import type { JSX } from "preact";
import { glyphOf } from "../../../common/studies/comments";
import { GLYPH_OF } from "../../../common/studies/notes";
import { moveNumber } from "../../../common/studies/tree";
import { shownSan } from "../../../platform/messages/notation";
import type { Tour } from "./useTour";

/** Such as "12… Nf6". */
export function moveLabel({ fen, review }: Tour, ply: number): string {
  return `${moveNumber(fen, ply)} ${shownSan(review.moves[ply]?.san ?? "")}`;
}

/** Goes to the move at this ply. */
export function MoveButton({ tour, ply }: { tour: Tour; ply: number }): JSX.Element {
  const glyph = GLYPH_OF[tour.review.moves[ply]?.judgement ?? "sound"];
  return (
    <button class={`glyph-${glyph}`} aria-current={ply === tour.ply} onClick={() => tour.goTo(ply)}>
      {moveLabel(tour, ply)}
      {glyph > 0 && glyphOf(glyph)}
    </button>
  );
}
