import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Retry } from "../../../common/coach/Retry";
import { explanationText } from "../../../common/coach/wording";
import type { GameReview, Place } from "../../../platform/api/study";
import type { Color } from "../../../platform/api/types";
import { mistakesOf } from "./findings";

interface Props {
  /** The whole game. */
  game: Omit<Place, "viewer">;
  review: GameReview;
  side: Color;
  onClose: () => void;
}

/** One side's mistakes, each to be tried again. */
export function Learn({ game, review, side, onClose }: Props): JSX.Element | null {
  const [passed, setPassed] = useState(0);
  const [clean, setClean] = useState(0);
  useEffect(() => scrollTo(0, 0), [passed]);
  const plies = mistakesOf(review.moves, side);
  const ply = plies[passed] ?? -1;
  const move = review.moves[ply];
  if (!move?.better[0]) return null;
  const [number, total] = [passed + 1, plies.length];
  const isLast = number === total;
  return (
    <Retry
      key={ply}
      place={{ ...game, moves: game.moves.slice(0, ply) }}
      played={move.san}
      better={move.better[0].move}
      bottom={side}
      lesson={move.why ? explanationText(move.why) : undefined}
      onResult={(isClean) => setClean(clean + Number(isClean))}
      onNext={isLast ? onClose : () => setPassed(number)}
      nextLabel={isLast ? t`Finish` : undefined}
    >
      <section class="card stack">
        <h1>{t`Learn from your mistakes`}</h1>
        <p>
          {t`Mistake ${number} of ${total}`}
          <small>{t`Found at the first try: ${clean}`}</small>
        </p>
        <button onClick={onClose}>{t`Back to the review`}</button>
      </section>
    </Retry>
  );
}
