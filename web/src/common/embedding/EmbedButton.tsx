import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { EmbedCode } from "./EmbedCode";

export function EmbedButton({
  subject,
}: {
  subject: { puzzle: string } | { drill: string };
}): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button onClick={() => setOpen(true)}>{t`Share`}</button>
      {isOpen && (
        <Dialog title={t`Embed in a page`} cancelLabel={t`Close`} onCancel={() => setOpen(false)}>
          <EmbedCode subject={subject} title={"puzzle" in subject ? t`Puzzle` : t`Drill`} />
        </Dialog>
      )}
    </>
  );
}
