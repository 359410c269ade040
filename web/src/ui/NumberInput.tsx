import type { JSX } from "preact";
import { useState } from "preact/hooks";

interface Props {
  value: number | undefined;
  /** Told after every key. An empty field is 0. */
  onInput: (value: number) => void;
  step?: "any";
  disabled?: boolean;
}

/** Shows the text as typed until it is left: a redraw would turn "0." or "" into its number. */
export function NumberInput({ value, onInput, ...attributes }: Props): JSX.Element {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      {...attributes}
      type="number"
      min="0"
      value={typed ?? value ?? ""}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        onInput(currentTarget.valueAsNumber || 0);
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}
