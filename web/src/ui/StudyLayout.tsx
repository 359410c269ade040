import type { ComponentChildren, JSX } from "preact";

interface Props {
  board: ComponentChildren;
  /** The screen's main buttons, which are always in view with the board. */
  action?: ComponentChildren;
  /** Below the board, as wide as it is; on a phone, after the panel. */
  under?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

export function StudyLayout({ board, action, under, children, ...rest }: Props): JSX.Element {
  return (
    <div class={`study ${rest.class ?? ""}`}>
      <div class="arena">{board ?? <span class="diagram" />}</div>
      <div class="study-side">
        <div class="study-panel">{children}</div>
        {action && <div class="study-action">{action}</div>}
      </div>
      {under && <div class="under stack">{under}</div>}
    </div>
  );
}
