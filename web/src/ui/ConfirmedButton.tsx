import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { ActionButton } from "./ActionButton";
import { Dialog } from "./Dialog";

interface Props {
  label: string;
  question: string;
  /** The words of the button that goes ahead. */
  yes: string;
  action: () => unknown;
  disabled?: boolean;
  /** What will follow. */
  children?: ComponentChildren;
}

/** For what cannot be undone. */
export function ConfirmedButton(props: Props): JSX.Element {
  const { label, question, yes, action, disabled, children } = props;
  const [isAsking, setAsking] = useState(false);
  function confirm(): void {
    setAsking(false);
    action();
  }
  return (
    <>
      <button disabled={disabled} onClick={() => setAsking(true)}>
        {label}
      </button>
      {isAsking && (
        <Dialog title={question} onCancel={() => setAsking(false)}>
          {children && <p>{children}</p>}
          <ActionButton class="danger" action={confirm}>
            {yes}
          </ActionButton>
        </Dialog>
      )}
    </>
  );
}
