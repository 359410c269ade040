import type { ComponentChildren, JSX } from "preact";

export function Checkbox(props: {
  checked: boolean;
  disabled?: boolean;
  title?: string;
  onChange: (isChecked: boolean) => void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <label class="row field-row checkbox" title={props.title}>
      <input
        type="checkbox"
        checked={props.checked}
        disabled={props.disabled}
        onChange={({ currentTarget }) => props.onChange(currentTarget.checked)}
      />
      <span>{props.children}</span>
    </label>
  );
}
