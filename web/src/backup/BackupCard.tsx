import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { ActionButton } from "../shared/ActionButton";
import { saveAs } from "../shared/download";
import { counted, sentence } from "../shared/words";
import { makeBackup, restoreBackup } from "./backup";

export function BackupCard(): JSX.Element {
  const [told, tell] = useState<{ news?: string; problem?: string }>({});
  const picker = useRef<HTMLInputElement>(null);

  async function save(): Promise<void> {
    tell({});
    saveAs(await makeBackup(), `toothless-${new Date().toISOString().slice(0, 10)}.json`);
  }

  async function restore(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    // Or the same file could not be chosen again.
    input.value = "";
    tell({ news: "Restoring…" });
    try {
      const { games, studies } = await restoreBackup(file);
      const added = `${counted(games, "game")} and ${counted(studies, "study", "studies")}`;
      tell({ news: `Restored. New to this browser: ${added}.` });
    } catch (error) {
      tell({ problem: `${sentence(error)} Nothing was restored.` });
    }
  }

  return (
    <section class="card stack" aria-label="Backup">
      <h2>Backup</h2>
      <p class="quiet">
        Your games, studies and progress are kept in this browser alone. Restoring a backup adds to
        them, and removes nothing.
      </p>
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
