#pragma once

#include <vector>

#include "toothless/game/view.hpp"
#include "toothless/rules/feint/position.hpp"

namespace toothless::engine {

/// Positions that the side to move cannot tell from the real one: `seen` with the opponent's
/// unknown pieces given statuses. Each piece is marked in about its share of them by the odds. Of
/// the view, only what is public is read.
std::vector<feint::Position> sampleWorlds(const feint::Position& seen, const View& view, int number,
                                          Random& random);

/// A marking for the side's unknown pieces at the start: mostly on the pieces that gain most by it,
/// but too varied to be guessed.
Bitboard sampleOwnMarks(const View& view, Color color, Random& random);

}  // namespace toothless::engine
