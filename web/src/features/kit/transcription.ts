// From a scoresheet as someone typed it to a game, by way of the study import.
import { t } from "@lingui/macro";
import { readPgn, type Reading } from "../../common/studies/importing";
import { withResult, withTag } from "../../common/studies/tags";
import type { Tree } from "../../platform/api/study";
import { traitsOf } from "../../platform/api/traits";
import type { ByColor, Result, Square, Variant } from "../../platform/api/types";
import { englishSan } from "../../platform/messages/notation";
import { causeText, refusalText } from "../../platform/messages/refusals";
import { capital, resultText, sentence } from "../../platform/words";
import type { Heading } from "../../variants/paper/Scoresheet";
import { faultText, movesIn, type Span } from "./typedMoves";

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
  const lines = [
    `[Variant "${variant}"]${tags.join("")}`,
    ...moves.map(({ text }) => englishSan(text)),
  ];
  const [game = { error: "", code: "not-pgn" as const }] = await readPgn(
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
    const reason = causeText(game);
    const ply = Number(game.line) - FIRST_MOVE_LINE;
    const move = typed.moves[ply];
    if (!move) throw new Error(reason);
    fault = { ...move, text: faultText(ply, move.text, reason) };
    game = await read(variant, draft, typed.moves.slice(0, ply));
    if ("error" in game) throw new Error(refusalText(game));
  }

  const { fen, tags, comment, result, nodes, mended = [] } = game;
  const notices = mended.map(refusalText).map(sentence);
  let tree: Tree = { variant, fen, tags, comment, result, nodes };
  for (const [name, value] of Object.entries(draft.heading))
    tree = withTag(tree, name, value.trim());
  const claimed = draft.result === "*" ? (typed.result ?? "*") : draft.result;
  if (tree.result === "*") tree = fault ? tree : withResult(tree, claimed);
  else if (claimed !== "*" && claimed !== tree.result) {
    const score = resultText(tree.result);
    notices.push(t`The game ended ${score} on the board, so that result is kept.`);
  }
  return { tree, fault, notices };
}
