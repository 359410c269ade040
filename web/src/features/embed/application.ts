// The embed's way to the backend. On a static host that takes the engine, so this is loaded on demand.
import { explore, type Place } from "../../platform/api/study";
import { loadVariants } from "../../platform/api/traits";
import type { Position } from "../../platform/api/types";
import { keys } from "../../platform/storage/keys";
import { sentence } from "../../platform/words";
import { siteParts } from "./siteParts";

// There is no button to mute it with.
keys.muted.set(true);

export async function connect(): Promise<void> {
  await siteParts.startApplication?.();
  await loadVariants();
}

export async function positionOrProblem(place: Place): Promise<Position | string> {
  await siteParts.startApplication?.();
  return explore(place).catch(sentence);
}
