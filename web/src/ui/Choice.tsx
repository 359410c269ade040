import type { ComponentChildren, JSX } from "preact";

interface ChoiceProps<Value> {
  legend: string;
  values: readonly Value[];
  chosen: Value;
  label: (value: Value) => ComponentChildren;
  onChoose: (value: Value) => void;
  /** About the chosen value. */
  note?: string;
  class?: string;
}

export function Choice<Value>(props: ChoiceProps<Value>): JSX.Element {
  return (
    <fieldset class={props.class ?? "segments"}>
      <legend>{props.legend}</legend>
      <div>
        {props.values.map((value) => (
          <label>
            <input
              type="radio"
              name={props.legend}
              checked={JSON.stringify(value) === JSON.stringify(props.chosen)}
              onChange={() => props.onChoose(value)}
            />
            <span>{props.label(value)}</span>
          </label>
        ))}
      </div>
      {props.note && (
        <p class="quiet" aria-live="polite">
          {props.note}
        </p>
      )}
    </fieldset>
  );
}
