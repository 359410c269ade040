import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { isSafe } from "../../common/links/store";

export function StorageProblem({ id }: { id: string }): JSX.Element {
  return (
    <p role="alert" class="problem storage-problem">
      {!isSafe(id) &&
        t`This browser refuses to store the game, which will be lost when the page closes. Keep the page open, and paste any link into it.`}
    </p>
  );
}
