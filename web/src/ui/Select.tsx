import type { JSX } from "preact";

interface Props<Value extends string> {
  label: string;
  /** Each value with its name. */
  options: [Value, string][];
  chosen: Value;
  onChoose: (value: Value) => void;
}

export function Select<Value extends string>(props: Props<Value>): JSX.Element {
  return (
    <label class="stack tight field">
      <span class="quiet">{props.label}</span>
      <select
        value={props.chosen}
        onChange={(event) => props.onChoose(event.currentTarget.value as Value)}
      >
        {props.options.map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
