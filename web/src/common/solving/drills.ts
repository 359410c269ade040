import { t } from "@lingui/macro";
import bluff from "../../../../drills/bluff.jsonl?url";
import call from "../../../../drills/call.jsonl?url";
import read from "../../../../drills/read.jsonl?url";
import type { Dilemma, Place } from "../../platform/api/study";
import { downloadText } from "../../platform/local/download";
import { DEFAULT_VARIANTS } from "../../variants/wording";
import { DRILL_KINDS, type DrillKind } from "../progress/answers";

/** Each is fetched when it is first needed, and is no part of the engine's download. */
const FILES = { call, bluff, read };

/** A line of those files. */
export interface Drill {
  id: string;
  kind: DrillKind;
  /** The referee's. */
  fen: string;
  moves: string[];
  /** The truth about the card's piece. */
  marked: boolean;
  card: Dilemma;
}

/** In the order of their ids, which tells nothing of their answers. */
export async function loadDrills(kind: DrillKind): Promise<Drill[]> {
  const text = await downloadText(FILES[kind]).catch(() => {
    throw new Error(t`the drills could not be downloaded`);
  });
  const lines = text.trim().split("\n");
  return lines.map((line) => JSON.parse(line) as Drill).sort((a, b) => (a.id < b.id ? -1 : 1));
}

export async function loadDrill(id: string): Promise<Drill | undefined> {
  const kind = DRILL_KINDS.find((name) => id.startsWith(`${name}-`));
  return kind && (await loadDrills(kind)).find((drill) => drill.id === id);
}

/** The game after so many moves, as the solver knew it. */
export function placeIn({ fen, moves, card }: Drill, ply = moves.length): Place {
  return { variant: DEFAULT_VARIANTS.toDrill, fen, moves: moves.slice(0, ply), viewer: card.mover };
}
