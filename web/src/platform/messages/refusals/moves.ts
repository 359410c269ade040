// Why a move or a marking is refused.
import { t } from "@lingui/macro";
import { pieceName } from "../../names";
import type { Values, Wordings } from "./values";

function outOfReach({ piece, square, to }: Values): string {
  const texts = {
    [pieceName("pawn")]:
      t`the pawn on ${square} cannot reach ${to}: a pawn steps forward, and captures diagonally forward`,
    [pieceName("knight")]:
      t`the knight on ${square} cannot reach ${to}: it leaps two squares one way and one across`,
    [pieceName("bishop")]: t`the bishop on ${square} cannot reach ${to}: it moves along diagonals`,
    [pieceName("rook")]:
      t`the rook on ${square} cannot reach ${to}: it moves along ranks and files`,
    [pieceName("queen")]:
      t`the queen on ${square} cannot reach ${to}: it moves along ranks, files and diagonals`,
  };
  return texts[piece] ?? t`the king on ${square} cannot reach ${to}: it moves one square at a time`;
}

export const OF_MOVES: Wordings = {
  "illegal-move": () => t`that move is not legal`,
  "illegal-move/empty-square": ({ square }) => t`there is no piece on ${square}`,
  "illegal-move/not-yours": ({ piece, square, owner, turn }) =>
    t`the ${piece} on ${square} is ${owner}'s, and it is ${turn}'s move`,
  "illegal-move/other-piece": ({ square, piece, named }) =>
    t`${square} holds a ${piece}, not a ${named}`,
  "illegal-move/already-there": ({ piece, square }) =>
    t`the ${piece} on ${square} is already there`,
  "illegal-move/none-left": ({ piece }) => t`you have no ${piece}`,
  "illegal-move/none-on-file": ({ piece, file }) => t`you have no ${piece} on the ${file}-file`,
  "illegal-move/none-on-rank": ({ piece, rank }) => t`you have no ${piece} on rank ${rank}`,
  "illegal-move/off-the-board": ({ square, files, ranks }) =>
    t`${square} is off the board, which is ${files} by ${ranks}`,
  "illegal-move/own-piece": ({ piece, square }) => t`your own ${piece} is on ${square}`,
  "illegal-move/out-of-reach": outOfReach,
  "illegal-move/blocked": ({ piece, square, other, otherSquare }) =>
    t`the ${piece} on ${square} is blocked by the ${other} on ${otherSquare}`,
  "illegal-move/nothing-to-capture": ({ square, to }) =>
    t`the pawn on ${square} has nothing to capture on ${to}`,
  "illegal-move/no-double-step": ({ square }) =>
    t`the pawn on ${square} can only advance one square`,
  "illegal-move/into-check": ({ to, other, otherSquare }) =>
    t`your king would be in check on ${to} from the ${other} on ${otherSquare}`,
  "illegal-move/still-in-check": ({ other, otherSquare }) =>
    t`your king would still be in check from the ${other} on ${otherSquare}`,
  "illegal-move/pinned": ({ piece, square, other, otherSquare }) =>
    t`the ${piece} on ${square} is pinned to your king by the ${other} on ${otherSquare}`,
  "illegal-move/no-castling": () => t`this variant has no castling`,
  "illegal-move/king-has-moved": () => t`you cannot castle: your king has moved`,
  "illegal-move/castling-right-lost": () => t`you no longer have the right to castle on that side`,
  "illegal-move/castling-blocked": ({ piece, square }) =>
    t`you cannot castle: the ${piece} on ${square} is in the way`,
  "illegal-move/castling-in-check": () => t`you cannot castle out of check`,
  "illegal-move/castling-through-check": ({ piece, square, to }) =>
    t`you cannot castle: the ${piece} on ${square} attacks ${to}`,
  "illegal-move/pass": () => t`you cannot pass: only a record may hold a null move`,
  "illegal-move/null-in-check": () => t`a null move cannot answer a check`,
  "illegal-move/unmarked-in-check": ({ piece }) =>
    t`your ${piece} is unmarked, so it cannot capture the checking piece`,
  "illegal-move/unmarked-pinned": ({ piece, other, otherSquare }) =>
    t`your ${piece} is unmarked, so it would leave the board and expose your king to the ${other} on ${otherSquare}`,
  "illegal-move/no-turns": () => t`pieces turn on the spot only in Feeble Los Alamos Chess`,
  "illegal-move/pawn-turn": () => t`pawns never turn`,
  "illegal-move/same-facing": ({ piece, square, facing }) =>
    t`the ${piece} on ${square} already faces ${facing}`,
  "illegal-move/turn-too-far": ({ piece, square, facing, choices }) =>
    t`the ${piece} on ${square} faces ${facing} and can only turn to ${choices}`,
  "illegal-move/must-step": () => t`you have turned four times in a row, so you must step`,
  "illegal-move/faces-off-the-board": ({ piece, square, facing }) =>
    piece === pieceName("knight")
      ? t`the knight on ${square} faces ${facing} and would leap off the board, so it must turn first`
      : t`the ${piece} on ${square} faces ${facing} and would step off the board, so it must turn first`,
  "illegal-move/faces-elsewhere": ({ piece, square, facing, choices }) =>
    piece === pieceName("knight")
      ? t`the knight on ${square} faces ${facing} and can only leap to ${choices}`
      : t`the ${piece} on ${square} faces ${facing} and can only step to ${choices}`,
  "illegal-move/repeats": ({ moveNumber }) => t`that repeats the position after move ${moveNumber}`,
  "illegal-move/repeats-the-start": () => t`that repeats the starting position`,
  "not-a-move": ({ move }) =>
    t`"${move}" is not a move: write coordinates such as e2e3, or SAN such as Nc3`,
  "ambiguous-move": ({ piece, square, origins }) =>
    t`say which ${piece} goes to ${square}: the one on ${origins}`,
  "promotion-needed": ({ choices, example }) =>
    t`say whether the pawn becomes a ${choices}, as in ${example}`,
  "bad-promotion": ({ choices }) => t`a pawn promotes to a ${choices}`,
  "bad-promotion/not-last-rank": ({ remark }) =>
    remark
      ? t`only a pawn that reaches the last rank promotes, and a piece cannot step and turn in one move`
      : t`only a pawn that reaches the last rank promotes`,

  "bad-suffix": ({ move }) => t`"${move}" has a bad status suffix: it is :mm, :mu, :um or :uu`,
  "suffix-not-allowed": () => t`a move is offered without a status suffix: the referee adds that`,
  "suffix-not-allowed/no-attempt": () => t`only an attempt has a status suffix`,
  "suffix-needed": ({ piece, square }) =>
    t`the status of the ${piece} on ${square} is unknown, so the attempt needs a suffix such as :mu`,
  "wrong-suffix": ({ piece, square, status }) =>
    status === "marked"
      ? t`the suffix is wrong: the ${piece} on ${square} is marked`
      : t`the suffix is wrong: the ${piece} on ${square} is unmarked`,
  "target-not-opened": () => t`the target of the last attempt has not been opened`,
  "status-unknown": () => t`the marks of the side to move are not known`,

  "no-marks": () => t`only Feint Chess has marks`,
  "too-late-to-mark": () => t`marks are chosen before the first move`,
  "king-marked": ({ square }) => t`the king is always marked: leave ${square} out of the marking`,
  "no-piece-to-mark": ({ side, square }) => t`${side} has no piece to mark on ${square}`,
  "already-unmarked": ({ piece, square }) => t`the ${piece} on ${square} is already unmarked`,
  "not-a-square": ({ text }) => t`"${text}" in the marking is not a square`,
  "square-marked-twice": ({ square }) => t`the marking lists ${square} twice`,
  "wrong-number-of-marks": ({ side, needed, given }) =>
    t`${side} must mark exactly ${needed} pieces besides the king, not ${given}`,
  "too-few-marked-pawns": ({ side, least, given }) =>
    t`${side} must mark at least ${least} pawns, not ${given}`,
  "broken-quota": ({ side, marks, pawns }) =>
    t`${side}'s statuses break the quota of ${marks} marks, at least ${pawns} of them on pawns`,
};
