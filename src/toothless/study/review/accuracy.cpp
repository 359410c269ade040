#include "toothless/study/review/accuracy.hpp"

#include <algorithm>
#include <cmath>

namespace toothless::study {

MoveAccuracy accuracyOf(const ReviewedMove& move) {
  constexpr double kLossThatHalves = 0.1;
  constexpr double kLeastWeight = 0.05;
  if (move.played.kind == MoveKind::Null) return {};
  const double best = forWhite(move.best, move.played.mover).winProbability;
  const double actual = std::min(forWhite(move.actual, move.played.mover).winProbability, best);
  // Once a game is decided every move loses nothing, which is no credit to its player.
  const double nearestEven = std::clamp(0.5, actual, best);
  return {std::exp2((actual - best) / kLossThatHalves),
          std::max(4 * nearestEven * (1 - nearestEven), kLeastWeight)};
}

std::optional<int> accuracyOf(const Review& review, Color color) {
  double sum = 0;
  double weights = 0;
  for (const ReviewedMove& move : review.moves) {
    if (move.played.mover != color) continue;
    const auto [score, weight] = accuracyOf(move);
    sum += weight * score;
    weights += weight;
  }
  if (weights == 0) return std::nullopt;
  return static_cast<int>(std::lround(100 * sum / weights));
}

}  // namespace toothless::study
