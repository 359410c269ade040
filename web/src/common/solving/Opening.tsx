import { t } from "@lingui/macro";
import type { JSX } from "preact";

/** Stands in for a puzzle or a drill that is on its way. */
export function Opening({ problem }: { problem: string }): JSX.Element {
  return (
    <div class="page stack">
      <p role="status" class="quiet">
        {problem || t`Opening…`}
      </p>
      {problem && <button onClick={() => location.reload()}>{t`Reload`}</button>}
    </div>
  );
}
