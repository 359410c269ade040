import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { PlayerName } from "../../common/players/PlayerName";
import type { Color } from "../../platform/api/types";
import { COLORS, other, pointsText } from "../../platform/words";
import { markText, type ClubEvent } from "./event";

/** Such as 7w1: the opponent’s line, the player’s side, and the score. */
function gameCell(line: number, color: Color, score: string): string {
  return color === "white"
    ? t({ message: `${line}w${score}`, comment: "In a crosstable: w is for White" })
    : t({ message: `${line}b${score}`, comment: "In a crosstable: b is for Black" });
}

const roundHeading = (round: number): string =>
  t({ message: `R${round}`, comment: "R is for round" });

/** A round robin has a column for each opponent. A Swiss has one for each round. */
export function Crosstable({ event }: { event: ClubEvent }): JSX.Element {
  const isGrid = event.format === "round-robin";
  const lines = new Map(event.entrants.map(({ id }, index) => [id, index]));
  const columns = isGrid ? event.entrants.length : event.rounds.length;
  const cells = event.entrants.map(() => Array<string>(columns).fill(""));
  event.rounds.forEach((boards, round) => {
    for (const pairing of boards) {
      for (const color of COLORS) {
        const row = cells[lines.get(pairing[color] ?? 0) ?? -1];
        const opponent = lines.get(pairing[other(color)] ?? 0);
        if (!row) continue;
        const mark = markText(pairing, color);
        if (!isGrid)
          row[round] = opponent === undefined ? t`bye` : gameCell(opponent + 1, color, mark);
        else if (opponent !== undefined) row[opponent] = mark;
      }
    }
  });
  return (
    <div class="scrolling" role="region" aria-label={t`Crosstable`} tabIndex={0}>
      <table class="figures-table crosstable">
        <thead>
          <tr>
            <th>#</th>
            <th class="name">{t`Name`}</th>
            {Array.from({ length: columns }, (_, index) => (
              <th>{isGrid ? index + 1 : roundHeading(index + 1)}</th>
            ))}
            <th>{t`Pts`}</th>
          </tr>
        </thead>
        <tbody>
          {event.entrants.map(({ id, name, bot, points }, line) => (
            <tr key={id}>
              <td>{line + 1}</td>
              <td class="name">
                <PlayerName name={name} bot={bot} />
              </td>
              {cells[line]?.map((cell, column) => (
                <td class={isGrid && column === line ? "self" : undefined}>{cell}</td>
              ))}
              <td>
                <strong>{pointsText(points)}</strong>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
