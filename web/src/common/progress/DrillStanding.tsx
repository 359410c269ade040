import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useStorage } from "../../platform/storage/storage";
import { isReading, type DrillKind } from "./answers";
import { Calibration } from "./Calibration";
import { answersTo } from "./tries";

export function drillName(kind: DrillKind): string {
  return { call: t`Call`, bluff: t`Bluff`, read: t`Read` }[kind];
}

/** How the player has done in one kind of drill. */
export function DrillStanding({ kind }: { kind: DrillKind }): JSX.Element {
  useStorage();
  const answers = answersTo(kind);
  const tried = answers.length;
  const right = answers.filter((answer) => !isReading(answer) && answer.isRight).length;
  if (tried > 0 && kind === "read") return <Calibration readings={answers.filter(isReading)} />;
  return (
    <p class="quiet">
      {tried > 0 ? t`Right at the first try: ${right} of ${tried}.` : t`You have tried none yet.`}
    </p>
  );
}
