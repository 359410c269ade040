import type { JSX } from "preact";
import { PlayerName } from "../../common/players/PlayerName";
import { pointsText } from "../../platform/words";
import type { ClubEvent, Entrant } from "./event";

interface Props {
  event: ClubEvent;
  /** Names lead to their players' pages. */
  hasLinks?: boolean;
  me?: Entrant;
  /** The lines to show, counting from 0. */
  slice?: [number, number];
  action?: (entrant: Entrant) => JSX.Element;
}

export function StandingsTable({
  event,
  hasLinks,
  me,
  slice = [0, Infinity],
  action,
}: Props): JSX.Element {
  const hasBegun = event.rounds.length > 0;
  const isSwiss = event.format === "swiss";
  return (
    <table class="figures-table standings">
      <thead>
        <tr>
          <th>#</th>
          <th class="name">Name</th>
          {hasBegun && (
            <>
              <th>
                <abbr title="Points">Pts</abbr>
              </th>
              {isSwiss && (
                <th>
                  <abbr title="Buchholz">Bh</abbr>
                </th>
              )}
              <th>
                <abbr title="Sonneborn-Berger">SB</abbr>
              </th>
            </>
          )}
          {action && <td />}
        </tr>
      </thead>
      <tbody>
        {event.entrants.slice(...slice).map((entrant, index) => (
          <tr key={entrant.id} class={entrant === me ? "own" : undefined}>
            <td>{hasBegun ? entrant.rank : slice[0] + index + 1}</td>
            <td class="name">
              <PlayerName
                id={hasLinks ? entrant.player : null}
                name={entrant.name}
                bot={entrant.bot}
                rating={entrant.rating}
              />
              {entrant.annulled ? (
                <small>left early: no game counts</small>
              ) : (
                entrant.withdrawn && <small>withdrawn</small>
              )}
            </td>
            {hasBegun && (
              <>
                <td>
                  <strong>{pointsText(entrant.points)}</strong>
                </td>
                {isSwiss && <td>{entrant.buchholz}</td>}
                <td>{entrant.sonnebornBerger}</td>
              </>
            )}
            {action && <td>{action(entrant)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function tieBreakText({ format }: ClubEvent): string {
  const buchholz = format === "swiss" ? "Bh, the opponents’ points; then " : "";
  return `Ties are broken by ${buchholz}SB, the points of those beaten and half of those drawn with; then wins.`;
}
