import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Link, useTitle } from "../../platform/router";
import { usePublicAddress } from "../../platform/usePublicAddress";
import { QrCode } from "../../ui/QrCode";
import { progressText, type ClubEvent } from "./event";
import { PairingsTable } from "./Pairings";
import { RoundStart } from "./RoundStart";
import { StandingsTable } from "./Standings";

const LINES = 12;
const PAGE_MS = 10_000;

/** For a room to read. It has no controls, and long lists turn their own pages. */
export function Projector({ event, problem }: { event: ClubEvent; problem: string }): JSX.Element {
  useTitle(event.name);
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((count) => count + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  function pageOf(count: number): [number, number] {
    const first = LINES * (turns % Math.max(Math.ceil(count / LINES), 1));
    return [first, first + LINES];
  }
  const address = usePublicAddress(`/events/${event.id}`);
  const boards = event.rounds.at(-1);
  return (
    <div class="projector">
      <h1>
        <Link to={`/events/${event.id}`}>
          <bdi>{event.name}</bdi>
        </Link>
        <span>{problem || progressText(event)}</span>
      </h1>
      {boards ? (
        <div class="stack">
          <PairingsTable event={event} round={event.rounds.length} slice={pageOf(boards.length)} />
          {event.overTheBoard && <RoundStart event={event} round={event.rounds.length} />}
        </div>
      ) : (
        <div class="stack">
          {address && <QrCode label={t`QR code of this event`} text={address} />}
          <p class="address">{address}</p>
        </div>
      )}
      <StandingsTable event={event} slice={pageOf(event.entrants.length)} />
    </div>
  );
}
