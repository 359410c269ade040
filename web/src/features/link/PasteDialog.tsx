import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { sentence } from "../../platform/words";
import { Dialog } from "../../ui/Dialog";
import { PasteForm } from "./PasteForm";

interface Props {
  /** Whatever it throws is shown. */
  receive: (text: string) => Promise<unknown>;
  isOpen: boolean;
  onClose: () => void;
  tell: (message: string) => void;
}

/** Takes the opponent's link: in a dialog, or pasted anywhere on the page that is not a field. */
export function PasteDialog({ receive, isOpen, onClose, tell }: Props): JSX.Element | null {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.querySelector("textarea")?.focus(), [isOpen]);
  // A link may come through another tab.
  const close = useRef(onClose).current;
  useEffect(() => close, [close]);

  async function take(text: string): Promise<void> {
    await receive(text);
    tell("");
    onClose();
  }

  useEffect(() => {
    async function onPaste({ target, clipboardData }: ClipboardEvent): Promise<void> {
      if (target instanceof Element && target.closest("input, textarea, dialog")) return;
      try {
        await take(clipboardData?.getData("text") ?? "");
      } catch (error) {
        tell(sentence(error));
      }
    }
    document.addEventListener("paste", onPaste);
    return () => document.removeEventListener("paste", onPaste);
  });

  if (!isOpen) return null;
  return (
    <Dialog title={t`Paste their link`} onCancel={onClose}>
      <div ref={box}>
        <PasteForm onText={take} />
      </div>
    </Dialog>
  );
}
