// `npm run messages` brings each catalogue up to date with the source, and `npm run messages -- fr`
// starts one. With --check nothing is written. Either way it lists the faults, and fails for any.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { parseArgs } from "node:util";
import PO from "pofile";
import { CATALOGUES, readCatalogues } from "./catalogues.js";
import { faultsOf, messagesInSource, update, wordsInStyles } from "./extraction.js";

const options = { check: { type: "boolean" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const catalogues = readCatalogues();
for (const language of Intl.getCanonicalLocales(positionals)) {
  const headers = { Language: language, "Content-Type": "text/plain; charset=utf-8" };
  if (!catalogues.has(language)) catalogues.set(language, Object.assign(new PO(), { headers }));
}

const messages = messagesInSource();
const faults = wordsInStyles();
for (const [language, catalogue] of catalogues) {
  if (!values.check) {
    update(catalogue, messages);
    writeFileSync(join(CATALOGUES, `${language}.po`), catalogue.toString());
  }
  faults.push(...faultsOf(catalogue, messages).map((fault) => `${language}.po: ${fault}`));
}
for (const fault of faults) process.stderr.write(`${fault}\n`);
if (faults.length > 0) process.exitCode = 1;
