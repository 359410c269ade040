import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { saveAs } from "../../platform/download";
import { hasShareSheet } from "../../platform/shareSheet";
import { ActionButton } from "../../ui/ActionButton";
import { isOnWeb, useLinkStart } from "./sending";

/** A file may not read itself, but all of the app is in its head. The body, with the games, stays out. */
function ownFile(): File {
  const page = document.documentElement.cloneNode() as HTMLElement;
  const [app, body] = [document.createElement("div"), document.createElement("body")];
  app.id = "app";
  body.append(app);
  page.append(document.head.cloneNode(true), body);
  page.querySelector("title")?.replaceChildren("Toothless");
  return new File([`<!doctype html><html>${page.innerHTML}</html>`], "toothless.html", {
    type: "text/html",
  });
}

async function send(): Promise<void> {
  const file = ownFile();
  try {
    if (hasShareSheet()) return await navigator.share({ files: [file] });
  } catch (error) {
    // Anything else is a sheet that takes no such file.
    if ((error as Error).name === "AbortError") return;
  }
  saveAs(file, file.name);
}

/** Where an invitation can lead to no site, the friend needs the app too. */
export function SendFile(): JSX.Element | null {
  const start = useLinkStart();
  if (!start || isOnWeb(start)) return null;
  return (
    <div class="offers">
      <div class="offer">
        <span>{t`Your friend needs Toothless too. They open the file, and choose Paste a link.`}</span>
        <ActionButton action={send}>{t`Send the file`}</ActionButton>
      </div>
    </div>
  );
}
