import { ask } from "./client";
import type { Result, Schemas } from "./types";

export type Analysis = Schemas["Analysis"];
export type Clue = Schemas["Clue"];
export type Dilemma = Schemas["Dilemma"];
export type Explanation = Schemas["Explanation"];
export type Explored = Schemas["Explored"];
/** Those that earlier versions stored lack these two, and their moves have no `why` or `call`. */
export type GameReview = Omit<Schemas["GameReview"], "accuracy" | "markings"> &
  Partial<Schemas["GameReview"]>;
export type Judgement = ReviewedMove["judgement"];
export type MarkingGrade = Schemas["MarkingGrade"];
export type NamedMove = Schemas["NamedMove"];
export type OddsHistory = Schemas["OddsHistory"];
export type Prospect = Schemas["Prospect"];
export type Puzzle = Schemas["Puzzle"];
export type ReviewedMove = Schemas["ReviewedMove"];
export type Score = Schemas["Score"];
export type Suspicion = Schemas["Suspicion"];
export type Threat = Schemas["Threat"];
export type Viewer = Schemas["Viewer"];

/** The browser leaves nothing to the defaults. */
export type Place = Schemas["Place"] & Required<Omit<Schemas["Place"], "keepSecrets">>;

/** The view whose knowledge a Feint move rests on. Only that one and the full view show it. */
export type Knower = Viewer | "all";

export type ReviewNote = Pick<ReviewedMove, "comment" | "nags">;

/** With what the analysis board adds. */
export type TreeNode = Schemas["TreeNode"] & {
  /** It was tried after its line's last move, and does not lengthen that line. */
  isPastEnd?: boolean;
  /** It supposes marks that the record contradicts, and so is played from this start instead. */
  start?: string;
  /** Feint. A move that lacks it gets it from `labelled`. */
  knownTo?: Knower;
  /** Feint: what an imported review said of the move. Only the full view shows it. */
  note?: ReviewNote;
  /** The game's result whenever its main line ends here. */
  ending?: { result: Result; termination?: string };
};

export type Tree = Required<Omit<Schemas["Tree"], "nodes">> & { nodes: TreeNode[] };

export type TaskMessage = Schemas["TaskMessage"] & {
  /** Not the backend's: the error is a passing one, and the task will start again. */
  isRetrying?: true;
};

const REMEMBERED = 200;
const explored = new Map<string, Explored>();

export async function explore(place: Place): Promise<Explored> {
  const key = JSON.stringify(place);
  const position = explored.get(key) ?? (await ask<Explored>("/study/position", undefined, place));
  if (explored.size >= REMEMBERED) explored.clear();
  explored.set(key, position);
  return position;
}

export function isAttempt({ kind }: NamedMove): boolean {
  return kind === "capture" || kind === "failed";
}

/** A move as a player offers it. */
export function withoutSuffix(move: string): string {
  return move.replace(/:../, "");
}
