// The catalogues: src/locales/LANGUAGE.po for each language but English, which is in the source.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath, URL } from "node:url";
import { generateMessageId } from "@lingui/message-utils/generateMessageId";
import PO from "pofile";

export const ENGLISH = "en";
export const CATALOGUES = fileURLToPath(new URL("../src/locales", import.meta.url));

/** @returns {Map<string, PO>} By language. */
export function readCatalogues(folder = CATALOGUES) {
  const names = readdirSync(folder).filter((name) => name.endsWith(".po"));
  return new Map(
    names
      .sort()
      .map((name) => [basename(name, ".po"), PO.parse(readFileSync(join(folder, name), "utf8"))]),
  );
}

export const idOf = ({ msgid, msgctxt }) => generateMessageId(msgid, msgctxt ?? undefined);

/** @returns {Map<string, string>} By message id, all that are ready to show. */
export function translationsIn(catalogue) {
  const ready = catalogue.items.filter(
    ({ msgstr, flags, obsolete }) => msgstr[0] && !flags.fuzzy && !obsolete,
  );
  return new Map(ready.map((item) => [idOf(item), item.msgstr[0]]));
}
