import { plural, t } from "@lingui/macro";
import type { JSX } from "preact";
import { isReading, pointsFor } from "../../common/progress/answers";
import { addressOf } from "../../platform/router";
import { hasShareSheet, openShareSheet } from "../../platform/shareSheet";
import { keys } from "../../platform/storage/keys";
import { useStorage } from "../../platform/storage/storage";
import { CopyField } from "../../ui/CopyField";

export type Part = "puzzle" | "drill";

const sign = (isRight: boolean): string => (isRight ? "✓" : "✗");
const pointsText = (points: number): string =>
  plural(points, { one: "# point", other: "# points" });

/** How each part of a day went, without its answer. Undefined until it has been tried. */
export function resultsOn(day: string): Record<Part, string | undefined> {
  const [wasSolved, answer] = [keys.dailyPuzzles.get()[day], keys.dailyDrills.get()[day]];
  return {
    puzzle: wasSolved === undefined ? undefined : sign(wasSolved),
    drill: answer && (isReading(answer) ? pointsText(pointsFor(answer)) : sign(answer.isRight)),
  };
}

/** A line to send to a friend, once either part has been tried. */
export function DailyResult({ day }: { day: string }): JSX.Element | null {
  useStorage();
  const results = resultsOn(day);
  if (!results.puzzle && !results.drill) return null;
  const { puzzle = "–", drill = "–" } = results;
  const words = t`Toothless ${day}: puzzle ${puzzle}, drill ${drill}`;
  // The single file has no address that a friend could open.
  const address = addressOf(`/daily/${results.puzzle ? "puzzle" : "drill"}/${day}`);
  const text = address.startsWith("http") ? `${words} ${address}` : words;
  return (
    <div class="stack tight">
      <CopyField label={t`Your result`} text={text} />
      {hasShareSheet() && <button onClick={() => openShareSheet(text)}>{t`Share…`}</button>}
    </div>
  );
}
