// What a player sees: the public position, with their own marks laid over it in the browser.
import { ask } from "../api/client";
import { withoutSuffix, type Explored } from "../api/study";
import type { Color, Position, Square, Verdict } from "../api/types";
import { markText, other } from "../shared/words";
import { armyOf } from "./commitments";
import { choicesFor, pieceOn, positionsAfter, publicPlace, publicPosition } from "./referee";
import { stageOf, type Seat } from "./seat";
import { markingOf, nextAuthor, Refusal, type Marking } from "./transcript";

function withMarking(position: Position, color: Color, marking?: Marking): Position {
  if (!marking) return position;
  const { marks } = marking;
  const army = armyOf(color);
  const pawns = army.slice(-position.size);
  const known = {
    marked: marks.length,
    markedPawns: marks.filter((piece) => pawns.includes(piece)).length,
    unmarked: army.length - marks.length,
  };
  return {
    ...position,
    pieces: position.pieces.map((piece) =>
      army.includes(piece.id)
        ? {
            ...piece,
            marked: marks.includes(piece.id),
            revealed: piece.revealed ?? false,
            odds: undefined,
          }
        : piece,
    ),
    accounted: position.accounted && { ...position.accounted, [color]: known },
  };
}

/** Takes the stand-in status, and all that was counted from it, out of the position after an attempt. */
function withoutStandIn(after: Position, before: Position, target: Square): Position {
  const { turn: owner } = after;
  return {
    ...after,
    pieces: after.pieces.map((piece) => {
      const { marked, revealed, odds } = before.pieces.find(({ id }) => id === piece.id) ?? piece;
      return piece.color === owner ? { ...piece, marked, revealed, odds } : piece;
    }),
    lost: after.lost?.map((piece) =>
      piece.id === target ? { ...piece, marked: undefined } : piece,
    ),
    accounted: after.accounted && { ...after.accounted, [owner]: before.accounted?.[owner] },
    history: after.history.map((san, ply) =>
      ply < before.history.length ? san : san.replace(/(:.)./, "$1?").replace("#", "+"),
    ),
  };
}

/** The last attempt is this player's, and its target's status has yet to come. */
export function awaitsTarget({ game, draft = game, me }: Seat): boolean {
  return draft.unopened !== undefined && nextAuthor(draft) !== me;
}

function movesOpenTo(
  position: Explored,
  marking?: Marking,
): Pick<Position, "legal" | "sacrifices"> {
  const choices = choicesFor(position, marking);
  const offered = (list: typeof choices): string[] => [
    ...new Set(list.map(({ move }) => withoutSuffix(move))),
  ];
  return {
    legal: offered(choices),
    sacrifices: offered(choices.filter(({ kind }) => kind === "failed")),
  };
}

/** After this many moves, or else the latest, with any draft. */
export async function positionFor(seat: Seat, ply?: number): Promise<Position> {
  const { me, marking } = seat;
  const game = seat.draft ?? seat.game;
  const drafted = ply === undefined ? seat.draft?.moves.at(-1) : undefined;
  const explored =
    (drafted && (await positionsAfter(seat.game, drafted)).get(drafted)) ||
    (await publicPosition(game, game.moves.slice(0, ply)));
  let position: Position = { ...explored, legal: [], result: "*", reason: null, ending: null };
  if (ply === undefined) {
    if (game.unopened && awaitsTarget(seat)) {
      const before = await publicPosition(game, game.moves.slice(0, -1));
      position = withoutStandIn(position, before, game.unopened);
    }
    if (stageOf(seat) === "moving") position = { ...position, ...movesOpenTo(explored, marking) };
    position = { ...position, ...seat.game.ending };
    if (game.ending?.reason === "checkmate") {
      const { history } = position;
      position.history = [...history.slice(0, -1), `${history.at(-1)?.slice(0, -1)}#`];
    }
  }
  return withMarking(withMarking(position, me, marking), other(me), markingOf(game, other(me)));
}

export const bare = (san: string): string => san.replace(/:..|[+#]/g, "");

/** The legal move that typed or tapped text means. Throws a Refusal. */
export async function moveMeant({ game, marking }: Seat, text: string): Promise<string> {
  const position = await publicPosition(game);
  // A move that only a status forbids is settled here: to ask about it would tell the status.
  let move = position.choices
    .map((choice) => ({ move: withoutSuffix(choice.move), san: bare(choice.san) }))
    .find((choice) => [choice.move, choice.san].includes(bare(text.trim())))?.move;
  if (!move) {
    const question = { ...publicPlace(game, game.moves), move: text };
    const verdict = await ask<Verdict>("/study/check", undefined, question);
    if (!verdict.move) throw new Refusal(verdict.objection ?? "that is no move");
    move = verdict.move;
  }
  const { legal } = movesOpenTo(position, marking);
  const squares = move.slice(0, 4);
  if (legal.includes(move)) return move;
  // A failed attempt promotes nothing, and one that succeeds must.
  if (legal.some((each) => each.startsWith(squares))) return squares;
  const piece = pieceOn(position, move.slice(0, 2));
  const status = markText(marking?.marks.includes(piece?.id ?? "") ?? false);
  throw new Refusal(
    `your ${piece?.type} is ${status}, so that attempt would leave your king in check`,
  );
}
