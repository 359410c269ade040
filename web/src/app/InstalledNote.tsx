import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { HAS_SERVER } from "../platform/edition";
import { Link } from "../platform/router";
import { storedKeys, useStorage } from "../platform/storage/storage";

/** Only Apple's browsers have this, and only they give an installed app a storage of its own. */
const IS_APART = (navigator as { standalone?: boolean }).standalone === true;

/** Until the installed app holds a seat or a name. */
export function InstalledNote(): JSX.Element | null {
  useStorage();
  if (!IS_APART || storedKeys().some(({ rule }) => rule.isSecret)) return null;
  return (
    <section class="card stack" aria-label={t`Installed app`}>
      <h2>{t`Have you played in Safari?`}</h2>
      <p>
        {t`The installed app does not share its games. Save a backup there, and restore it at the foot of this page.`}{" "}
        {HAS_SERVER && (
          <Trans>
            For your name, <Link to="/account">paste your recovery link</Link>.
          </Trans>
        )}{" "}
        {t`Links that you are sent open in Safari, so copy them and choose Paste a link.`}
      </p>
    </section>
  );
}
