import { plural, t } from "@lingui/macro";
import type { JSX } from "preact";
import { chancesOf } from "../../../common/coach/prospects";
import {
  callText,
  explanationText,
  JUDGEMENT_NAMES,
  threatText,
} from "../../../common/coach/wording";
import { GLYPH_OF } from "../../../common/studies/notes";
import type { ReviewedMove } from "../../../platform/api/study";
import { percentText } from "../../../platform/messages/intl";
import { shownSan } from "../../../platform/messages/notation";
import { other } from "../../../platform/words";
import { momentsOf, turningPoints } from "./findings";
import { MoveButton, moveLabel } from "./MoveButton";
import type { Tour } from "./useTour";

/** Such as "Blunder: 55% to 3%". */
export function verdictText(move: ReviewedMove): string {
  const verdict = JUDGEMENT_NAMES[move.judgement];
  const [before, after] = chancesOf(move).map((chance) => percentText(chance));
  return move.judgement === "sound" ? verdict : t`${verdict}: ${before} to ${after}`;
}

export function BetterButton({ tour, ply }: { tour: Tour; ply: number }): JSX.Element | null {
  const { better = [], why } = tour.review.moves[ply] ?? {};
  if (!better[0]) return null;
  const move = shownSan(better[0].san);
  // What was missed may lie beyond the engine's own line.
  const line = why?.missed && why.line.length > 1 ? why.line : better;
  return <button onClick={() => tour.showLine(ply, line, 1)}>{t`Better: ${move}`}</button>;
}

/** The one thing most worth saying of a move. */
function remarkOn({ why, call, threat, color }: ReviewedMove): string {
  if (why) return explanationText(why);
  if (call) return callText(call);
  return threat ? threatText(threat, other(color)) : "";
}

function Verdict({ tour, move }: { tour: Tour; move: ReviewedMove }): JSX.Element {
  const { ply, review, goTo, showLine } = tour;
  const { why } = move;
  const next = momentsOf(review.moves).find((moment) => moment.ply > ply)?.ply;
  return (
    <>
      <p role="status">
        <strong class={`glyph-${GLYPH_OF[move.judgement]}`}>
          {moveLabel(tour, ply)} · {verdictText(move)}
        </strong>
        <br />
        {remarkOn(move)}
      </p>
      <div class="toolbar main">
        {tour.isInVariation && <button onClick={() => goTo(ply)}>{t`Back to the game`}</button>}
        {!tour.isInVariation && why && !why.missed && why.line.length > 1 && (
          <button onClick={() => showLine(ply, why.line, 2)}>{t`Show why`}</button>
        )}
        <BetterButton tour={tour} ply={ply} />
        <button key="next" class="primary" onClick={() => goTo(next ?? -1)}>
          {next === undefined ? t`Summary` : t`Next`}
        </button>
      </div>
    </>
  );
}

interface Props {
  tour: Tour;
  /** It is the rough review that comes first. */
  isDraft: boolean;
  onLearn?: () => void;
}

function Summary({ tour, isDraft, onLearn }: Props): JSX.Element {
  const { moves, accuracy } = tour.review;
  const [white, black] = [accuracy?.white, accuracy?.black].map((it) =>
    typeof it === "number" ? percentText(it / 100) : "–",
  );
  const points = turningPoints(moves);
  return (
    <>
      <p role="status">
        <strong>{t`Accuracy: White ${white}, Black ${black}`}</strong>
        <br />
        {points.length > 0
          ? plural(points.length, {
              one: "The game turned on this move.",
              other: "The game turned on these moves.",
            })
          : t`No move turned the game.`}{" "}
        {isDraft && <span class="quiet">{t`Checking…`}</span>}
      </p>
      <div class="toolbar" role="group" aria-label={t`Turning points`}>
        {points.map((ply) => (
          <MoveButton tour={tour} ply={ply} />
        ))}
      </div>
      <div class="toolbar main">
        <button disabled={!onLearn} onClick={onLearn}>
          {t`Learn from your mistakes`}
        </button>
        <button key="next" class="primary" onClick={() => tour.goTo(momentsOf(moves)[0]?.ply ?? 0)}>
          {t`Next`}
        </button>
      </div>
    </>
  );
}

/** What the review says of the board: at the start its summary, and then each move's verdict. */
export function Guide(props: Props): JSX.Element {
  const move = props.tour.review.moves[props.tour.ply];
  return (
    <section class="card stack coach-card" aria-label={move ? t`Verdict` : t`Summary`}>
      {move ? <Verdict tour={props.tour} move={move} /> : <Summary {...props} />}
    </section>
  );
}
