import { Linter } from "eslint";
import PO from "pofile";
import typescript from "typescript-eslint";
import { expect, test } from "vitest";
import { bareStrings } from "../../messages/bareStrings";
import { idOf } from "../../messages/catalogues";
import { faultsOf, update } from "../../messages/extraction";
import { expandMacros } from "../../messages/macros";
import { formatted, Trans } from "../../src/platform/messages/format";

const IMPORT = 'import { plural, t, Trans } from "@lingui/macro";\n';

function bareIn(code) {
  const config = {
    files: ["*.tsx"],
    languageOptions: { parser: typescript.parser },
    plugins: { own: { rules: { bareStrings } } },
    rules: { "own/bareStrings": "error" },
  };
  return new Linter().verify(IMPORT + code, config, "page.tsx").map(({ ruleId }) => ruleId);
}

test.each([
  "<p>or</p>",
  '<p>{isDone ? "done" : ""}</p>',
  '<input placeholder="name" />',
  'const title = "Resign";',
  "const text = `${count} games`;",
  'throw new Error("that is no move");',
  't`Choose ${isWhite ? "White" : ""}`',
  '<Trans>See <a title="more">this</a></Trans>',
])("lint refuses %s", (code) => {
  expect(bareIn(code)).toEqual(["own/bareStrings"]);
});

test.each([
  '<p class={isOpen ? "card open" : "card"}>{t`Resign`} · 1-0</p>',
  "<Trans>Run <code>toothless serve</code> <b>now</b>.</Trans>",
  'plural(count, { one: "# game", other: `# games of ${name}` })',
  'if (event.key === "Escape") root.querySelector("input, select");',
  'const start = "rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1";',
])("lint passes %s", (code) => {
  expect(bareIn(code)).toEqual([]);
});

test("a message inside another's value stops the build", () => {
  const source = IMPORT + "t`Turn it ${isOn ? t`off` : t`on`}`;";
  expect(() => expandMacros(source, "page.ts", () => ({ type: "NullLiteral" }))).toThrow(/inner/);
});

const sourceWith = (...texts) =>
  new Map(
    texts.map((english) => {
      const id = idOf({ msgid: english });
      return [id, { id, english, files: ["src/page.tsx"] }];
    }),
  );
const catalogueOf = (english, translation, flag = "") =>
  PO.parse(`msgid ""\nmsgstr ""\n\n${flag}\nmsgid "${english}"\nmsgstr "${translation}"\n`);

test("a catalogue's missing and stale messages are faults, and an update leaves the missing", () => {
  const catalogue = catalogueOf("Old", "Alt");
  expect(faultsOf(catalogue, sourceWith("Old"))).toEqual([]);
  expect(faultsOf(catalogue, sourceWith("New"))).toEqual(["missing: New", "stale: Old"]);
  update(catalogue, sourceWith("New", "Old"));
  expect(faultsOf(catalogue, sourceWith("New", "Old"))).toEqual(["missing: New"]);
  expect(faultsOf(catalogueOf("Old", "Alt", "#, fuzzy"), sourceWith("Old"))).toHaveLength(1);
});

test.each([
  ["<0>{piece, select, Dame {die Dame} other {den {piece}}}</0>", undefined],
  ["<0>den Turm</0>", "lacks piece"],
  ["den {piece}", "lacks <0>"],
  ["<0>{piece} {Feld}</0>", "has Feld"],
])("the translation %s", (translation, fault) => {
  const english = "<0>the {piece}</0>";
  expect(faultsOf(catalogueOf(english, translation), sourceWith(english))).toEqual(
    fault ? [expect.stringContaining(fault)] : [],
  );
});

test("a name stays text, whatever it looks like", () => {
  const name = String.raw`<0>x</0> <=name> &60; \u0041 \xZZ \u{ #`;
  expect(formatted(["Hello ", ["name"]], { name })).toBe(`Hello ${name}`);
  const link = { type: "a", props: {} };
  const { props } = Trans({
    text: ["<0>", ["name"], "</0> ", ["badge"]],
    values: { name, badge: link },
    components: { 0: link },
  });
  expect(props.children.filter((child) => child !== "")).toMatchObject([
    { type: "a", props: { children: name } },
    " ",
    link,
  ]);
});
