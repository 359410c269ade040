import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { ask } from "../../platform/api/client";
import type { Schemas } from "../../platform/api/types";
import { useGuard } from "../../platform/repeats";
import { keys } from "../../platform/storage/keys";
import { newToken } from "../../platform/storage/seats";
import { useRetried } from "../../platform/useRetried";
import { Problem } from "../../ui/Problem";
import { signIn } from "./session";

interface Props {
  action?: string;
  /** Called once the player is signed in, by when the form may have gone. */
  onNamed?: () => void;
}

/** The one step in which a player is made. */
export function NameForm({ action = t`Take this name`, onNamed }: Props): JSX.Element {
  const [name, setName] = useState("");
  const [problem, setProblem] = useState("");
  const retried = useRetried("name", setProblem);
  const [guard, isBusy] = useGuard();
  const key = useRef(newToken()).current;
  async function take(): Promise<void> {
    const account = await retried(() =>
      ask<Schemas["Account"]>("/players", undefined, { name, key }),
    );
    if (!account) return;
    keys.lostName.remove();
    signIn(account);
    onNamed?.();
  }
  function submit(event: Event): void {
    event.preventDefault();
    guard(take);
  }
  return (
    <form class="stack tight" onSubmit={submit}>
      <div class="row name-row">
        <input
          aria-label={t`Your name`}
          placeholder={t`Your name`}
          autocomplete="nickname"
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
        <button class="primary" aria-busy={isBusy}>
          {action}
        </button>
      </div>
      <Problem text={problem} />
    </form>
  );
}
