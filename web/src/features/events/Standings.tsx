import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { PlayerName } from "../../common/players/PlayerName";
import { numberText } from "../../platform/messages/intl";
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
          <th class="name">{t`Name`}</th>
          {hasBegun && (
            <>
              <th>
                <abbr title={t`Points`}>{t`Pts`}</abbr>
              </th>
              {isSwiss && (
                <th>
                  <abbr title={t`Buchholz`}>{t`Bh`}</abbr>
                </th>
              )}
              <th>
                <abbr title={t`Sonneborn-Berger`}>{t`SB`}</abbr>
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
                <small>{t`left early: no game counts`}</small>
              ) : (
                entrant.withdrawn && <small>{t`withdrawn`}</small>
              )}
            </td>
            {hasBegun && (
              <>
                <td>
                  <strong>{pointsText(entrant.points)}</strong>
                </td>
                {isSwiss && <td>{numberText(entrant.buchholz)}</td>}
                <td>{numberText(entrant.sonnebornBerger)}</td>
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
  return format === "swiss"
    ? t`Ties are broken by Bh, the opponents’ points; then SB, the points of those beaten and half of those drawn with; then wins.`
    : t`Ties are broken by SB, the points of those beaten and half of those drawn with; then wins.`;
}
