import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ask } from "../api/client";
import type { Schemas } from "../api/types";
import { Problem } from "../game/Problem";
import { ClockChoice, CustomClock, objectionTo } from "../home/clocks";
import { startOf, type Start } from "../home/start";
import { FacingFields, FenField } from "../home/StartFields";
import { BY_KEY } from "../shared/account";
import { Checkbox } from "../shared/Checkbox";
import { Choice } from "../shared/Choice";
import { keys } from "../shared/keys";
import { NumberInput } from "../shared/NumberInput";
import { useGuard } from "../shared/repeats";
import { navigate } from "../shared/router";
import { newToken } from "../shared/seats";
import { useStored } from "../shared/storage";
import { useRetried } from "../shared/useRetried";
import { variantIds } from "../variants/traits";
import { DEFAULT_VARIANTS, variantTitle } from "../variants/wording";
import { FORMAT_NAMES } from "./event";
import { keepToken } from "./organiser";

type Draft = Required<Omit<Schemas["NewEvent"], "token" | keyof Start>>;

const USUAL: Draft = {
  name: "",
  variant: DEFAULT_VARIANTS.toPlay,
  format: "swiss",
  rounds: 5,
  overTheBoard: false,
  clock: { initial: 300, increment: 3 },
  rated: false,
  unlisted: false,
};
const MOST_ROUNDS = 30;

function faultIn({ name, format, rounds, clock }: Draft): string {
  if (!name.trim()) return "Give the event a name.";
  if (format === "swiss" && !(Number.isInteger(rounds) && rounds >= 1 && rounds <= MOST_ROUNDS))
    return `Rounds must be from 1 to ${MOST_ROUNDS}.`;
  return objectionTo(clock);
}

interface Props {
  problem: string;
  setProblem: (problem: string) => void;
}

export function NewEventForm({ problem, setProblem }: Props): JSX.Element {
  const [stored, setDraft] = useStored(keys.newEvent);
  const draft: Draft = { ...USUAL, ...stored };
  const [fen, setFen] = useState("");
  const retried = useRetried("event", setProblem);
  const [guard, isBusy] = useGuard();
  const set =
    <Key extends keyof Draft>(key: Key) =>
    (value: Draft[Key]) => {
      setDraft({ ...draft, [key]: value });
      setProblem("");
    };

  async function make(): Promise<void> {
    const terms = draft.overTheBoard ? { ...draft, clock: null, rated: false } : draft;
    const fault = faultIn(terms);
    setProblem(fault);
    if (fault) return;
    const body = { ...terms, token: newToken() };
    const made = await retried(async () =>
      ask<{ id: string }>("/events", BY_KEY, {
        ...body,
        ...(await startOf(draft.variant, fen, keys.facings.get())),
      }),
    );
    if (!made) return;
    keepToken(made.id, body.token);
    setDraft({ ...draft, name: "" });
    navigate(`/events/${made.id}`);
  }
  function submit(event: Event): void {
    event.preventDefault();
    guard(make);
  }
  return (
    <form class="card stack" aria-label="New event" noValidate onSubmit={submit}>
      <h2>Organise an event</h2>
      <label class="stack tight">
        <span class="quiet">Event name</span>
        <input
          value={draft.name}
          onInput={({ currentTarget }) => set("name")(currentTarget.value)}
        />
      </label>
      <Choice
        legend="Game"
        class="segments wrapping"
        values={variantIds()}
        chosen={draft.variant}
        label={variantTitle}
        onChoose={set("variant")}
      />
      {!fen.trim() && <FacingFields variant={draft.variant} />}
      <Choice
        legend="Played"
        values={[false, true]}
        chosen={draft.overTheBoard}
        label={(isReal) => (isReal ? "Over the board" : "Online")}
        onChoose={set("overTheBoard")}
      />
      <Choice<Draft["format"]>
        legend="Format"
        values={["swiss", "round-robin"]}
        chosen={draft.format}
        label={(format) => FORMAT_NAMES[format]}
        onChoose={set("format")}
      />
      {draft.format === "swiss" && (
        <div class="stack tight">
          <label class="stack tight">
            <span class="quiet">Rounds</span>
            <NumberInput value={draft.rounds} onInput={set("rounds")} />
          </label>
          {Number.isInteger(draft.rounds) && draft.rounds > 1 && (
            <small class="quiet">
              That needs at least {draft.rounds + 1 - (draft.rounds % 2)} players, so that nobody
              meets twice.
            </small>
          )}
        </div>
      )}
      {!draft.overTheBoard && (
        <>
          <ClockChoice clock={draft.clock} offersDays onChange={set("clock")} />
          <details>
            <summary>Another clock</summary>
            <CustomClock clock={draft.clock} onChange={set("clock")} />
          </details>
        </>
      )}
      <details>
        <summary>Another starting position</summary>
        <FenField fen={fen} onInput={setFen} />
      </details>
      <div class="row stakes">
        {!draft.overTheBoard && (
          <Checkbox checked={draft.rated} onChange={set("rated")}>
            Rated
          </Checkbox>
        )}
        <Checkbox checked={draft.unlisted} onChange={set("unlisted")}>
          Unlisted
        </Checkbox>
      </div>
      <Problem text={problem} />
      <button class="primary big" aria-busy={isBusy}>
        Make the event
      </button>
    </form>
  );
}
