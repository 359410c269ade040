import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { resultsOf, traitsOf } from "../../platform/api/traits";
import type { ByColor, Piece, Variant } from "../../platform/api/types";
import { colorName } from "../../platform/names";
import { COLORS, resultText } from "../../platform/words";
import { variantTitle } from "../wording";
import { Army } from "./Army";
import { Blank, Sheet } from "./Sheet";

const COLUMNS = 3;

/** What heads a scoresheet. Each is the name of a PGN tag, and its label. */
/* eslint-disable toothless/bare-strings -- a tag’s name is English */
export const HEADINGS = [
  ["White", t`White`],
  ["Black", t`Black`],
  ["Event", t`Event`],
  ["Round", t`Round`],
  ["Board", t`Board`],
] as const;
/* eslint-enable toothless/bare-strings */
export type Heading = Partial<Record<(typeof HEADINGS)[number][0], string>>;

export function notationHint(variant: Variant): string {
  const { hasMarks, hasFacings } = traitsOf(variant);
  if (hasMarks)
    return t`After an attempt, write the attacker’s status and then the target’s: Nxd5:mu is a marked knight taking an unmarked piece.`;
  if (hasFacings)
    return t`Write a turn as the piece, its square and its new facing: Nb1=NE. North is towards Black, for both players.`;
  return t`Write moves in algebraic notation, such as Nc3.`;
}

function MoveColumn(props: { first: number; rows: number; countsTurns: boolean }): JSX.Element {
  const cells = COLORS.length * (props.countsTurns ? 2 : 1);
  return (
    <table class={props.countsTurns ? "counts-turns" : undefined}>
      <thead>
        <tr>
          <td />
          {COLORS.map((side) => (
            <>
              <th>{colorName(side)}</th>
              {props.countsTurns && <th>{t({ message: "T", context: "turns in a row" })}</th>}
            </>
          ))}
        </tr>
      </thead>
      <tbody>
        {Array.from({ length: props.rows }, (_, row) => (
          <tr>
            <th>{props.first + row}</th>
            {Array.from({ length: cells }, () => (
              <td />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Scoresheet(props: {
  variant: Variant;
  armies: ByColor<Piece[]>;
  heading?: Heading;
}): JSX.Element {
  const { variant, armies, heading = {} } = props;
  const traits = traitsOf(variant);
  const rows = traits.hasMarks ? 24 : 30;
  const mostTurns = traits.mostTurnsInARow;
  const countsTurns = mostTurns !== null;
  const title = variantTitle(variant);
  return (
    <Sheet title={t`${title} scoresheet`} class="scoresheet">
      <div class="blanks">
        {HEADINGS.map(([name, label]) => (
          <Blank label={label} value={heading[name]} />
        ))}
        <Blank label={t`Date`} />
      </div>
      <div class="move-columns">
        {Array.from({ length: COLUMNS }, (_, column) => (
          <MoveColumn first={column * rows + 1} rows={rows} countsTurns={countsTurns} />
        ))}
      </div>
      <p>
        {notationHint(variant)}{" "}
        {countsTurns &&
          t`Under T, count the player’s turns in a row: after ${mostTurns}, they must step.`}
        {traits.hasMarks && t`When the game is over, and not before, tick the marked pieces below.`}
      </p>
      {traits.hasMarks && (
        <div class="halves">
          {COLORS.map((side) => (
            <Army pieces={armies[side]} />
          ))}
        </div>
      )}
      <div class="signatures">
        <p class="row">
          {resultsOf(variant).map((result) => (
            <span>
              <span class="box" /> {resultText(result)}
            </span>
          ))}
        </p>
        <Blank label={t`Signed, White`} />
        <Blank label={t`Signed, Black`} />
      </div>
    </Sheet>
  );
}
