import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { ask } from "../api/client";
import type { CreatedGame, NewGame, Opponent, TimeControl, Variant } from "../api/types";
import { Diagram, type DiagramProps } from "../board/Diagram";
import { Choice } from "../shared/Choice";
import { NumberInput } from "../shared/NumberInput";
import { fragment, navigate } from "../shared/router";
import { hold } from "../shared/seats";
import { load, save, useStored } from "../shared/storage";
import { capital, other, sentence, timeControlText, VARIANT_NAMES } from "../shared/words";

type Choices = Omit<NewGame, "fen">;

const USUAL: Choices = {
  variant: "feint",
  opponent: "computer",
  color: "white",
  level: 2,
  clock: null,
};

const GAMES: Record<Variant, { pitch: string; diagram?: Omit<DiagramProps, "variant"> }> = {
  feint: {
    pitch: "Half of each army secretly cannot capture. Bluff with yours, and call theirs.",
    diagram: {
      fen: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 ????M???????????uummmmuumuumMmum",
      moves: "e4 e5 Nf3 Nc6 Bc4 Nf6",
    },
  },
  feeble: {
    pitch: "Pieces step only the way they face, or spend a move turning. No draws.",
    diagram: { moves: "c3 d4 Qc2 Ne6=SW Nb1=NE Qd5 Qc2=NW Kd6=SE" },
  },
  chess: { pitch: "The usual game" },
  losalamos: { pitch: "6×6, no bishops" },
};

const OPPONENTS: Record<Opponent, { label: string; action: string }> = {
  computer: { label: "Computer", action: "Play the computer" },
  friend: { label: "A friend", action: "Get an invitation link" },
  anyone: { label: "Anyone", action: "Post a challenge" },
  local: { label: "One device", action: "Start the game" },
};

const CLOCKS: (TimeControl | null)[] = [
  null,
  ...[
    [1, 0],
    [3, 2],
    [5, 3],
    [10, 5],
    [30, 20],
  ].map(([minutes = 0, increment = 0]) => ({ initial: minutes * 60, increment })),
];

function gameLabel(variant: Variant): JSX.Element {
  const { pitch, diagram } = GAMES[variant];
  return (
    <>
      {diagram && <Diagram variant={variant} {...diagram} />}
      <span>
        <strong>{VARIANT_NAMES[variant]}</strong> <small>{pitch}</small>
      </span>
    </>
  );
}

function CustomClock({
  clock,
  onChange,
}: {
  clock: TimeControl | null;
  onChange: (clock: TimeControl | null) => void;
}): JSX.Element {
  // There is no clock while the minutes are being retyped, and the increment must outlast that.
  const setAside = useRef(0);
  function setMinutes(minutes: number): void {
    const initial = Math.round(minutes * 60);
    const increment = clock?.increment ?? setAside.current;
    setAside.current = initial > 0 ? 0 : increment;
    onChange(initial > 0 ? { initial, increment } : null);
  }
  return (
    <div class="row field-row">
      <label class="stack tight">
        Minutes each
        <NumberInput
          step="any"
          value={clock ? clock.initial / 60 : undefined}
          onInput={setMinutes}
        />
      </label>
      <label class="stack tight">
        Seconds added a move
        <NumberInput
          disabled={!clock}
          value={clock?.increment}
          onInput={(seconds) => onChange(clock && { ...clock, increment: seconds })}
        />
      </label>
    </div>
  );
}

/** Opens the form with this start filled in. */
export function offerGameFrom(variant: Variant, fen: string): void {
  save("newGame", { ...load("newGame", USUAL), variant });
  navigate(`/#${new URLSearchParams({ fen })}`);
}

export function NewGameForm(): JSX.Element {
  const [choices, setChoices] = useStored("newGame", USUAL);
  const [fromEditor] = useState(() => fragment().get("fen") ?? "");
  const [fen, setFen] = useState(fromEditor);
  const [problem, setProblem] = useState("");
  const [busy, setBusy] = useState(false);
  const choose =
    <Key extends keyof Choices>(key: Key) =>
    (value: Choices[Key]) =>
      setChoices({ ...choices, [key]: value });

  async function start(event: Event): Promise<void> {
    event.preventDefault();
    setBusy(true);
    try {
      const { id, color, token, otherToken, invite } = await ask<CreatedGame>("/games", undefined, {
        ...choices,
        fen,
      });
      hold(id, { [color]: token, [other(color)]: otherToken, invite: invite ?? undefined });
      navigate(`/game/${id}`);
    } catch (error) {
      setProblem(sentence(error));
      setBusy(false);
    }
  }

  return (
    <form class="new-game" onSubmit={start}>
      <Choice
        legend="Game"
        class="games"
        values={Object.keys(GAMES) as Variant[]}
        chosen={choices.variant}
        label={gameLabel}
        onChoose={choose("variant")}
      />
      <div class="card stack">
        <Choice
          legend="Opponent"
          values={Object.keys(OPPONENTS) as Opponent[]}
          chosen={choices.opponent}
          label={(value) => OPPONENTS[value].label}
          onChoose={choose("opponent")}
        />
        {choices.opponent === "computer" && (
          <Choice
            legend="Level"
            values={[1, 2, 3, 4, 5, 6, 7, 8]}
            chosen={choices.level}
            label={String}
            onChoose={choose("level")}
          />
        )}
        {choices.opponent !== "local" && (
          <Choice<Choices["color"]>
            legend="Your side"
            values={["white", "random", "black"]}
            chosen={choices.color}
            label={capital}
            onChoose={choose("color")}
          />
        )}
        <Choice
          legend="Clock"
          values={CLOCKS}
          chosen={choices.clock}
          label={timeControlText}
          onChoose={choose("clock")}
        />
        <details open={fromEditor !== ""}>
          <summary>Another clock or starting position</summary>
          <div class="stack">
            <CustomClock clock={choices.clock} onChange={choose("clock")} />
            <label class="stack tight">
              Starting FEN
              <input
                spellcheck={false}
                autocapitalize="off"
                value={fen}
                onInput={(event) => setFen(event.currentTarget.value)}
              />
            </label>
          </div>
        </details>
        <p role="alert" class="problem">
          {problem}
        </p>
        <button class="primary big start" disabled={busy}>
          {OPPONENTS[choices.opponent].action}
        </button>
      </div>
    </form>
  );
}
