import type { JSX } from "preact";
import { withoutSuffix, type Dilemma, type Prospect } from "../../platform/api/study";
import { useWhile } from "../../platform/useWhile";
import { percent } from "../../platform/words";
import "../../styles/coach.css";
import { Clues } from "./Clues";
import { chanceAt, gradeOf, isBluffers } from "./prospects";

const points = (share: number): number => Math.round(100 * share);
const nameOf = ({ san }: Prospect): string => withoutSuffix(san);

function breakEvenText({ choices: [first, second], breakEven }: Dilemma): string {
  if (!first || !second || breakEven === null) return "The same move is best either way.";
  const [below, above] = (
    first.ifUnmarked > second.ifUnmarked ? [first, second] : [second, first]
  ).map(nameOf);
  return `They break even at ${percent(breakEven)}%: ${below} is better below that, and ${above} above.`;
}

function Verdict(props: { dilemma: Dilemma; chosen: Prospect; marked?: boolean }): JSX.Element {
  const { dilemma, chosen } = props;
  const marked = isBluffers(dilemma) ? undefined : props.marked;
  const { loss, luck } = gradeOf(dilemma, chosen, marked);
  return (
    <p class="grade">
      <strong>
        {points(loss) <= 2
          ? `By what could be known, ${nameOf(chosen)} was right.`
          : `By what could be known, ${nameOf(chosen)} gave up ${points(loss)} points.`}
      </strong>{" "}
      {luck !== undefined &&
        `It was ${marked ? "marked" : "unmarked"}. Luck: ${luck < 0 ? "−" : "+"}${points(Math.abs(luck))}.`}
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
  const { piece, choices, breakEven } = dilemma;
  const isOwn = isBluffers(dilemma);
  const chosen = choices.find(({ move }) => move === withoutSuffix(played ?? ""));
  const engines = percent((chosen ?? choices[0] ?? dilemma).belief);
  const [tried, setTried] = useWhile(JSON.stringify(dilemma), engines);
  const best = Math.max(...choices.map((choice) => chanceAt(choice, tried / 100)));
  return (
    <section class="card stack decision" aria-label="The decision">
      <h3>
        {isOwn
          ? `Will the ${piece.type} on ${piece.square} be believed?`
          : `Is the ${piece.type} on ${piece.square} marked?`}
      </h3>
      <table>
        <tr>
          <th scope="col">Winning chances</th>
          <th scope="col">{isOwn ? "If believed" : "If marked"}</th>
          <th scope="col">If not</th>
          <th scope="col">At {tried}%</th>
        </tr>
        {choices.map((choice) => (
          <tr class={chanceAt(choice, tried / 100) === best ? "best" : ""}>
            <th scope="row">
              {onPick ? (
                <button onClick={() => onPick(choice)}>{nameOf(choice)}</button>
              ) : (
                nameOf(choice)
              )}
              {choice === chosen && <span class="quiet"> played</span>}
            </th>
            {[1, 0, tried / 100].map((belief) => (
              <td>{points(chanceAt(choice, belief))}%</td>
            ))}
          </tr>
        ))}
      </table>
      <label class="belief">
        {isOwn ? "Their belief" : "Your belief"}
        <span class="track">
          {breakEven !== null && <i style={{ "--at": breakEven }} />}
          <input
            type="range"
            min={0}
            max={100}
            value={tried}
            aria-valuetext={`${tried}%`}
            onInput={(event) => setTried(event.currentTarget.valueAsNumber)}
          />
        </span>
      </label>
      <p>{breakEvenText(dilemma)}</p>
      {chosen && <Verdict dilemma={dilemma} chosen={chosen} marked={marked} />}
      <Clues suspicion={dilemma} onPly={onPly} />
    </section>
  );
}
