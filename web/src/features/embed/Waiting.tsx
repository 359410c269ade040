import { t } from "@lingui/macro";
import type { JSX } from "preact";

/** Fills the frame until there is a board to show. */
export function Waiting({ problem }: { problem?: string }): JSX.Element {
  return (
    <div class="waiting stack">
      <p role="status" class={problem ? "problem" : "quiet"}>
        {problem || t`Opening…`}
      </p>
      {problem && <button onClick={() => location.reload()}>{t`Reload`}</button>}
    </div>
  );
}
