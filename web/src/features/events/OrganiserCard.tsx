import { plural, t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { keepToken, organiserPage } from "../../common/players/organiser";
import { useGuard } from "../../platform/repeats";
import { newToken } from "../../platform/storage/seats";
import { ActionButton } from "../../ui/ActionButton";
import { ConfirmedButton } from "../../ui/ConfirmedButton";
import { Dialog } from "../../ui/Dialog";
import { PublicLink } from "../../ui/PublicLink";
import { mostRoundsFor } from "./event";
import { HandPairing } from "./HandPairing";
import type { EventSession } from "./useEvent";

/** Names are typed or pasted a line each. One that is refused stays in the box, with the rest. */
function GuestForm({ session: { post } }: { session: EventSession }): JSX.Element {
  const [text, setText] = useState("");
  const [guard, isBusy] = useGuard();
  async function add(): Promise<void> {
    const names = text.split("\n").filter((line) => line.trim());
    while (names.length > 0 && (await post("entrants", { name: names[0] }, "organiser")))
      names.shift();
    setText(names.join("\n"));
  }
  return (
    <>
      <label class="stack tight">
        <span class="quiet">{t`Names, one on each line`}</span>
        <textarea
          rows={3}
          readOnly={isBusy}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <button disabled={!text.trim()} aria-busy={isBusy} onClick={() => guard(add)}>
        <Trans>Add entrants</Trans>
      </button>
    </>
  );
}

function OrganiserLink({
  session: { event, token, post },
}: {
  session: EventSession;
}): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  async function replace(): Promise<void> {
    const made = newToken();
    if (await post("link", { token: made }, "organiser")) keepToken(event.id, made);
  }
  return (
    <>
      <button onClick={() => setOpen(true)}>{t`Organiser’s link`}</button>
      {isOpen && (
        <Dialog
          title={t`Organise from another device`}
          cancelLabel={t`Close`}
          onCancel={() => setOpen(false)}
        >
          <p>
            <Trans>Keep it safe. Whoever opens it can pair rounds and change results.</Trans>
          </p>
          {token ? (
            <PublicLink label={t`Organiser’s link`} page={organiserPage(event.id, token)} />
          ) : (
            <>
              <p class="quiet">
                <Trans>This device has no link. A new one replaces any other.</Trans>
              </p>
              <ActionButton action={replace}>{t`Make a new link`}</ActionButton>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}

export function OrganiserCard({ session }: { session: EventSession }): JSX.Element {
  const { event, post } = session;
  const latest = event.rounds.length;
  const round = latest + 1;
  const awaited = event.rounds.at(-1)?.filter(({ result }) => result === null).length ?? 0;
  const hasNext = event.stage !== "finished" && (round === 1 || round <= event.plannedRounds);
  const canPair = hasNext && awaited === 0 && event.entrants.length >= 2;
  const takesEntries = event.stage !== "finished" && (hasNext || event.format === "round-robin");
  const [players, planned] = [event.entrants.length, event.plannedRounds];
  const most = mostRoundsFor(players);
  const [byHand, setByHand] = useState<number>();
  return (
    <section class="card stack" aria-label={t`Organiser`}>
      <h2>{t`Organiser`}</h2>
      {hasNext && (
        <ActionButton
          key={round}
          class="primary big"
          disabled={!canPair}
          action={() => post("rounds", { round }, "organiser")}
        >
          {event.overTheBoard ? t`Pair round ${round}` : t`Start round ${round}`}
        </ActionButton>
      )}
      {canPair && round === 1 && planned > most && (
        <p class="offer">
          {plural(most, {
            one: `${players} players can play only # round of the ${planned} without meeting twice.`,
            other: `${players} players can play only # rounds of the ${planned} without meeting twice.`,
          })}{" "}
          {t`After that, pair by hand or finish early.`}
        </p>
      )}
      {awaited > 0 && (
        <p class="quiet">
          {plural(awaited, {
            one: "# result is still to come.",
            other: "# results are still to come.",
          })}{" "}
          {t`Choose a board’s result to enter or correct it.`}
        </p>
      )}
      {takesEntries && event.overTheBoard && <GuestForm session={session} />}
      {takesEntries && !event.overTheBoard && (
        <details>
          <summary>{t`Add typed names`}</summary>
          <div class="stack">
            <p class="quiet">
              <Trans>Their games are played on a real board, and you enter the results.</Trans>
            </p>
            <GuestForm session={session} />
          </div>
        </details>
      )}
      {byHand !== undefined && (
        <HandPairing session={session} round={byHand} onClose={() => setByHand(undefined)} />
      )}
      <div class="row actions">
        {canPair && <button onClick={() => setByHand(round)}>{t`Pair by hand`}</button>}
        {awaited > 0 && <button onClick={() => setByHand(latest)}>{t`Swap players`}</button>}
        {awaited > 0 && (
          <ConfirmedButton
            label={t`Take back round ${latest}`}
            question={t`Take back round ${latest}?`}
            yes={t`Yes, take it back`}
            action={() => post("take-back", { round: latest }, "organiser")}
          >
            <Trans>
              Its pairings are dropped. This works until any board has a move or a result.
            </Trans>
          </ConfirmedButton>
        )}
        <OrganiserLink session={session} />
        {hasNext && (
          <ConfirmedButton
            label={t`Finish early`}
            question={t`Finish this event?`}
            yes={t`Yes, finish`}
            action={() => post("finish", {}, "organiser")}
          >
            <Trans>No more rounds can be paired. Results can still be entered and corrected.</Trans>
          </ConfirmedButton>
        )}
      </div>
    </section>
  );
}
