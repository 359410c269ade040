// What a player sees: the public position, with their own marks laid over it in the browser.
import { ask } from "../../platform/api/client";
import type { Position, Verdict } from "../../platform/api/types";
import { markText } from "../../platform/words";
import {
  openedMoves,
  positionAfterLast,
  publicPosition,
  type PublicPosition,
} from "./publicRecord";
import { choicesFor, openedPosition, withOwnTarget } from "./referee";
import { stageOf, type Seat } from "./seat";
import { nextAuthor, Refusal } from "./transcript";

function withOwnMarks({ me, marking }: Seat, position: Position): Position {
  const pieces = position.pieces.map((piece) =>
    marking && piece.color === me && piece.odds !== undefined
      ? { ...piece, marked: marking.marks.includes(piece.id), revealed: false, odds: undefined }
      : piece,
  );
  return { ...position, pieces };
}

function publicPart({ game, draft, me, marking }: Seat, ply?: number): Promise<PublicPosition> {
  if (draft && ply === undefined) return positionAfterLast(draft);
  // Marks that go with a move stay here, since its link may yet go nowhere.
  if (!game.turns.at(-1)?.move) return openedPosition(game, ply);
  const known = nextAuthor(game) === me ? withOwnTarget(game, marking) : game;
  return publicPosition(known, openedMoves(known).slice(0, ply));
}

/** After this many moves, or else the latest, with any draft. */
export async function positionFor(seat: Seat, ply?: number): Promise<Position> {
  const position = await publicPart(seat, ply);
  const isLatest = ply === undefined;
  const choices = isLatest && stageOf(seat) === "moving" ? choicesFor(position, seat.marking) : [];
  const ending = isLatest ? seat.game.ending : undefined;
  return withOwnMarks(seat, {
    ...position,
    ...(ending ?? { result: "*", reason: null, ending: null }),
    legal: choices.map(({ move }) => move),
    sacrifices: choices.flatMap(({ move, kind }) => (kind === "failed" ? move : [])),
  });
}

/** The legal move that typed or tapped text means. Throws a Refusal. */
export async function moveMeant({ game, marking }: Seat, text: string): Promise<string> {
  const position = await publicPosition(withOwnTarget(game, marking));
  // A move that only a status forbids is settled here: to ask about it would tell the status.
  const typed = text.trim().replace(/[+#]$/, "");
  let move = position.choices.find((choice) => [choice.move, choice.san].includes(typed))?.move;
  if (!move) {
    const { variant, startFen: fen, history: moves } = position;
    const verdict = await ask<Verdict>("/study/check", undefined, {
      variant,
      fen,
      moves,
      move: text,
    });
    if (!verdict.move) throw new Refusal(verdict.objection ?? "that is no move");
    move = verdict.move;
  }
  const legal = choicesFor(position, marking).map((choice) => choice.move);
  const squares = move.slice(0, 4);
  if (legal.includes(move)) return move;
  // A failed attempt promotes nothing, and one that succeeds must.
  if (legal.some((each) => each.startsWith(squares))) return squares;
  const piece = position.pieces.find(({ square }) => squares.startsWith(square));
  const status = markText(marking?.marks.includes(piece?.id ?? "") ?? false);
  throw new Refusal(
    `your ${piece?.type} is ${status}, so that attempt would leave your king in check`,
  );
}
