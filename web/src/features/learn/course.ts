import { useState } from "preact/hooks";
import type { Square } from "../../platform/api/types";
import { keys, tabKeys } from "../../platform/storage/keys";
import { useStored } from "../../platform/storage/storage";
import type { StudiedVariant } from "../../variants/guides";
import type { Lesson } from "../../variants/lesson";

export function useStepsDone(): (variant: StudiedVariant, lesson: Lesson) => number {
  const [progress] = useStored(keys.lessons);
  return (variant, { id }) => progress[`${variant}/${id}`] ?? 0;
}

export function recordSteps(variant: StudiedVariant, { id }: Lesson, done: number): void {
  const key = `${variant}/${id}`;
  keys.lessons.update((old) => ({ ...old, [key]: Math.max(done, old[key] ?? 0) }));
}

/** The marking that the learner confirmed in the first lesson. */
export function keptMarking(): Square[] | undefined {
  return keys.lessonMarking.get();
}

/** The marking that the learner is choosing, which outlasts a reload. */
export function useMarkingDraft(): {
  draft: Square[];
  setDraft: (draft: Square[]) => void;
  keep: () => void;
} {
  const [draft, setShown] = useState(() => tabKeys.lessonDraft.get() ?? keptMarking() ?? []);
  function setDraft(squares: Square[]): void {
    tabKeys.lessonDraft.set(squares);
    setShown(squares);
  }
  return { draft, setDraft, keep: () => keys.lessonMarking.set(draft) };
}
