#include "toothless/rules/objections.hpp"

#include "toothless/core/text.hpp"
#include "toothless/rules/geometry.hpp"

namespace toothless {

std::string anyOfSquares(Bitboard squares) {
  std::vector<std::string> names;
  for (const Square square : Squares(squares)) names.push_back(squareName(square));
  return listInWords(names, "or");
}

Objection pawnObjection(const Board& board, Move move, bool mayStepTwice) {
  const Square from = move.from();
  const Square to = move.to();
  const Color color = board[from].color();
  const int up = pawnStep(color);
  if (contains(pawnAttacks(color, bit(from)), to)) {
    if (board[to]) return {};
    return refusal("illegal-move/nothing-to-capture"_code,
                   "the pawn on {square} has nothing to capture on {to}", squareName(from),
                   squareName(to));
  }
  if (to == from + 2 * up && !mayStepTwice) {
    return refusal("illegal-move/no-double-step"_code,
                   "the pawn on {square} can only advance one square", squareName(from));
  }
  if (to != from + up && to != from + 2 * up) {
    return refusalAbout(board, from, "illegal-move/out-of-reach"_code,
                        "the {piece} on {square} cannot reach {to}: a pawn steps forward, and "
                        "captures diagonally forward",
                        squareName(to));
  }
  const Square blocker = board[from + up] ? from + up : to;
  if (!board[blocker]) return {};
  return blockedObjection(board, from, blocker);
}

InputError kingObjection(const Board& board, Move move, Square attacker, bool checksAlready) {
  const std::string_view enemy = pieceName(board[attacker].type());
  if (board[move.from()].type() == King && !move.isTurn()) {
    return refusal("illegal-move/into-check"_code,
                   "your king would be in check on {to} from the {other} on {otherSquare}",
                   squareName(move.to()), enemy, squareName(attacker));
  }
  if (checksAlready) {
    return refusal("illegal-move/still-in-check"_code,
                   "your king would still be in check from the {other} on {otherSquare}", enemy,
                   squareName(attacker));
  }
  return refusalAbout(
      board, move.from(), "illegal-move/pinned"_code,
      "the {piece} on {square} is pinned to your king by the {other} on {otherSquare}", enemy,
      squareName(attacker));
}

InputError blockedObjection(const Board& board, Square from, Square blocker) {
  return refusalAbout(board, from, "illegal-move/blocked"_code,
                      "the {piece} on {square} is blocked by the {other} on {otherSquare}",
                      pieceName(board[blocker].type()), squareName(blocker));
}

InputError ownPieceObjection(const Board& board, Square square) {
  return refusalAbout(board, square, "illegal-move/own-piece"_code,
                      "your own {piece} is on {square}");
}

}  // namespace toothless
