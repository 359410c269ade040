#pragma once

#include <algorithm>
#include <cmath>

#include "toothless/engine/value.hpp"
#include "toothless/game/traits.hpp"

namespace toothless::engine {

/// Between values and expected scores. Values are averaged as scores, so that a side that leads
/// does not gamble its lead.
struct Scale {
  int centipawnsPerLogit = kCentipawnsPerLogit;

  /// From 0 to 1, with a draw as a half. It goes on rising, ever more slowly, through the
  /// evaluations.
  double scoreOf(Value value) const {
    if (isDecisive(value)) return value > 0 ? 1 : 0;
    return 1 / (1 + std::exp(-1.0 * std::clamp(value, -5000, 5000) / centipawnsPerLogit));
  }

  /// Never decisive: a score of 0 or 1, or beyond, gives the end of the evaluations.
  Value valueOf(double score) const {
    if (score <= 0 || score >= 1) return score > 0 ? kMostEvaluation : -kMostEvaluation;
    return static_cast<Value>(std::lrint(centipawnsPerLogit * std::log(score / (1 - score))));
  }

  /// The value of getting `first` with this chance, and otherwise `second`. A result is forced only
  /// if it is forced both ways, and then it takes as long as the slower.
  Value mixed(double chance, Value first, Value second) const {
    if (std::min(first, second) >= kDecisive) return std::min(first, second);
    if (std::max(first, second) <= -kDecisive) return std::max(first, second);
    return valueOf(chance * scoreOf(first) + (1 - chance) * scoreOf(second));
  }

  /// The value that an outcome with this chance needs for the mix to be `goal`, when the other
  /// outcome has the value `other`. It is infinite if nothing would do, or anything.
  Value neededFor(Value goal, double chance, Value other) const {
    if (isDecisive(goal)) {
      if (goal > 0) return other >= goal ? goal : kInfinite;
      return other <= goal ? goal : -kInfinite;
    }
    const double score = (scoreOf(goal) - (1 - chance) * scoreOf(other)) / chance;
    return score > 1 ? kInfinite : score < 0 ? -kInfinite : valueOf(score);
  }
};

/// The one that the networks are trained on.
inline constexpr Scale kTrainingScale;

/// The one that was fitted to the variant's results.
inline Scale scaleOf(Variant variant) {
  return {traitsOf(variant).tuning.centipawnsPerLogit};
}

/// By how much a search underrates a side with so many unknown pieces. The fitted curve is an arch:
/// in the opening few secrets bear on the play, and in the ending few are left.
inline Value optimismAgainst(int secrets, Variant variant) {
  constexpr int kSpan = 19;
  const int arch = 4 * secrets * std::max(kSpan - secrets, 0);
  return traitsOf(variant).tuning.optimism * arch / (kSpan * kSpan);
}

/// The value that gives the same winning chance on the variant's one scale, when so many pieces of
/// both sides are secret.
inline Value onUsualScale(Value value, int secrets, Variant variant) {
  const Tuning& tuning = traitsOf(variant).tuning;
  const int own =
      tuning.centipawnsPerLogit + tuning.scalePerSecret * (std::clamp(secrets, 4, 25) - 16);
  return std::clamp(value * tuning.centipawnsPerLogit / own, -kMostEvaluation, kMostEvaluation);
}

inline Score toScore(Value value, Variant variant) {
  const double chance = scaleOf(variant).scoreOf(value);
  if (!isDecisive(value)) return {value, std::nullopt, chance};
  const int moves = (kWin - std::abs(value) + 1) / 2;
  return {value, value > 0 ? moves : -moves, chance};
}

}  // namespace toothless::engine
