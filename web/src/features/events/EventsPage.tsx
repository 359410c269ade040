import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ClubPage } from "../../common/players/ClubPage";
import { forgetToken, useTokens } from "../../common/players/organiser";
import { ask, isTransient } from "../../platform/api/client";
import { dateText } from "../../platform/messages/intl";
import { Link } from "../../platform/router";
import { BY_KEY, useAccount } from "../../platform/storage/account";
import { useRequest } from "../../platform/useRequest";

import { Problem } from "../../ui/Problem";
import { termsText, type EventTerms } from "./event";
import { NewEventForm } from "./NewEventForm";

const REFRESH_MS = 5000;
const MOST_ORGANISED = 20;
const STAGE_NAMES = {
  open: t({ message: "Open", context: "state" }),
  running: t`Running`,
  finished: t`Finished`,
};

function EventList({ title, events }: { title: string; events: EventTerms[] }): JSX.Element {
  return (
    <section class="card stack" aria-label={title}>
      <h2>{title}</h2>
      {events.length === 0 && <p class="quiet">{t`There are none yet.`}</p>}
      <ul>
        {events.map((event) => (
          <li key={event.id}>
            <Link to={`/events/${event.id}`} class="entry">
              <span>
                <strong>
                  <bdi>{event.name}</bdi>
                </strong>
                <small>
                  {termsText(event)} · {dateText(event.created)}
                </small>
              </span>
              <span class={event.stage === "finished" ? "chip" : "chip won"}>
                {STAGE_NAMES[event.stage]}
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Those that this browser organises with a token alone, which may be in no list. */
async function askForOrganised(ids: string[]): Promise<EventTerms[]> {
  const found = await Promise.all(
    ids.map((id) =>
      ask<EventTerms>(`/events/${id}`).catch((error: unknown) => {
        if (isTransient(error)) throw error;
        forgetToken(id);
        return [];
      }),
    ),
  );
  return found.flat();
}

export function EventsPage(): JSX.Element {
  const account = useAccount();
  const { answer, problem } = useRequest(
    `events/${account?.id}`,
    () => ask<Record<"events" | "own", EventTerms[]>>("/events", BY_KEY),
    REFRESH_MS,
  );
  const [formProblem, setFormProblem] = useState("");
  const tokens = useTokens();
  const ids = Object.keys(tokens)
    .filter((id) => tokens[id])
    .slice(-MOST_ORGANISED);
  const organised = useRequest(ids.join(), () => askForOrganised(ids)).answer ?? [];
  const own = new Map([...organised, ...(answer?.own ?? [])].map((event) => [event.id, event]));
  return (
    <ClubPage title={t`Events`}>
      <h1>{t`Events`}</h1>
      <Problem text={problem === formProblem ? "" : problem} />
      <div class="lists">
        <div class="stack">
          {own.size > 0 && (
            <EventList
              title={t`My events`}
              events={[...own.values()].sort((a, b) => b.created - a.created)}
            />
          )}
          {answer && (
            <EventList
              title={own.size > 0 ? t`Other events` : t`Latest events`}
              events={answer.events.filter(({ id }) => !own.has(id))}
            />
          )}
        </div>
        <NewEventForm problem={formProblem} setProblem={setFormProblem} />
      </div>
    </ClubPage>
  );
}
