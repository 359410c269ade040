// Only the first try at a puzzle or a drill counts.
import { keys } from "../../platform/storage/keys";
import type { Key } from "../../platform/storage/storage";
import type { Answer, DrillKind } from "./answers";

export function recordFirst<Try>(key: Key<Record<string, Try>>, name: string, tried: Try): void {
  key.update((old) => ({ [name]: tried, ...old }));
}

/** To the drills of one kind, which an id begins with. */
export function answersTo(kind: DrillKind): Answer[] {
  return Object.entries(keys.drills.get()).flatMap(([id, answer]) =>
    id.startsWith(`${kind}-`) ? answer : [],
  );
}
