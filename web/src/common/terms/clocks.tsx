import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { NewClock, TimeControl } from "../../platform/api/types";
import { timeControlText } from "../../platform/words";
import { Choice } from "../../ui/Choice";
import { NumberInput } from "../../ui/NumberInput";

const CLOCKS: NewClock[] = [
  null,
  ...[
    [1, 0],
    [3, 2],
    [5, 3],
    [10, 5],
    [30, 20],
  ].map(([minutes = 0, increment = 0]) => ({ initial: minutes * 60, increment })),
];
const DAYS: NewClock[] = ([1, 3, 7, 14] as const).map((days) => ({ days }));

const LONGEST_SECONDS = 30 * 24 * 60 * 60;

export function liveClock(clock: NewClock): TimeControl | null {
  return clock && "initial" in clock ? clock : null;
}

/** In the form's own units. The server would give its limits in seconds, under its own names. */
export function objectionTo(chosen: NewClock): string {
  const clock = liveClock(chosen);
  if (!clock) return "";
  if (clock.initial < 1 || clock.initial > LONGEST_SECONDS)
    return t`Minutes each must be from 0.02 (a second) to 43,200 (30 days), or empty for no clock.`;
  const { increment = 0 } = clock;
  if (increment < 0 || increment > LONGEST_SECONDS)
    return t`Seconds added a move must be from 0 to 2,592,000 (30 days).`;
  return "";
}

interface Props {
  clock: NewClock;
  onChange: (clock: NewClock) => void;
}

export function ClockChoice({
  clock,
  onChange,
  offersDays,
}: Props & { offersDays: boolean }): JSX.Element {
  const shared = { chosen: clock, label: timeControlText, onChoose: onChange };
  return (
    <>
      <Choice
        legend={t({ message: "Clock", context: "time control" })}
        values={CLOCKS}
        {...shared}
      />
      {offersDays && (
        <Choice legend={t`Or by correspondence, for each move`} values={DAYS} {...shared} />
      )}
    </>
  );
}

export function CustomClock({ clock: chosen, onChange }: Props): JSX.Element {
  const clock = liveClock(chosen);
  // There is no clock while the minutes are being retyped, and the increment must outlast that.
  const setAside = useRef(0);
  function setMinutes(minutes: number): void {
    const initial = Math.round(minutes * 60);
    const increment = clock?.increment ?? setAside.current;
    setAside.current = minutes === 0 ? increment : 0;
    onChange(minutes === 0 ? null : { initial, increment });
  }
  return (
    <div class="row field-row">
      <label class="stack tight">
        {t`Minutes each`}
        <NumberInput
          step="any"
          value={clock ? clock.initial / 60 : undefined}
          onInput={setMinutes}
        />
      </label>
      <label class="stack tight">
        {t`Seconds added a move`}
        <NumberInput
          disabled={!clock}
          value={clock?.increment}
          onInput={(seconds) => onChange(clock && { ...clock, increment: seconds })}
        />
      </label>
    </div>
  );
}
