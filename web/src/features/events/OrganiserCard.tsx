import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { keepToken, organiserPage } from "../../common/players/organiser";
import { useGuard } from "../../platform/repeats";
import { newToken } from "../../platform/storage/seats";
import { counted } from "../../platform/words";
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
        <span class="quiet">Names, one on each line</span>
        <textarea
          rows={3}
          readOnly={isBusy}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <button disabled={!text.trim()} aria-busy={isBusy} onClick={() => guard(add)}>
        Add entrants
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
      <button onClick={() => setOpen(true)}>Organiser’s link</button>
      {isOpen && (
        <Dialog
          title="Organise from another device"
          cancelLabel="Close"
          onCancel={() => setOpen(false)}
        >
          <p>Keep it safe. Whoever opens it can pair rounds and change results.</p>
          {token ? (
            <PublicLink label="Organiser’s link" page={organiserPage(event.id, token)} />
          ) : (
            <>
              <p class="quiet">This device has no link. A new one replaces any other.</p>
              <ActionButton action={replace}>Make a new link</ActionButton>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}

export function OrganiserCard({ session }: { session: EventSession }): JSX.Element {
  const { event, post } = session;
  const round = event.rounds.length + 1;
  const awaited = event.rounds.at(-1)?.filter(({ result }) => result === null).length ?? 0;
  const hasNext = event.stage !== "finished" && (round === 1 || round <= event.plannedRounds);
  const canPair = hasNext && awaited === 0 && event.entrants.length >= 2;
  const takesEntries = event.stage !== "finished" && (hasNext || event.format === "round-robin");
  const most = mostRoundsFor(event.entrants.length);
  const [byHand, setByHand] = useState<number>();
  return (
    <section class="card stack" aria-label="Organiser">
      <h2>Organiser</h2>
      {hasNext && (
        <ActionButton
          key={round}
          class="primary big"
          disabled={!canPair}
          action={() => post("rounds", { round }, "organiser")}
        >
          {event.overTheBoard ? "Pair" : "Start"} round {round}
        </ActionButton>
      )}
      {canPair && round === 1 && event.plannedRounds > most && (
        <p class="offer">
          {event.entrants.length} players can play only {counted(most, "round")} of the{" "}
          {event.plannedRounds} without meeting twice. After that, pair by hand or finish early.
        </p>
      )}
      {awaited > 0 && (
        <p class="quiet">
          {counted(awaited, "result is", "results are")} still to come. Choose a board’s result to
          enter or correct it.
        </p>
      )}
      {takesEntries && event.overTheBoard && <GuestForm session={session} />}
      {takesEntries && !event.overTheBoard && (
        <details>
          <summary>Add typed names</summary>
          <div class="stack">
            <p class="quiet">Their games are played on a real board, and you enter the results.</p>
            <GuestForm session={session} />
          </div>
        </details>
      )}
      {byHand !== undefined && (
        <HandPairing session={session} round={byHand} onClose={() => setByHand(undefined)} />
      )}
      <div class="row actions">
        {canPair && <button onClick={() => setByHand(round)}>Pair by hand</button>}
        {awaited > 0 && <button onClick={() => setByHand(round - 1)}>Swap players</button>}
        {awaited > 0 && (
          <ConfirmedButton
            label={`Take back round ${round - 1}`}
            question={`Take back round ${round - 1}?`}
            yes="Yes, take it back"
            action={() => post("take-back", { round: round - 1 }, "organiser")}
          >
            Its pairings are dropped. This works until any board has a move or a result.
          </ConfirmedButton>
        )}
        <OrganiserLink session={session} />
        {hasNext && (
          <ConfirmedButton
            label="Finish early"
            question="Finish this event?"
            yes="Yes, finish"
            action={() => post("finish", {}, "organiser")}
          >
            No more rounds can be paired. Results can still be entered and corrected.
          </ConfirmedButton>
        )}
      </div>
    </section>
  );
}
