import type { JSX } from "preact";
import { PlayerName } from "../../common/players/PlayerName";
import { COLORS, other, pointsText } from "../../platform/words";
import { markText, type ClubEvent } from "./event";

/** A round robin has a column for each opponent. A Swiss has one for each round, such as 7w1. */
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
          row[round] = opponent === undefined ? "bye" : `${opponent + 1}${color[0]}${mark}`;
        else if (opponent !== undefined) row[opponent] = mark;
      }
    }
  });
  return (
    <div class="scrolling" role="region" aria-label="Crosstable" tabIndex={0}>
      <table class="figures-table crosstable">
        <thead>
          <tr>
            <th>#</th>
            <th class="name">Name</th>
            {Array.from({ length: columns }, (_, index) => (
              <th>
                {isGrid ? "" : "R"}
                {index + 1}
              </th>
            ))}
            <th>Pts</th>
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
