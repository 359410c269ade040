// What a player sees: the public position, with their own marks laid over it in the browser.
import { t } from "@lingui/macro";
import { ask } from "../../platform/api/client";
import type { Color, Position, Verdict } from "../../platform/api/types";
import { refusalText } from "../../platform/messages/refusals";
import { pieceName } from "../../platform/names";
import {
  openedMoves,
  positionAfterLast,
  publicPosition,
  ruledPosition,
  type PublicPosition,
} from "./publicRecord";
import { choicesFor, openedPosition, withOwnTarget } from "./referee";
import { stageOf, type Seat } from "./seat";
import { nextAuthor, Refusal, type Marking } from "./transcript";

interface Player {
  me: Color;
  marking?: Marking;
}

/** With the player's own marks, and their legal moves if they may move. */
export function seenBy(
  { me, marking }: Player,
  position: PublicPosition,
  mayMove: boolean,
): Position {
  const choices = mayMove ? choicesFor(position, marking) : [];
  const pieces = position.pieces.map((piece) =>
    marking && piece.color === me && piece.odds !== undefined
      ? { ...piece, marked: marking.marks.includes(piece.id), revealed: false, odds: undefined }
      : piece,
  );
  return {
    ...position,
    pieces,
    legal: choices.map(({ move }) => move),
    sacrifices: choices.flatMap(({ move, kind }) => (kind === "failed" ? move : [])),
  };
}

function publicPart({ game, draft, me, marking }: Seat, ply?: number): Promise<PublicPosition> {
  if (draft && ply === undefined) return positionAfterLast(draft);
  // Marks that go with a move stay here, since its link may yet go nowhere.
  if (!game.turns.at(-1)?.move) return openedPosition(game, ply);
  const known = nextAuthor(game) === me ? withOwnTarget(game, marking) : game;
  return ruledPosition(known, openedMoves(known).slice(0, ply));
}

/** After this many moves, or else the latest, with any draft. */
export async function positionFor(seat: Seat, ply?: number): Promise<Position> {
  const position = await publicPart(seat, ply);
  const isLatest = ply === undefined;
  const ending = isLatest ? seat.game.ending : undefined;
  return {
    ...seenBy(seat, position, isLatest && stageOf(seat) === "moving"),
    ...(ending ?? { result: "*", reason: null, ending: null }),
  };
}

/** The legal move that typed or tapped text means. Throws a Refusal. */
export async function moveMeant({ game, marking }: Seat, text: string): Promise<string> {
  return moveMeantIn(await publicPosition(withOwnTarget(game, marking)), marking, text);
}

export async function moveMeantIn(
  position: PublicPosition,
  marking: Marking | undefined,
  text: string,
): Promise<string> {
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
    if (!verdict.move)
      throw new Refusal(verdict.refusal ? refusalText(verdict.refusal) : t`that is no move`);
    move = verdict.move;
  }
  const legal = choicesFor(position, marking).map((choice) => choice.move);
  const squares = move.slice(0, 4);
  if (legal.includes(move)) return move;
  // A failed attempt promotes nothing, and one that succeeds must.
  if (legal.some((each) => each.startsWith(squares))) return squares;
  const mover = position.pieces.find(({ square }) => squares.startsWith(square));
  const piece = pieceName(mover?.type ?? "pawn");
  throw new Refusal(
    marking?.marks.includes(mover?.id ?? "")
      ? t`your ${piece} is marked, so that attempt would leave your king in check`
      : t`your ${piece} is unmarked, so that attempt would leave your king in check`,
  );
}
