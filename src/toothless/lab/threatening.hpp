#pragma once

#include "toothless/study/targets.hpp"

namespace toothless::lab {

/// The secret enemy pieces that threaten the side to move, the one with the most at stake first.
inline std::vector<const PieceView*> threateningPieces(const View& view) {
  std::vector<const PieceView*> pieces = study::suspectsIn(view, ~view.turn);
  std::erase_if(pieces, [&](const PieceView* it) { return study::preyOf(view, *it).empty(); });
  return pieces;
}

}  // namespace toothless::lab
