import type { ComponentChildren, JSX } from "preact";
import { useGuard } from "../platform/repeats";

interface Props {
  action: () => unknown;
  class?: string;
  disabled?: boolean;
  "aria-label"?: string;
  children: ComponentChildren;
}

/** Acts once for a run of taps, and not again until its action has ended. */
export function ActionButton({ action, ...attributes }: Props): JSX.Element {
  const [guard, isBusy] = useGuard();
  return <button {...attributes} data-once aria-busy={isBusy} onClick={() => guard(action)} />;
}
