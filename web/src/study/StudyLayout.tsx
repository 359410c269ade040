import type { ComponentChildren, JSX } from "preact";

interface Props {
  board: ComponentChildren;
  /** Below the board, as wide as it is; on a phone, after the panel. */
  under?: ComponentChildren;
  children: ComponentChildren;
}

export function StudyLayout({ board, under, children }: Props): JSX.Element {
  return (
    <div class="game study">
      <div class="arena">{board ?? <span class="diagram" />}</div>
      <div class="panel">{children}</div>
      {under && <div class="under stack">{under}</div>}
    </div>
  );
}
