import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ClubPage } from "../../common/players/ClubPage";
import { Link } from "../../platform/router";
import { DownloadButton } from "../../ui/DownloadButton";
import { Problem } from "../../ui/Problem";
import { PublicLink } from "../../ui/PublicLink";
import { Crosstable } from "./Crosstable";
import { EntrantControls, Removed } from "./EntrantControls";
import { Entry } from "./Entry";
import { progressText, termsText, type Entrant } from "./event";
import { OrganiserCard } from "./OrganiserCard";
import { Pairings } from "./Pairings";
import { PrintedRound } from "./PrintedRound";
import { Projector } from "./Projector";
import { RoundStart } from "./RoundStart";
import { StandingsTable, tieBreakText } from "./Standings";
import { useEvent, type EventSession } from "./useEvent";

function StandingsCard({ session }: { session: EventSession }): JSX.Element {
  const { event, me, isOrganiser } = session;
  const [isCrossed, setCrossed] = useState(false);
  const hasBegun = event.rounds.length > 0;
  const title = hasBegun ? t`Standings` : t`Entrants`;
  const [removed, setRemoved] = useState<Entrant[]>([]);
  const controls = (entrant: Entrant): JSX.Element => (
    <EntrantControls
      session={session}
      entrant={entrant}
      onWithdrawn={() =>
        setRemoved((old) => [entrant, ...old.filter(({ id }) => id !== entrant.id)])
      }
    />
  );
  return (
    <section class="card stack" aria-label={title}>
      <div class="row heading">
        <h2>{title}</h2>
        {hasBegun && (
          <button aria-pressed={isCrossed} data-once onClick={() => setCrossed(!isCrossed)}>
            <Trans>Crosstable</Trans>
          </button>
        )}
      </div>
      {event.entrants.length === 0 ? (
        <p class="quiet">{t`Nobody has entered yet.`}</p>
      ) : isCrossed ? (
        <Crosstable event={event} />
      ) : (
        <StandingsTable
          event={event}
          hasLinks
          me={me}
          action={isOrganiser ? controls : undefined}
        />
      )}
      {removed.map((entrant) => (
        <Removed key={entrant.id} session={session} entrant={entrant} />
      ))}
      {hasBegun && (
        <>
          <p class="quiet">{tieBreakText(event)}</p>
          <div class="row actions">
            <DownloadButton path={`/events/${event.id}/pgn`} fileName={`event-${event.id}.pgn`}>
              <Trans>Games as PGN</Trans>
            </DownloadButton>
            <DownloadButton path={`/events/${event.id}/csv`} fileName={`event-${event.id}.csv`}>
              <Trans>Standings as CSV</Trans>
            </DownloadButton>
          </div>
        </>
      )}
    </section>
  );
}

export function EventPage({ id, view }: { id: string; view?: string }): JSX.Element {
  const { session, problem } = useEvent(id);
  if (session && view === "projector") return <Projector event={session.event} problem={problem} />;
  if (session?.event.rounds.length && view === "print")
    return <PrintedRound event={session.event} />;
  const event = session?.event;
  return (
    <ClubPage title={event?.name ?? ""}>
      {event && (
        <div>
          <h1>
            <bdi>{event.name}</bdi>
          </h1>
          <p class="quiet">
            {termsText(event)} · {progressText(event)}
          </p>
        </div>
      )}
      <div class="pinned">
        <Problem text={problem} />
      </div>
      {session && event && (
        <div class="event-columns">
          <div class="stack">
            {session.isOrganiser && <OrganiserCard session={session} />}
            <Entry session={session} />
            {event.rounds.length > 0 ? (
              <Pairings session={session} />
            ) : (
              <RoundStart event={event} round={1} />
            )}
          </div>
          <div class="stack">
            <StandingsCard session={session} />
            <section class="card stack" aria-label={t`Share`}>
              <h2>{event.stage === "finished" ? t`Share` : t`Invite players`}</h2>
              <PublicLink label={t`Event link`} page={`/events/${id}`} message={event.name} />
              <p>
                <Link to={`/events/${id}/projector`}>{t`Projector view`}</Link> ·{" "}
                <Link to={`/rules/${event.variant}`}>{t`Rules`}</Link>
                {event.overTheBoard && (
                  <>
                    {" "}
                    · <Link to={`/kit/${event.variant}`}>{t`Printable kit`}</Link>
                  </>
                )}
              </p>
            </section>
          </div>
        </div>
      )}
    </ClubPage>
  );
}
