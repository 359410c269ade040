import { plural, t } from "@lingui/macro";
import type { JSX } from "preact";
import { withoutSuffix, type Dilemma, type Prospect } from "../../platform/api/study";
import { percentText } from "../../platform/messages/intl";
import { pieceName } from "../../platform/names";
import { useWhile } from "../../platform/useWhile";
import { percent } from "../../platform/words";
import "../../styles/coach.css";
import { oddsText } from "../../ui/board/OddsNote";
import { Clues } from "./Clues";
import { breakEvenOf, chanceAt, gradeOf, isBluffers, type Crossing } from "./prospects";
import { offeredText } from "./wording";

/** In points of winning chances. Less than this is within the search's error. */
const LEAST_LOSS = 3;

function questionOf(dilemma: Dilemma): string {
  const [piece, square] = [pieceName(dilemma.piece.type), dilemma.piece.square];
  return isBluffers(dilemma)
    ? t`Will the ${piece} on ${square} be believed?`
    : t`Is the ${piece} on ${square} marked?`;
}

function breakEvenText(crossing: Crossing | undefined): string {
  if (!crossing) return t`The best move is much the same either way.`;
  const odds = oddsText(crossing.odds);
  const [below, above] = [offeredText(crossing.below.san), offeredText(crossing.above.san)];
  return t`They break even at ${odds}: ${below} is better below that, and ${above} above.`;
}

function luckText(marked: boolean, luck: number): string {
  const status = marked ? t`It was marked.` : t`It was unmarked.`;
  const points = Math.round(100 * Math.abs(luck));
  if (points < LEAST_LOSS) return `${status} ${t`Luck played no part.`}`;
  const effect =
    luck > 0
      ? plural(points, { one: "Luck added # point.", other: "Luck added # points." })
      : plural(points, { one: "Luck took # point.", other: "Luck took # points." });
  return `${status} ${effect}`;
}

function Verdict(props: { dilemma: Dilemma; chosen: Prospect; marked?: boolean }): JSX.Element {
  const { dilemma, chosen } = props;
  const marked = isBluffers(dilemma) ? undefined : props.marked;
  const { loss, luck } = gradeOf(dilemma, chosen, marked);
  const [move, points] = [offeredText(chosen.san), Math.round(100 * loss)];
  return (
    <p class="grade">
      <strong>
        {points < LEAST_LOSS
          ? t`By what could be known, ${move} was right.`
          : plural(points, {
              one: `By what could be known, ${move} gave up # point.`,
              other: `By what could be known, ${move} gave up # points.`,
            })}
      </strong>{" "}
      {marked !== undefined && luck !== undefined && luckText(marked, luck)}
    </p>
  );
}

interface Props {
  dilemma: Dilemma;
  /** The choice that was made, in coordinates. It is graded. */
  played?: string;
  /** The truth, for a viewer who may know it. It shows the luck of the choice that was made. */
  marked?: boolean;
  onPick?: (choice: Prospect) => void;
  /** Shows the position after this many moves. */
  onPly?: (ply: number) => void;
}

/** A choice that turns on a secret piece: what each move is worth in either case, and the odds. */
export function DecisionCard({ dilemma, played, marked, onPick, onPly }: Props): JSX.Element {
  const { choices } = dilemma;
  const isOwn = isBluffers(dilemma);
  const chosen = choices.find(({ move }) => move === withoutSuffix(played ?? ""));
  const engines = percent((chosen ?? choices[0] ?? dilemma).belief);
  const [tried, setTried] = useWhile(JSON.stringify(dilemma), engines);
  const best = Math.max(...choices.map((choice) => chanceAt(choice, tried / 100)));
  const crossing = breakEvenOf(dilemma, chosen);
  const odds = percentText(tried / 100);
  return (
    <section class="card stack decision" aria-label={t`The decision`}>
      <h3>{questionOf(dilemma)}</h3>
      <table>
        <tr>
          <th scope="col">{t`Winning chances`}</th>
          <th scope="col">{isOwn ? t`If believed` : t`If marked`}</th>
          <th scope="col">{t`If not`}</th>
          <th scope="col">{t`At ${odds}`}</th>
        </tr>
        {choices.map((choice) => (
          <tr class={chanceAt(choice, tried / 100) === best ? "best" : ""}>
            <th scope="row">
              {onPick ? (
                <button onClick={() => onPick(choice)}>{offeredText(choice.san)}</button>
              ) : (
                offeredText(choice.san)
              )}
              {choice === chosen && <span class="quiet"> {t`(played)`}</span>}
            </th>
            {[1, 0, tried / 100].map((belief) => (
              <td>{percentText(chanceAt(choice, belief))}</td>
            ))}
          </tr>
        ))}
      </table>
      <label class="belief">
        {isOwn ? t`Their belief` : t`Your belief`}
        <span class="track">
          {crossing && <i style={{ "--at": crossing.odds }} />}
          <input
            type="range"
            min={0}
            max={100}
            value={tried}
            aria-valuetext={odds}
            onInput={(event) => setTried(event.currentTarget.valueAsNumber)}
          />
        </span>
      </label>
      <p>{breakEvenText(crossing)}</p>
      {chosen && <Verdict dilemma={dilemma} chosen={chosen} marked={marked} />}
      <Clues suspicion={dilemma} onPly={onPly} />
    </section>
  );
}
