import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { saveAs } from "../../platform/download";
import { HAS_SERVER } from "../../platform/edition";
import { useStorage } from "../../platform/storage/storage";
import { counted, sentence } from "../../platform/words";
import { ActionButton } from "../../ui/ActionButton";
import { holdsSecrets, holdsUnreadable, makeBackup, restoreBackup, type Restored } from "./backup";

const KEPT_HERE = HAS_SERVER
  ? "Your games by link, studies, progress and any seats that have no name"
  : "Your games, studies and progress";
const NOT_STORED =
  "This browser is full or refuses to store, so the backup is not all restored: what you see of it may go when the page closes. Keep the file, make room, and restore it again.";

/** Leaves out those of which there are none. */
function listOf(counts: [count: number, one: string, many?: string][]): string {
  const parts = counts.filter(([count]) => count > 0).map((each) => counted(...each));
  return new Intl.ListFormat("en-GB").format(parts);
}

function newsOf({ added, leftOut }: Restored): string {
  const news = listOf([
    [added.games, "game"],
    [added.linkGames, "game by link", "games by link"],
    [added.studies, "study", "studies"],
  ]);
  const where = HAS_SERVER ? "played with no server" : "played on a server";
  const unused = listOf([
    [leftOut.ofOtherEdition, `game ${where}`, `games ${where}`],
    [leftOut.oppositeSeats, "opponent's seat", "opponents' seats"],
  ]);
  const rest = unused && ` Left in the file, as of no use here: ${unused}.`;
  return `Restored. New to this browser: ${news || "no game or study"}.${rest}`;
}

export function BackupCard(): JSX.Element {
  useStorage();
  const [told, tell] = useState<{ news?: string; problem?: string }>({});
  const picker = useRef<HTMLInputElement>(null);

  async function save(): Promise<void> {
    tell({});
    saveAs(await makeBackup(), `toothless-${new Date().toISOString().slice(0, 10)}.json`);
    if (holdsSecrets()) tell({ news: "The file holds your seats and marks. Keep it to yourself." });
  }

  async function restore(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    // Or the same file could not be chosen again.
    input.value = "";
    tell({ news: "Restoring…" });
    try {
      const restored = await restoreBackup(file);
      tell(restored.isStored ? { news: newsOf(restored) } : { problem: NOT_STORED });
    } catch (error) {
      tell({ problem: `${sentence(error)} Nothing was restored.` });
    }
  }

  return (
    <section class="card stack" aria-label="Backup">
      <h2>Backup</h2>
      <p class="quiet">
        {KEPT_HERE} are kept in this browser alone. Restoring a backup adds to them, and removes
        nothing.
      </p>
      {holdsUnreadable() && (
        <p class="quiet">
          This version cannot read some of what is stored here. That is kept too, and goes into
          backups.
        </p>
      )}
      <div class="row actions">
        <ActionButton action={save}>Save a backup</ActionButton>
        <ActionButton action={() => picker.current?.click()}>Restore a backup</ActionButton>
      </div>
      <input
        ref={picker}
        hidden
        type="file"
        aria-label="Backup file"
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
