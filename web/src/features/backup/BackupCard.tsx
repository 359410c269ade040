import { plural, t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { saveAs } from "../../platform/download";
import { HAS_SERVER } from "../../platform/edition";
import { listText } from "../../platform/messages/intl";
import { useStorage } from "../../platform/storage/storage";
import { sentence } from "../../platform/words";
import { ActionButton } from "../../ui/ActionButton";
import { holdsSecrets, holdsUnreadable, makeBackup, restoreBackup, type Restored } from "./backup";

const KEPT_HERE = HAS_SERVER
  ? t`Your games by link, studies, progress and any seats that have no name are kept in this browser alone.`
  : t`Your games, studies and progress are kept in this browser alone.`;
const NOT_STORED = t`This browser is full or refuses to store, so the backup is not all restored: what you see of it may go when the page closes. Keep the file, make room, and restore it again.`;

/** Leaves out those of which there are none. */
function listOf(...counts: [count: number, text: string][]): string {
  return listText(counts.filter(([count]) => count > 0).map(([, text]) => text));
}

function newsOf({ added, leftOut }: Restored): string {
  const { games, linkGames, studies } = added;
  const { ofOtherEdition: elsewhere, oppositeSeats: seats } = leftOut;
  const news = listOf(
    [games, plural(games, { one: "# game", other: "# games" })],
    [linkGames, plural(linkGames, { one: "# game by link", other: "# games by link" })],
    [studies, plural(studies, { one: "# study", other: "# studies" })],
  );
  const otherGames = HAS_SERVER
    ? plural(elsewhere, {
        one: "# game played with no server",
        other: "# games played with no server",
      })
    : plural(elsewhere, { one: "# game played on a server", other: "# games played on a server" });
  const unused = listOf(
    [elsewhere, otherGames],
    [seats, plural(seats, { one: "# opponent’s seat", other: "# opponents’ seats" })],
  );
  const restored = news
    ? t`Restored. New to this browser: ${news}.`
    : t`Restored. New to this browser: no game or study.`;
  return unused
    ? [restored, t`Left in the file, as of no use here: ${unused}.`].join(" ")
    : restored;
}

export function BackupCard(): JSX.Element {
  useStorage();
  const [told, tell] = useState<{ news?: string; problem?: string }>({});
  const picker = useRef<HTMLInputElement>(null);

  async function save(): Promise<void> {
    tell({});
    saveAs(await makeBackup(), `toothless-${new Date().toISOString().slice(0, 10)}.json`);
    if (holdsSecrets())
      tell({ news: t`The file holds your seats and marks. Keep it to yourself.` });
  }

  async function restore(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    // Or the same file could not be chosen again.
    input.value = "";
    tell({ news: t`Restoring…` });
    try {
      const restored = await restoreBackup(file);
      tell(restored.isStored ? { news: newsOf(restored) } : { problem: NOT_STORED });
    } catch (error) {
      tell({ problem: [sentence(error), t`Nothing was restored.`].join(" ") });
    }
  }

  return (
    <section class="card stack" aria-label={t`Backup`}>
      <h2>{t`Backup`}</h2>
      <p class="quiet">
        {KEPT_HERE} {t`Restoring a backup adds to them, and removes nothing.`}
      </p>
      {holdsUnreadable() && (
        <p class="quiet">
          <Trans>
            This version cannot read some of what is stored here. That is kept too, and goes into
            backups.
          </Trans>
        </p>
      )}
      <div class="row actions">
        <ActionButton action={save}>{t`Save a backup`}</ActionButton>
        <ActionButton action={() => picker.current?.click()}>{t`Restore a backup`}</ActionButton>
      </div>
      <input
        ref={picker}
        hidden
        type="file"
        aria-label={t`Backup file`}
        onChange={(event) => void restore(event.currentTarget)}
      />
      <p role="status" class="news">
        {told.news}
      </p>
      {told.problem && (
        <p role="alert" class="problem">
          {told.problem}
        </p>
      )}
    </section>
  );
}
