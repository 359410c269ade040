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

export function PrintedRound({ event }: { event: ClubEvent }): JSX.Element {
  const asked = Number(useQuery().get("round"));
  const round = event.rounds[asked - 1] ? asked : event.rounds.length;
  useTitle(`${event.name}, round ${round}`);
  const armies = useArmies(event.variant);
  const [wanted, setWanted] = useState({
    Pairings: true,
    Standings: round > 1,
    Scoresheets: false,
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
        <h1>Print round {round}</h1>
        <p>
          <Link to={`/events/${event.id}`}>Back to the event</Link>.{" "}
          <Link to={`/kit/${event.variant}`}>The kit</Link> has the rules, and the rest that real
          pieces need.
        </p>
        <div class="row sheet-choice">
          {Object.entries(wanted).map(([name, isWanted]) => (
            <Checkbox
              key={name}
              checked={isWanted}
              onChange={(checked) => setWanted({ ...wanted, [name]: checked })}
            >
              {name}
            </Checkbox>
          ))}
          <button
            class="primary"
            disabled={!Object.values(wanted).includes(true)}
            onClick={() => window.print()}
          >
            Print
          </button>
        </div>
      </div>
      {wanted.Pairings && (
        <Sheet title={`${event.name}: round ${round}`} class="event-sheet">
          <p>{termsText(event)}</p>
          <PairingsTable event={event} round={round} />
          <RoundStart event={event} round={round} />
        </Sheet>
      )}
      {wanted.Standings && (
        <Sheet title={`${event.name}: standings`} class="event-sheet">
          <p>
            {progressText(event)}. {tieBreakText(event)}
          </p>
          <StandingsTable event={event} />
          {columns <= MOST_COLUMNS && <Crosstable event={event} />}
        </Sheet>
      )}
      {wanted.Scoresheets &&
        event.rounds[round - 1]?.map(
          ({ white, black }, index) =>
            black !== null && (
              <Scoresheet
                variant={event.variant}
                armies={armies}
                heading={{
                  White: nameOf(white),
                  Black: nameOf(black),
                  Event: event.name,
                  Round: String(round),
                  Board: String(index + 1),
                }}
              />
            ),
        )}
    </div>
  );
}
