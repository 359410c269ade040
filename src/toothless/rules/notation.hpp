#pragma once

#include <functional>
#include <string>

#include "toothless/core/error.hpp"
#include "toothless/core/move.hpp"
#include "toothless/rules/board.hpp"
#include "toothless/rules/move_text.hpp"
#include "toothless/rules/rulebook.hpp"

namespace toothless {

/// Appends SAN without a status suffix or a check sign, told apart from every move in `rivals`.
void addBareSan(std::string& san, const Board& board, Move move, const MoveList& rivals);

/// As much of a position as it takes to find the move that a text means.
struct MoveContext {
  const Board& board;
  Color side;
  Rulebook rules;
  bool hasFacings;
  const MoveList& legal;
  /// Why a piece of the mover's cannot make this illegal step or turn.
  std::function<InputError(Move)> objection;
};

/// The one legal move that the text means. Otherwise throws an InputError that says why not.
Move resolveMove(const MoveText& text, const MoveContext& context);

}  // namespace toothless
