// The styles use nothing that the oldest browsers lack, by MDN's tables.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import postcss from "postcss";
import { expect, test } from "vitest";
import { OLDEST_BROWSERS } from "../../src/platform/browsers";

const { css } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const OLDEST = [...OLDEST_BROWSERS.matchAll(/(\w+) ([\d.]+\d)/g)];
/** A browser that ignores these still draws a page that can be used. */
const OPTIONAL = /^(-webkit-|@page|field-sizing|scrollbar-width|user-select)/;

/** The tables group the newer units. */
const UNITS = [
  [/\ds(vh|vw|vmin|vmax)\b/, "viewport_percentage_units_small"],
  [/\dd(vh|vw|vmin|vmax)\b/, "viewport_percentage_units_dynamic"],
  [/\dl(vh|vw|vmin|vmax)\b/, "viewport_percentage_units_large"],
  [/\dcq[a-z]+\b/, "container_query_length_units"],
];

function featuresOf(node) {
  const all = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);
  if (node.type === "atrule") return [[`@${node.name}`, css["at-rules"][node.name]]];
  if (node.type === "rule") {
    const nesting = node.parent.type === "rule" ? ["nesting"] : [];
    return [...all(node.selector, /:([a-z-]+)/g), ...nesting].map((name) => [
      `:${name}`,
      css.selectors[name],
    ]);
  }
  if (node.type !== "decl") return [];
  const { prop, value } = node;
  const { types, properties } = css;
  return [
    [prop, properties[prop]],
    ...all(value, /([a-z-]+)/g).map((word) => [`${prop}: ${word}`, properties[prop]?.[word]]),
    ...all(value, /([a-z-]+)\(/g).map((name) => [`${name}()`, types[name] ?? types.color[name]]),
    ...all(value, /\d([a-z]+)/g).map((unit) => [unit, types.length[unit]]),
    ...UNITS.filter(([unit]) => unit.test(value)).map(([, name]) => [name, types.length[name]]),
  ];
}

function lacks([, browser, version], feature) {
  return ![feature.__compat.support[browser.toLowerCase()]]
    .flat()
    .some(
      ({ version_added: since, flags, prefix }) =>
        !flags && !prefix && parseFloat(String(since).replace("≤", "")) <= Number(version),
    );
}

test("the oldest browsers have all that the styles need", () => {
  const folder = new URL("../../src/", import.meta.url);
  const missing = new Set();
  for (const file of readdirSync(folder, { recursive: true }).filter((it) => it.endsWith(".css"))) {
    postcss.parse(readFileSync(new URL(file, folder), "utf8")).walk((node) => {
      for (const [name, feature] of featuresOf(node))
        if (feature?.__compat && OLDEST.some((oldest) => lacks(oldest, feature))) missing.add(name);
    });
  }
  expect([...missing].filter((name) => !OPTIONAL.test(name))).toEqual([]);
});

test("the manual names the same browsers", () => {
  const manual = readFileSync(new URL("../../../docs/site.md", import.meta.url), "utf8");
  expect(manual.replaceAll("\n", " ")).toContain(OLDEST_BROWSERS);
});
