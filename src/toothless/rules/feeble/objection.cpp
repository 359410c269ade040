#include "toothless/core/text.hpp"
#include "toothless/rules/feeble/position.hpp"
#include "toothless/rules/objections.hpp"

namespace toothless::feeble {
namespace {

Objection turnObjection(const Position& position, Move move) {
  const Board& board = position.board();
  const Piece piece = board[move.from()];
  if (piece.type() == Pawn) return refusal("illegal-move/pawn-turn"_code, "pawns never turn");
  if (piece.facing() == move.facing()) {
    return refusalAbout(board, move.from(), "illegal-move/same-facing"_code,
                        "the {piece} on {square} already faces {facing}",
                        facingName(move.facing()));
  }
  std::vector<std::string> choices;
  bool reachable = false;
  forEachTurn(piece, [&](Facing facing) {
    choices.emplace_back(facingName(facing));
    reachable |= facing == move.facing();
  });
  if (!reachable) {
    return refusalAbout(board, move.from(), "illegal-move/turn-too-far"_code,
                        "the {piece} on {square} faces {facing} and can only turn to {choices}",
                        facingName(piece.facing()), listInWords(choices, "or"));
  }
  if (position.turnsInARow(position.side()) >= kMostTurnsInARow) {
    return refusal("illegal-move/must-step"_code,
                   "you have turned four times in a row, so you must step");
  }
  return {};
}

Objection stepObjection(const Position& position, Move move) {
  const Board& board = position.board();
  const Piece piece = board[move.from()];
  const Bitboard reach = position.attacksFrom(move.from());
  if (piece.type() != Pawn && !contains(reach, move.to())) {
    const std::string_view facing = facingName(piece.facing());
    const std::string_view verb = piece.type() == Knight ? "leap" : "step";
    if (!reach) {
      return refusalAbout(board, move.from(), "illegal-move/faces-off-the-board"_code,
                          "the {piece} on {square} faces {facing} and would {remark} off the "
                          "board, so it must turn first",
                          facing, verb);
    }
    return refusalAbout(board, move.from(), "illegal-move/faces-elsewhere"_code,
                        "the {piece} on {square} faces {facing} and can only {remark} to {choices}",
                        facing, verb, anyOfSquares(reach));
  }
  if (contains(board.pieces(position.side()), move.to()))
    return ownPieceObjection(board, move.to());
  if (piece.type() != Pawn) return {};
  return pawnObjection(board, move, false);
}

}  // namespace

Objection Position::objection(Move move) const {
  Objection objection = move.isTurn() ? turnObjection(*this, move) : stepObjection(*this, move);
  if (objection) return objection;
  const Square king = board_.king(side_);
  const Bitboard attackers =
      attackersOf(move.from() == king ? move.to() : king, ~side_) & ~bit(move.to());
  if (!attackers) return {};
  return kingObjection(board_, move, lowest(attackers), true);
}

}  // namespace toothless::feeble
