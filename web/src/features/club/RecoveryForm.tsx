import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { recoveryPage } from "../../common/players/session";
import { redirect } from "../../platform/router";
import { Problem } from "../../ui/Problem";

/** An installed app has no address bar in which to open the link. */
export function RecoveryForm(): JSX.Element {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");
  function open(event: Event): void {
    event.preventDefault();
    const key = /#key=([\w-]+)/.exec(typed)?.[1];
    if (key) redirect(recoveryPage(key));
    else setProblem(t`That is not a recovery link: one has #key= in it.`);
  }
  return (
    <form class="card stack" onSubmit={open}>
      <p>
        <Trans>
          If you have a name already, open its recovery link on this device, or paste it here.
        </Trans>
      </p>
      <div class="row field-row">
        <input
          aria-label={t`Your recovery link`}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button>{t({ message: "Open", context: "action" })}</button>
      </div>
      <Problem text={problem} />
    </form>
  );
}
