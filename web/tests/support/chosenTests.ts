// Which browser tests `./test languages` runs, as a pattern of titles. All of them would take too long.
import { readdirSync, readFileSync } from "node:fs";

/** A journey through each main part of the app, by the start of its title. */
const MAIN = [
  "two browsers play",
  "a newcomer on a phone",
  "a Feint game, from the home page to its end",
  "the cover, and a Feeble game",
  "Los Alamos ends in an agreed draw",
  "a review opens on its summary",
  "a %s puzzle is solved",
  "a stranger takes a name",
  "the first lesson keeps",
];

/** These are slow, and other tests inspect the screens that they do. */
const REPEATS = [
  "eight players finish a Swiss",
  "two phones finish a Feint game",
  "a Feint game, from the home page to its end",
  "a finished %s game is reviewed",
  "links made at localhost",
  "nothing is cut off on the narrowest phone",
  "the board's colours are remembered",
  "Share's code has the line",
  "each game's kit prints",
  "a Feint scoresheet is typed in",
  // These two choose their own language, so `./test web` has run them in it.
  "the browser's language is used alone",
  "each section has room",
  // Its service worker would keep the English scripts.
  "it can be installed",
];

const TEST_START = /^\s*(?=(?:test|serverTest)[.(])/m;
const TITLE = /\(\s*"(.+)",\s*(?:async )?\(/;

function testsIn(folder) {
  const address = new URL(`../${folder}/`, import.meta.url);
  return readdirSync(address).flatMap((name) =>
    readFileSync(new URL(name, address), "utf8")
      .split(TEST_START)
      .slice(1)
      .map((source) => ({ file: `tests/${folder}/${name}`, title: TITLE.exec(source)[1], source })),
  );
}

const patternOf = (title) => title.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/%\w/g, ".*");

/** For Vitest. In the padded language it is the tests that inspect a screen, so a new one joins by itself. */
export function chosenTests(language, folder) {
  const all = [...testsIn("browser"), ...testsIn("site")];
  const named = (starts) =>
    starts.map((start) => {
      const found = all.find(({ title }) => title.startsWith(start));
      if (!found) throw new Error(`no test's title starts with "${start}"`);
      return found;
    });
  const repeats = named(REPEATS);
  const inspecting = all.filter((it) => it.source.includes(".inspect(") && !repeats.includes(it));
  const tests = (language === "padded" ? inspecting : named(MAIN)).filter(({ file }) =>
    file.startsWith(`tests/${folder}/`),
  );
  const titles = tests.map(({ title }) => patternOf(title)).join("|");
  return {
    include: [...new Set(tests.map(({ file }) => file))],
    // Loading the tests' own tools again for each file would take a quarter of the time.
    isolate: false,
    // Of a test that runs on several devices, the upright phone is enough.
    testNamePattern: new RegExp(`^(?!.*\\b(desktop|sideways)\\b).*(${titles})$`),
  };
}
