import { t } from "@lingui/macro";
import type { JSX } from "preact";
import type { MarkingGrade } from "../../../platform/api/study";
import { percentText } from "../../../platform/messages/intl";
import { colorName, pieceName } from "../../../platform/names";

function gradeText({ color, chance, usual }: MarkingGrade): string {
  const side = colorName(color);
  if (usual - chance >= 0.12) return t`${side}’s marking is weak.`;
  return usual - chance >= 0.05 ? t`${side}’s marking is loose.` : t`${side}’s marking is sound.`;
}

function swapText({ from, to, chance }: NonNullable<MarkingGrade["swap"]>): string {
  const [loser, gainer, share] = [pieceName(from.type), pieceName(to.type), percentText(chance)];
  const [here, there] = [from.square, to.square];
  return t`Moving the mark from the ${loser} on ${here} to the ${gainer} on ${there} gives ${share}.`;
}

export function Markings({ grades }: { grades: MarkingGrade[] }): JSX.Element {
  return (
    <>
      <h3>{t`Markings`}</h3>
      {grades.map((grade) => {
        const [chance, usual] = [percentText(grade.chance), percentText(grade.usual)];
        return (
          <p class="marking-grade">
            <strong>{gradeText(grade)}</strong>{" "}
            {t`It starts with winning chances of ${chance}, where the engine’s markings have ${usual}.`}{" "}
            {grade.swap && swapText(grade.swap)}
          </p>
        );
      })}
    </>
  );
}
