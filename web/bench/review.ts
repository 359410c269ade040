// For `bench/run review`: how soon a page with no server gives its first verdicts on 60 moves.
import { readFileSync } from "node:fs";
import { test } from "vitest";
import { paste } from "../tests/support/analyst";
import { SMALL_PHONES } from "../tests/support/browser";
import { PAGES, siteBrowser } from "../tests/support/local";

const RUNS = 5;
const visit = siteBrowser();

/** Runs in the page. Gives the milliseconds from the press until the turning points are there. */
function timeToVerdicts(button) {
  const begin = performance.now();
  button.click();
  return new Promise((resolve) => {
    new MutationObserver(() => {
      if (document.querySelector(".coach-card [role=group] button"))
        resolve(Math.round(performance.now() - begin));
    }).observe(document.body, { childList: true, subtree: true });
  });
}

test.each(["feint", "feeble"])("a review of %s", { timeout: 600_000 }, async (variant) => {
  const pgn = readFileSync(new URL(`../../bench/games/${variant}.pgn`, import.meta.url), "utf8");
  const times = [];
  while (times.length < RUNS) {
    const reader = await visit({ device: SMALL_PHONES[0][1] });
    await reader.page.goto(`${PAGES.url}/analysis`);
    await paste(reader, pgn);
    times.push(await reader.button("Review the game").evaluate(timeToVerdicts));
    await reader.page.close();
  }
  times.sort((a, b) => a - b);
  console.log(
    `${variant}: first verdicts in a page after ${times[RUNS >> 1]} ms (${times[0]} to ${times.at(-1)})`,
  );
});
