#pragma once

#include "toothless/core/random.hpp"
#include "toothless/game/view.hpp"

// Choosing Feint marks, in a view of the first position.
namespace toothless {

/// The squares of the side's pieces whose status the viewer does not know.
Bitboard openSquares(const View& view, Color color);

/// Some of those. Every marking that the quota and the known statuses allow is equally likely.
Bitboard randomMarks(const View& view, Color color, Random& random);

}  // namespace toothless
