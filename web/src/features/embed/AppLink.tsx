import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { HAS_SERVER } from "../../platform/edition";
import { hrefOf } from "../../platform/router";

/** To a page of the app, in a tab of its own. */
export function AppLink({ to }: { to: string }): JSX.Element {
  return (
    <a class="app-link" href={(HAS_SERVER ? "" : "./") + hrefOf(to)} target="_blank" rel="noopener">
      {t`Open in Toothless`}
    </a>
  );
}
