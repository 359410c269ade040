import { plural, t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { keepToken } from "../../common/players/organiser";
import { ClockChoice, CustomClock, objectionTo } from "../../common/terms/clocks";
import { startOf, type Start } from "../../common/terms/start";
import { FacingFields, FenField } from "../../common/terms/StartFields";
import { ask } from "../../platform/api/client";
import { variantIds } from "../../platform/api/traits";
import type { Schemas } from "../../platform/api/types";
import { useGuard } from "../../platform/repeats";
import { navigate } from "../../platform/router";
import { BY_KEY } from "../../platform/storage/account";
import { keys } from "../../platform/storage/keys";
import { newToken } from "../../platform/storage/seats";
import { useStored } from "../../platform/storage/storage";
import { useRetried } from "../../platform/useRetried";
import { Checkbox } from "../../ui/Checkbox";
import { Choice } from "../../ui/Choice";
import { NumberInput } from "../../ui/NumberInput";
import { Problem } from "../../ui/Problem";
import { DEFAULT_VARIANTS, variantTitle } from "../../variants/wording";
import { FORMAT_NAMES } from "./event";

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
  if (!name.trim()) return t`Give the event a name.`;
  if (format === "swiss" && !(Number.isInteger(rounds) && rounds >= 1 && rounds <= MOST_ROUNDS))
    return t`Rounds must be from 1 to ${MOST_ROUNDS}.`;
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

  const fewest = draft.rounds + 1 - (draft.rounds % 2);

  async function make(terms: Draft): Promise<void> {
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
    const terms = draft.overTheBoard ? { ...draft, clock: null, rated: false } : draft;
    const fault = faultIn(terms);
    setProblem(fault);
    // A refused press must not make the next one seem its repeat.
    if (!fault) guard(() => make(terms));
  }
  return (
    <form class="card stack" aria-label={t`New event`} noValidate onSubmit={submit}>
      <h2>{t`Organise an event`}</h2>
      <label class="stack tight">
        <span class="quiet">{t`Event name`}</span>
        <input
          value={draft.name}
          onInput={({ currentTarget }) => set("name")(currentTarget.value)}
        />
      </label>
      <Choice
        legend={t({ message: "Game", context: "variant" })}

        values={variantIds()}
        chosen={draft.variant}
        label={variantTitle}
        onChoose={set("variant")}
      />
      {!fen.trim() && <FacingFields variant={draft.variant} />}
      <Choice
        legend={t({ message: "Played", context: "online or over the board" })}
        values={[false, true]}
        chosen={draft.overTheBoard}
        label={(isReal) => (isReal ? t`Over the board` : t`Online`)}
        onChoose={set("overTheBoard")}
      />
      <Choice<Draft["format"]>
        legend={t`Format`}
        values={["swiss", "round-robin"]}
        chosen={draft.format}
        label={(format) => FORMAT_NAMES[format]}
        onChoose={set("format")}
      />
      {draft.format === "swiss" && (
        <div class="stack tight">
          <label class="stack tight">
            <span class="quiet">{t`Rounds`}</span>
            <NumberInput value={draft.rounds} onInput={set("rounds")} />
          </label>
          {Number.isInteger(draft.rounds) && draft.rounds > 1 && (
            <small class="quiet">
              {plural(fewest, {
                other: "That needs at least # players, so that nobody meets twice.",
              })}
            </small>
          )}
        </div>
      )}
      {!draft.overTheBoard && (
        <>
          <ClockChoice clock={draft.clock} offersDays onChange={set("clock")} />
          <details>
            <summary>{t`Another clock`}</summary>
            <CustomClock clock={draft.clock} onChange={set("clock")} />
          </details>
        </>
      )}
      <details>
        <summary>{t`Another starting position`}</summary>
        <FenField fen={fen} onInput={setFen} />
      </details>
      <div class="row stakes">
        {!draft.overTheBoard && (
          <Checkbox checked={draft.rated} onChange={set("rated")}>
            <Trans>Rated</Trans>
          </Checkbox>
        )}
        <Checkbox checked={draft.unlisted} onChange={set("unlisted")}>
          <Trans>Unlisted</Trans>
        </Checkbox>
      </div>
      <Problem text={problem} />
      <button class="primary big" aria-busy={isBusy}>
        <Trans>Make the event</Trans>
      </button>
    </form>
  );
}
