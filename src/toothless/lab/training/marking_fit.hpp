#pragma once

#include <span>

#include "toothless/engine/feint/habits.hpp"
#include "toothless/lab/training/game_file.hpp"

namespace toothless::lab {

/// What each mark, and each pair of marks, added to the log-odds of winning: a logistic regression
/// of the games' results on the difference between their markings. Where the games say little, as
/// of a mark that nearly all of them have, the gain is the one that leaves the mixture as it is.
/// The result has no tells.
engine::Habits gainsOfMarks(std::span<const TrainingGame> games, const engine::Habits& mixture);

/// One round of repeated best response. It moves a mixture towards the markings that won against
/// it.
void respond(engine::Habits& mixture, const engine::Habits& gains);

/// Every marking with its gain over the mixture's mean, the best first.
std::vector<std::pair<double, Bitboard>> rankMarkings(const engine::Habits& gains,
                                                      const engine::Habits& mixture);

}  // namespace toothless::lab
