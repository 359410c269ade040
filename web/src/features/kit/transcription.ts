// From a scoresheet as someone typed it to a game, by way of the study import.
import { readPgn, type Reading } from "../../common/studies/importing";
import { withResult, withTag } from "../../common/studies/tags";
import type { Tree } from "../../platform/api/study";
import { traitsOf } from "../../platform/api/traits";
import type { ByColor, Result, Square, Variant } from "../../platform/api/types";
import { capital, resultText, sentence } from "../../platform/words";
import type { Heading } from "../../variants/paper/Scoresheet";
import { moveName, movesIn, type Span } from "./typedMoves";

export interface Draft {
  heading: Heading;
  marks: ByColor<Square[]>;
  moves: string;
  /** Empty for the usual start. */
  fen: string;
  result: Result;
}

export interface Transcription {
  /** The moves before any fault. */
  tree: Tree;
  /** The first. Its text is a sentence. */
  fault?: Span;
  notices: string[];
}

const FIRST_MOVE_LINE = 2;

/** Each move has a line to itself, so that the line of an error tells which move it is in. */
async function read(variant: Variant, { marks, fen }: Draft, moves: Span[]): Promise<Reading> {
  const tags = Object.entries(marks).map(([color, squares]) =>
    squares.length > 0 ? `[${capital(color)}Marks "${squares}"]` : "",
  );
  if (fen.trim()) tags.push(`[FEN ${JSON.stringify(fen.trim())}]`);
  const lines = [`[Variant "${variant}"]${tags.join("")}`, ...moves.map((it) => it.text)];
  const [game = { error: "that holds no game", code: "not-pgn" as const }] = await readPgn(
    new Blob([lines.join("\n")]),
    variant,
  );
  return game;
}

/** Throws an Error if the start or the marks are at fault, since then no move can be judged. */
export async function transcribe(variant: Variant, draft: Draft): Promise<Transcription> {
  const typed = movesIn(draft.moves, traitsOf(variant).hasDraws);
  let { fault } = typed;
  let game = await read(variant, draft, typed.moves);
  if ("error" in game) {
    const { line, cause: reason = game.error } = game;
    const ply = Number(line) - FIRST_MOVE_LINE;
    const move = typed.moves[ply];
    if (!move) throw new Error(reason);
    fault = {
      ...move,
      text: sentence(`${moveName(ply)}, ${move.text}: ${reason}`),
    };
    game = await read(variant, draft, typed.moves.slice(0, ply));
    if ("error" in game) throw new Error(game.error);
  }

  const { warnings, ...played } = game;
  const notices = warnings.map(sentence);
  let tree: Tree = played;
  for (const [name, value] of Object.entries(draft.heading))
    tree = withTag(tree, name, value.trim());
  const claimed = draft.result === "*" ? (typed.result ?? "*") : draft.result;
  if (tree.result === "*") tree = fault ? tree : withResult(tree, claimed);
  else if (claimed !== "*" && claimed !== tree.result)
    notices.push(`The game ended ${resultText(tree.result)} on the board, so that result is kept.`);
  return { tree, fault, notices };
}
