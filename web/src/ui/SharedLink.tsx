import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import "../styles/share.css";
import { hasShareSheet, openShareSheet } from "../platform/shareSheet";
import { CopyField } from "./CopyField";
import { fitsQrCode, QrCode } from "./QrCode";

interface Props {
  label: string;
  /** Any other text will do, and is shared as a message. */
  url: string;
  /** Goes with the link on the share sheet. */
  message?: string;
  /** Shows the QR code unasked, where the screen has room. */
  showsCode?: boolean;
}

const hasRoom = (): boolean => matchMedia("(min-width: 50rem) and (min-height: 36rem)").matches;

/** A link for another person or device: to copy, to send from the share sheet, or to scan. */
export function SharedLink({ label, url, message, showsCode = false }: Props): JSX.Element {
  const [wantsCode, setWantsCode] = useState<boolean>();
  const [hasShareFailed, setShareFailed] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  const hasCode = fitsQrCode(url);
  const isCodeShown = hasCode && (wantsCode ?? (showsCode && hasRoom()));
  useEffect(() => {
    if (wantsCode) box.current?.querySelector("svg")?.scrollIntoView({ block: "nearest" });
  }, [wantsCode]);

  const share = async (): Promise<void> =>
    setShareFailed((await openShareSheet(url, message)) === "failed");

  return (
    <div ref={box} class="shared-link">
      <CopyField label={label} text={url} />
      <div class="row actions">
        {hasShareSheet() && <button onClick={share}>{t`Share…`}</button>}
        {hasCode && (
          <button aria-expanded={isCodeShown} data-once onClick={() => setWantsCode(!isCodeShown)}>
            {isCodeShown ? t`Hide QR code` : t`QR code`}
          </button>
        )}
      </div>
      {hasShareFailed && (
        <p role="alert" class="problem">
          <Trans>This browser could not share it. Copy it instead.</Trans>
        </p>
      )}
      {isCodeShown && <QrCode label={t`QR code`} text={url} />}
    </div>
  );
}
