// Lets the browser tests, which are written in English, run in another language: that of a
// catalogue, or "padded". What a test looks for is translated, and what it reads is turned back.
import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { readCatalogues } from "../../messages/catalogues";
import { PADDING } from "../../messages/padding";
import { englishSan, shownSan } from "../../src/platform/messages/notation";
import { noteGiven } from "./givenWords";
import { escaped, Phrasebook } from "./phrasebook";
import { EXECUTABLE } from "./server";
import { SITE } from "./site";

export const PADDED = "padded";
/** Each edition's build writes them. */
const PADDED_SCRIPTS = join(
  SITE ? join(SITE, "../build-wasm") : dirname(EXECUTABLE),
  "web-padded/assets/en",
);

function asPattern(wanted, isExact) {
  if (wanted instanceof RegExp) return wanted;
  return isExact ? new RegExp(`^${escaped(wanted)}$`) : new RegExp(escaped(wanted), "i");
}

/** For what a test reads by other ways than a locator. It may be any JSON. */
export const unpadded = (value) =>
  value && JSON.parse(JSON.stringify(value).replaceAll(PADDING, ""));

const padding = {
  sought(wanted, isExact) {
    const { source, flags } = asPattern(wanted, isExact);
    // After each small letter but those of escapes, of sets, and with a count of their own.
    const parts = /\\.|\[(?:\\.|[^\]])*\]|([a-z])(?![a-z*+?{])/g;
    return new RegExp(
      source.replace(parts, (part, letter) => (letter ? `${letter}${PADDING}*` : part)),
      flags,
    );
  },
  read: unpadded,
};

function interpreterOf(language) {
  const { items } = readCatalogues().get(language);
  const pairs = items.filter(({ msgstr }) => msgstr[0]).map((item) => [item.msgid, item.msgstr[0]]);
  const there = new Phrasebook(pairs, language);
  const back = new Phrasebook(
    pairs.map((pair) => [...pair].reverse()),
    "en",
  );
  const letters = there.translate("KQRBN");
  return {
    sought(wanted, isExact) {
      const pattern = asPattern(wanted, isExact);
      const text = typeof wanted === "string" ? wanted : wanted.source.replace(/^\^|\$$|\\/g, "");
      const whole = [...there.translationsOf(text), there.translate(text)];
      const isWhole = isExact || whole.some((each) => each !== text);
      const ways = [
        ...whole.map((each) => escaped(shownSan(each, letters))),
        ...(isWhole && typeof wanted === "string" ? [] : there.patternsAround(pattern)),
      ];
      const [start, end] = [/^\^/, /\$$/].map((anchor) => anchor.exec(pattern.source)?.[0] ?? "");
      // Playwright reads every kind of space as a plain one.
      const choice = ways.join("|").replace(/\s/g, "\\s");
      return new RegExp(`${start}(${choice})${end}`, isExact ? "" : "i");
    },
    read: (text) => back.translate(text).replace(/\S+/g, (word) => englishSan(word, letters)),
  };
}

const interpreters = new Map([[PADDED, padding]]);

function mapTexts(value, change) {
  if (typeof value === "string") return change(value);
  return Array.isArray(value) ? value.map((each) => mapTexts(each, change)) : value;
}

/** One way of finding may call another. */
const interpreted = new WeakSet();

/** Has a page or a locator, and every locator made from it, go through the interpreter. */
function interpret(finder, interpreter) {
  if (interpreted.has(finder)) return finder;
  interpreted.add(finder);
  const { sought, read } = interpreter;
  const soughtOptions = (options) =>
    Object.fromEntries(
      Object.entries(options ?? {}).map(([key, value]) => [
        key,
        /^(name|hasText|hasNotText)$/.test(key) && value ? sought(value, options.exact) : value,
      ]),
    );
  function wrap(names, around) {
    for (const name of names.split(" ").filter((name) => finder[name])) {
      const original = finder[name].bind(finder);
      finder[name] = (...given) => around(original, ...given);
    }
  }
  const also = (locator) => interpret(locator, interpreter);
  wrap("getByText getByLabel getByPlaceholder getByTitle", (find, text, options) =>
    also(find(sought(text, options?.exact))),
  );
  wrap("getByRole locator", (find, what, options) => also(find(what, soughtOptions(options))));
  wrap("filter", (find, options) => also(find(soughtOptions(options))));
  wrap("first last nth and or", (find, other) => also(find(other)));
  wrap("all", async (find) => (await find()).map(also));
  wrap(
    "textContent allTextContents innerText allInnerTexts getAttribute title evaluateAll",
    async (ask, ...given) => mapTexts(await ask(...given), read),
  );
  wrap("fill pressSequentially", (type, text, options) => (noteGiven(text), type(text, options)));
  return finder;
}

/** For every page of this browser profile, whose locale must be the language if it is a real one. */
export async function speak(context, language) {
  if (!interpreters.has(language)) interpreters.set(language, interpreterOf(language));
  context.on("page", (page) => interpret(page, interpreters.get(language)));
  if (language !== PADDED) return;
  await context.route("**/en/*.js", (route) => {
    const path = join(PADDED_SCRIPTS, basename(route.request().url()));
    if (!existsSync(path)) throw new Error(`there is no ${path}: build again`);
    return route.fulfill({ path });
  });
}
