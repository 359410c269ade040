import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Link, useQuery, useTitle } from "../../platform/router";
import { nameText } from "../../platform/words";
import { Checkbox } from "../../ui/Checkbox";
import { Scoresheet } from "../../variants/paper/Scoresheet";
import { Sheet } from "../../variants/paper/Sheet";
import { useArmies } from "../../variants/paper/useArmies";
import { Crosstable } from "./Crosstable";
import { entrantsById, progressText, termsText, type ClubEvent } from "./event";
import { PairingsTable } from "./Pairings";
import { RoundStart } from "./RoundStart";
import { StandingsTable, tieBreakText } from "./Standings";

/** More would not fit across the paper. */
const MOST_COLUMNS = 20;
const PARTS = { pairings: t`Pairings`, standings: t`Standings`, scoresheets: t`Scoresheets` };

export function PrintedRound({ event }: { event: ClubEvent }): JSX.Element {
  const asked = Number(useQuery().get("round"));
  const round = event.rounds[asked - 1] ? asked : event.rounds.length;
  const { name } = event;
  useTitle(t`${name}, round ${round}`);
  const armies = useArmies(event.variant);
  const [wanted, setWanted] = useState({
    pairings: true,
    standings: round > 1,
    scoresheets: false,
  });
  const entrants = entrantsById(event);
  function nameOf(id: number): string | undefined {
    const entrant = entrants.get(id);
    return entrant && nameText(entrant);
  }
  const columns = event.format === "swiss" ? 2 * event.rounds.length : event.entrants.length;
  return (
    <div class="page papers">
      <div class="stack unprinted">
        <h1>
          <Trans>Print round {round}</Trans>
        </h1>
        <p>
          <Trans>
            <Link to={`/events/${event.id}`}>Back to the event</Link>.{" "}
            <Link to={`/kit/${event.variant}`}>The kit</Link> has the rules, and the rest that real
            pieces need.
          </Trans>
        </p>
        <div class="row sheet-choice">
          {(Object.keys(PARTS) as (keyof typeof PARTS)[]).map((part) => (
            <Checkbox
              key={part}
              checked={wanted[part]}
              onChange={(checked) => setWanted({ ...wanted, [part]: checked })}
            >
              {PARTS[part]}
            </Checkbox>
          ))}
          <button
            class="primary"
            disabled={!Object.values(wanted).includes(true)}
            onClick={() => window.print()}
          >
            <Trans>Print</Trans>
          </button>
        </div>
      </div>
      {wanted.pairings && (
        <Sheet title={t`${name}: round ${round}`} class="event-sheet">
          <p>{termsText(event)}</p>
          <PairingsTable event={event} round={round} />
          <RoundStart event={event} round={round} />
        </Sheet>
      )}
      {wanted.standings && (
        <Sheet title={t`${name}: standings`} class="event-sheet">
          <p>
            {progressText(event)}. {tieBreakText(event)}
          </p>
          <StandingsTable event={event} />
          {columns <= MOST_COLUMNS && <Crosstable event={event} />}
        </Sheet>
      )}
      {wanted.scoresheets &&
        event.rounds[round - 1]?.map(
          ({ white, black }, index) =>
            black !== null && (
              <Scoresheet
                variant={event.variant}
                armies={armies}
                heading={{
                  White: nameOf(white),
                  Black: nameOf(black),
                  Event: name,
                  Round: String(round),
                  Board: String(index + 1),
                }}
              />
            ),
        )}
    </div>
  );
}
