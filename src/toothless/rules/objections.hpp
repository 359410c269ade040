#pragma once

#include <optional>
#include <string>

#include "toothless/core/error.hpp"
#include "toothless/core/move.hpp"
#include "toothless/rules/board.hpp"

// The reasons against a move that the variants share.
namespace toothless {

/// Nothing, if there is no reason against it.
using Objection = std::optional<InputError>;

/// A refusal whose sentence starts its values with a piece and its square.
template <class... Values>
InputError refusalAbout(const Board& board, Square square, Code code,
                        Sentence<sizeof...(Values) + 2> sentence, const Values&... values) {
  return refusal(code, sentence, pieceName(board[square].type()), squareName(square), values...);
}

/// "c3", "c3 or d3"
std::string anyOfSquares(Bitboard squares);

/// Why a pawn cannot make this step, kings aside. Not for en passant.
Objection pawnObjection(const Board& board, Move move, bool mayStepTwice);

/// Why the step leaves the mover's king attacked by the piece on `attacker`.
InputError kingObjection(const Board& board, Move move, Square attacker, bool checksAlready);

InputError blockedObjection(const Board& board, Square from, Square blocker);
InputError ownPieceObjection(const Board& board, Square square);

}  // namespace toothless
