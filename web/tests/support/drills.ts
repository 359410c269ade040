import { readFileSync } from "node:fs";

export function drillsOf(kind) {
  const file = readFileSync(new URL(`../../../drills/${kind}.jsonl`, import.meta.url), "utf8");
  return file.trim().split("\n").map(JSON.parse);
}

/** The best first. */
export function choicesIn({ card }) {
  const chance = ({ belief, ifMarked, ifUnmarked }) =>
    belief * ifMarked + (1 - belief) * ifUnmarked;
  return [...card.choices].sort((a, b) => chance(b) - chance(a));
}

export const buttonFor = ({ page }, { san }) =>
  page.locator(".option", { has: page.getByText(san, { exact: true }) });

export const storedAs = ({ page }, name) =>
  page.evaluate((name) => JSON.parse(localStorage.getItem(`toothless.${name}`)), name);
