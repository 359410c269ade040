import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useGuard } from "../../platform/repeats";
import { ActionButton } from "../../ui/ActionButton";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Problem";
import type { Entrant } from "./event";
import type { EventSession } from "./useEvent";

interface Props {
  session: EventSession;
  entrant: Entrant;
}

function RenameDialog({ session, entrant, onClose }: Props & { onClose: () => void }): JSX.Element {
  const [name, setName] = useState(entrant.name);
  const [hasTried, setTried] = useState(false);
  const [guard, isBusy] = useGuard();
  async function rename(): Promise<void> {
    if (await session.post(`entrants/${entrant.id}`, { name }, "organiser")) onClose();
    else setTried(true);
  }
  function submit(event: Event): void {
    event.preventDefault();
    guard(rename);
  }
  return (
    <Dialog title={t`Correct a name`} onCancel={onClose}>
      <form class="row field-row" onSubmit={submit}>
        <input
          aria-label={t`Name`}
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
        <button class="primary" aria-busy={isBusy}>
          <Trans>Save</Trans>
        </button>
      </form>
      <Problem text={hasTried ? session.problem : ""} />
    </Dialog>
  );
}

/** The organiser's buttons beside a name. */
export function EntrantControls(props: Props & { onWithdrawn: () => void }): JSX.Element {
  const { session, entrant, onWithdrawn } = props;
  const { event, post } = session;
  const { id, name, withdrawn, guest } = entrant;
  const [isRenaming, setRenaming] = useState(false);
  const label = withdrawn
    ? t`Restore ${name}`
    : event.rounds.length > 0
      ? t`Withdraw ${name}`
      : t`Remove ${name}`;
  async function toggle(): Promise<void> {
    const isDone = await post(`entrants/${id}`, { withdrawn: !withdrawn }, "organiser");
    if (isDone && !withdrawn) onWithdrawn();
  }
  return (
    <div class="entrant-controls">
      {guest && (
        <button aria-label={t`Correct ${name}`} onClick={() => setRenaming(true)}>
          ✎
        </button>
      )}
      {event.stage !== "finished" && (
        <ActionButton aria-label={label} action={toggle}>
          {withdrawn ? "↩" : "✕"}
        </ActionButton>
      )}
      {isRenaming && <RenameDialog {...props} onClose={() => setRenaming(false)} />}
    </div>
  );
}

/** Whoever is removed before they have been paired leaves the list, and so needs a way back. */
export function Removed({ session, entrant: { id, name } }: Props): JSX.Element | null {
  if (session.event.entrants.some((it) => it.id === id || it.name === name)) return null;
  return (
    <div role="status" class="offers">
      <div class="offer">
        <span class="address">
          <Trans>
            <bdi>{name}</bdi> was removed.
          </Trans>
        </span>
        <ActionButton
          aria-label={t`Undo removing ${name}`}
          action={() => session.post(`entrants/${id}`, { withdrawn: false }, "organiser")}
        >
          <Trans>Undo</Trans>
        </ActionButton>
      </div>
    </div>
  );
}
