import { createHash } from "node:crypto";

/** Saved by the first version that had backups, and never regenerated: later ones must read it. */
export const FIRST_FORMAT = new URL("../data/backup-1.json", import.meta.url);

export async function backupOf(user) {
  await user.page.goto(user.server.url);
  return user.download("Save a backup");
}

export async function restore(user, text, outcome) {
  await user.page.goto(user.server.url);
  const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await user.page.getByLabel("Backup file").setInputFiles(file);
  await user.sees(outcome);
}

/** The same backup with other contents, and a sound checksum. */
export function resealed(text, change) {
  const file = JSON.parse(text);
  change(file.contents);
  const sha256 = createHash("sha256").update(JSON.stringify(file.contents)).digest("hex");
  return JSON.stringify({ ...file, sha256 });
}
