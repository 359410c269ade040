#include "toothless/rules/chess/position.hpp"
#include "toothless/rules/objections.hpp"

namespace toothless::chess {
namespace {

Objection castlingObjection(const Board& board, Bitboard castlingRooks, Color us, Move move) {
  const Square rook = castlingRookMove(move.to()).from();
  if (!contains(castlingRooks, rook)) {
    return refusal("illegal-move/castling-right-lost"_code,
                   "you no longer have the right to castle on that side");
  }
  if (const Bitboard blockers = between(move.from(), rook) & board.occupied()) {
    return refusalAbout(board, lowest(blockers), "illegal-move/castling-blocked"_code,
                        "you cannot castle: the {piece} on {square} is in the way");
  }
  for (const Square square : {move.from(), (move.from() + move.to()) / 2, move.to()}) {
    if (const Bitboard attackers = attackersOf(board, square, ~us, board.occupied())) {
      if (square == move.from())
        return refusal("illegal-move/castling-in-check"_code, "you cannot castle out of check");
      return refusalAbout(board, lowest(attackers), "illegal-move/castling-through-check"_code,
                          "you cannot castle: the {piece} on {square} attacks {to}",
                          squareName(square));
    }
  }
  return {};
}

Objection pathObjection(const Board& board, Move move) {
  const Piece piece = board[move.from()];
  if (!contains(attacksOf(piece, move.from(), 0), move.to())) {
    constexpr std::array kWays{"",
                               "leaps two squares one way and one across",
                               "moves along diagonals",
                               "moves along ranks and files",
                               "moves along ranks, files and diagonals",
                               "moves one square at a time"};
    return refusalAbout(board, move.from(), "illegal-move/out-of-reach"_code,
                        "the {piece} on {square} cannot reach {to}: it {remark}",
                        squareName(move.to()), kWays.at(piece.type()));
  }
  const Bitboard blockers = between(move.from(), move.to()) & board.occupied() &
                            attacksOf(piece, move.from(), board.occupied());
  if (!blockers) return {};
  return blockedObjection(board, move.from(), lowest(blockers));
}

}  // namespace

Objection objectionTo(Move move, const Setup& setup, const Rulebook& rules) {
  const Board& board = setup.board;
  const Color us = setup.side;
  const Square from = move.from();
  const Square to = move.to();
  const PieceType type = board[from].type();
  if (move.isTurn()) {
    return refusal("illegal-move/no-turns"_code,
                   "pieces turn on the spot only in Feeble Los Alamos Chess");
  }
  if (rules.hasCastling && type == King && from == makeSquare(4, relativeRank(us, 0, rules.size)) &&
      (to == from + 2 || to == from - 2)) {
    return castlingObjection(board, setup.castling, us, move);
  }
  if (contains(board.pieces(us), to)) return ownPieceObjection(board, to);

  const bool passing =
      to == setup.enPassant && type == Pawn && contains(pawnAttacks(us, bit(from)), to);
  if (!passing) {
    const bool atHome = rules.hasDoubleStep && rankOf(from) == relativeRank(us, 1, 8);
    Objection objection =
        type == Pawn ? pawnObjection(board, move, atHome) : pathObjection(board, move);
    if (objection) return objection;
  }

  const Bitboard gone = bit(from) | (passing ? bit(to - pawnStep(us)) : 0);
  const Bitboard attackers = type == King
                                 ? attackersOf(board, to, ~us, board.occupied() ^ bit(from))
                                 : checkersAfter(board, us, gone, bit(to));
  if (!attackers) return {};
  const Square attacker = lowest(attackers);
  return kingObjection(board, move, attacker, contains(checkersAfter(board, us, 0, 0), attacker));
}

}  // namespace toothless::chess
