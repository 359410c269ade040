import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { shownBoardSet } from "../../platform/appearance";
import { usePublicAddress } from "../../platform/usePublicAddress";
import { CopyField } from "../../ui/CopyField";
import { isLocal } from "../../ui/PublicLink";
import { embedPath, type Subject } from "./address";

function codeFor(src: string, title: string): string {
  const frame = document.createElement("iframe");
  Object.assign(frame, { src, title, width: "640", height: "440" });
  Object.assign(frame.style, { maxWidth: "100%", border: "0" });
  return frame.outerHTML;
}

/** What to paste into another page. `title` is what a screen reader calls the frame. */
export function EmbedCode({ subject, title }: { subject: Subject; title: string }): JSX.Element {
  const board = shownBoardSet();
  const address = usePublicAddress(embedPath(subject, { board: board !== "brown" && board }));
  if (!address) return <></>;
  if (!address.startsWith("http"))
    return <p class="notice">{t`To embed a board, open Toothless from a website, not a file.`}</p>;
  return (
    <>
      <CopyField label={t`Code to embed`} text={codeFor(address, title)} />
      <p class="quiet">
        {isLocal(address)
          ? t`This address works only on this computer.`
          : t`Paste it into the HTML of any page.`}
      </p>
    </>
  );
}
