import { t } from "@lingui/macro";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useRepeatShield } from "../platform/repeats";

interface Props {
  title: string;
  /** Escape, a click outside, or the last button. */
  onCancel: () => void;
  cancelLabel?: string;
  children: ComponentChildren;
}

export function Dialog({ title, onCancel, cancelLabel = t`Cancel`, children }: Props): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  useRepeatShield();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // So that a second Enter does not answer the question. A frame would ignore `autofocus`.
    dialog?.querySelector("h2")?.focus();
    // Closing it gives the focus back to where it was.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      aria-label={title}
      onCancel={onCancel}
      onPointerDown={(event) => event.target === ref.current && onCancel()}
    >
      <div class="stack">
        <h2 tabIndex={-1}>{title}</h2>
        {children}
        <button onClick={onCancel}>{cancelLabel}</button>
      </div>
    </dialog>
  );
}
