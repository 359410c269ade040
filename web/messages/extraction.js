// Holds the catalogues to the messages in the source.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, URL } from "node:url";
import { types } from "@babel/core";
import { compileMessage } from "@lingui/message-utils/compileMessage";
import PO from "pofile";
import { idOf } from "./catalogues.js";
import { expandMacros } from "./macros.js";

const WEB = fileURLToPath(new URL("..", import.meta.url));

/** @returns {Map<string, import("./macros.js").Message & { files: string[] }>} By id. */
export function messagesInSource() {
  const found = new Map();
  for (const name of readdirSync(join(WEB, "src"), { recursive: true }).sort()) {
    if (!/\.tsx?$/.test(name)) continue;
    const file = join("src", name);
    expandMacros(readFileSync(join(WEB, file), "utf8"), file, (message) => {
      const known = found.get(message.id);
      const files = [...new Set([...(known?.files ?? []), file])];
      found.set(message.id, { ...message, comment: message.comment ?? known?.comment, files });
      return types.nullLiteral();
    });
  }
  return found;
}

/** @returns {string[]} A line for each text that a style sheet shows, since no message can reach it. */
export function wordsInStyles() {
  const names = readdirSync(join(WEB, "src"), { recursive: true });
  return names
    .filter((name) => name.endsWith(".css"))
    .flatMap((name) => {
      const styles = readFileSync(join(WEB, "src", name), "utf8");
      const found = styles.match(/\scontent:[^;"]*"[^"]*\p{L}{2}[^"]*"/gu) ?? [];
      return found.map((text) => `${name}:${text}: put a message in an attribute, and use attr()`);
    });
}

/** Adds the missing messages with no translation, drops the stale, and keeps the source's order. */
export function update(catalogue, messages) {
  const old = new Map(catalogue.items.map((item) => [idOf(item), item]));
  catalogue.items = [...messages.values()].map(({ id, english, context, comment, files }) =>
    Object.assign(old.get(id) ?? new PO.Item(), {
      msgid: english,
      msgctxt: context,
      extractedComments: comment ? [comment] : [],
      references: files,
    }),
  );
}

/** The names of the values that a message reads, of those that it shows, and its tags. */
function partsOf(message) {
  const [read, shown] = [new Set(), new Set()];
  function visit(token) {
    if (typeof token === "string") return;
    const [name, type, cases] = token;
    read.add(name);
    if (!type) shown.add(name);
    if (typeof cases === "object") Object.values(cases).filter(Array.isArray).flat().forEach(visit);
  }
  const compiled = compileMessage(message);
  if (Array.isArray(compiled)) compiled.forEach(visit);
  return { read, shown, tags: new Set(message.match(/<\/?\d+\/?>/g)) };
}

function faultIn(translation, english) {
  const [theirs, ours] = [partsOf(translation), partsOf(english)];
  // Lingui gives back as plain text what it cannot parse.
  if (theirs.read.size === 0 && /[{}]/.test(translation) && !/[{}]'/.test(translation))
    return "cannot be parsed";
  const lacks = (all, some) => [...all].find((name) => !some.has(name));
  const unknown = lacks(theirs.read, ours.read) ?? lacks(theirs.tags, ours.tags);
  const lost = lacks(ours.shown, theirs.read) ?? lacks(ours.tags, theirs.tags);
  if (unknown) return `has ${unknown}, which the English lacks`;
  return lost && `lacks ${lost}`;
}

/** @returns {string[]} A line for each message that is missing, stale or broken. */
export function faultsOf(catalogue, messages) {
  const items = new Map(catalogue.items.map((item) => [idOf(item), item]));
  const stale = [...items].filter(([id]) => !messages.has(id));
  const faults = [...messages.values()].map(({ id, english }) => {
    const { msgstr: [translation] = [], flags, obsolete } = items.get(id) ?? {};
    if (!translation || flags.fuzzy || obsolete) return `missing: ${english}`;
    const fault = faultIn(translation, english);
    return fault && `the translation ${fault}: ${english}`;
  });
  return [...faults.filter(Boolean), ...stale.map(([, { msgid }]) => `stale: ${msgid}`)];
}
