import type { StudiedVariant } from "../api/study";
import { load, save, useStored } from "../shared/storage";
import { FEEBLE_LESSONS } from "./feebleLessons";
import { FEINT_LESSONS } from "./feintLessons";
import type { Lesson } from "./lesson";

export const LESSONS: Record<StudiedVariant, Lesson[]> = {
  feint: FEINT_LESSONS,
  feeble: FEEBLE_LESSONS,
};

/** How many steps have been done, by "variant/lesson". */
type Progress = Record<string, number>;

export function useStepsDone(): (variant: StudiedVariant, lesson: Lesson) => number {
  const [progress] = useStored<Progress>("lessons", {});
  return (variant, { id }) => progress[`${variant}/${id}`] ?? 0;
}

export function recordSteps(variant: StudiedVariant, { id }: Lesson, done: number): void {
  const progress = load<Progress>("lessons", {});
  const key = `${variant}/${id}`;
  save("lessons", { ...progress, [key]: Math.max(done, progress[key] ?? 0) });
}
