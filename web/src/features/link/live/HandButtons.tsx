import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { readLiveCodes } from "../../../common/links/live/codes";
import { pageOf } from "../../../common/links/store";
import { Refusal } from "../../../common/links/transcript";
import { navigate } from "../../../platform/router";
import { ActionButton } from "../../../ui/ActionButton";
import { Dialog } from "../../../ui/Dialog";
import { SharedLink } from "../../../ui/SharedLink";
import { PasteDialog } from "../PasteDialog";
import { deliver, messageFor, useLinkStart } from "../sending";
import { receiveParcels } from "./byHand";

export interface Hand {
  id: string;
  /** Of what the opponent lacks. There is none before the seat is given. */
  code?: () => string;
  /** It changes whenever the code would. */
  version: number;
  /** The player has done something that the opponent has not heard of. */
  isOwed: boolean;
  tell: (message: string) => void;
}

/** Sends and takes a live game's links. */
export function HandButtons({ id, code, version, isOwed, tell }: Hand): JSX.Element {
  const [isPasting, setPasting] = useState(false);
  const [sent, setSent] = useState<{ version: number; isCopied: boolean }>();
  /** A link that could be neither shared nor copied. */
  const [shown, setShown] = useState("");
  const start = useLinkStart();
  const isSent = sent?.version === version;
  const isDue = isOwed && !isSent;

  async function send(): Promise<void> {
    const message = messageFor(code?.() ?? "", start);
    const delivery = await deliver(message);
    if (delivery === "failed") setShown(message);
    if (delivery !== "closed") setSent({ version, isCopied: delivery === "copied" });
  }

  async function receive(text: string): Promise<void> {
    const { parcels } = readLiveCodes(text);
    if (!parcels.some((parcel) => parcel.id === id))
      throw new Refusal(t`that is no link from your opponent in this game`);
    const last = await receiveParcels(parcels);
    if (last && last !== id) navigate(pageOf(last));
  }

  return (
    <>
      <div class="row actions">
        {code && (
          <ActionButton class={isDue ? "primary send" : "send"} action={send}>
            {t`Send a link`}
          </ActionButton>
        )}
        <button onClick={() => setPasting(true)}>{t`Paste their link`}</button>
      </div>
      {isSent && sent.isCopied && <p role="status">{t`Link copied. Paste it to your opponent.`}</p>}
      <PasteDialog
        receive={receive}
        isOpen={isPasting}
        onClose={() => setPasting(false)}
        tell={tell}
      />
      {shown && (
        <Dialog
          title={t`Send this to your opponent`}
          cancelLabel={t`Close`}
          onCancel={() => setShown("")}
        >
          <SharedLink label={t`Your link`} url={shown} />
        </Dialog>
      )}
    </>
  );
}
