#include "toothless/python/tilted_marking.hpp"

#include <algorithm>
#include <cmath>

#include "toothless/core/error.hpp"
#include "toothless/rules/feint/marking.hpp"

namespace toothless::python {
namespace {

/// Wishes that the quota cannot grant drive weights far beyond a double's range.
using Weight = long double;
/// A marking weighs the product of those of its marked pieces.
using Weights = std::array<Weight, 64>;

Bitboard openIn(const Army& army) {
  return army.pieces & ~army.marked & ~army.unmarked;
}

/// The weight of the markings of these pieces, by how many marks they have.
auto byCount(const Army& army, const Weights& weights, Bitboard pieces) {
  std::array<Weight, feint::kMarksPerSide + 1> sums{1};
  for (const Square square : Squares(pieces & ~army.unmarked)) {
    for (int count = feint::kMarksPerSide; count >= 0; --count) {
      if (contains(army.marked, square)) sums[count] = 0;
      if (count > 0) sums[count] += sums[count - 1] * weights[square];
    }
  }
  return sums;
}

/// The weight of all the markings that meet the quota.
Weight totalOf(const Army& army, const Weights& weights) {
  const auto pawns = byCount(army, weights, feint::homePawns(army.color));
  const auto officers = byCount(army, weights, feint::homeOfficers(army.color));
  Weight total = 0;
  for (int count = feint::kLeastMarkedPawns; count <= feint::kMarksPerSide; ++count)
    total += pawns[count] * officers[feint::kMarksPerSide - count];
  return total;
}

Army settled(Army army, Square square, bool isMarked) {
  (isMarked ? army.marked : army.unmarked) |= bit(square);
  return army;
}

/// The weights of the markings in which an open piece is marked, and of those in which it is not.
std::pair<Weight, Weight> oddsOf(const Army& army, const Weights& weights, Square square) {
  if (!army.hasQuota) return {weights[square], 1};
  return {totalOf(settled(army, square, true), weights),
          totalOf(settled(army, square, false), weights)};
}

/// Iterative scaling. All the weights move at once, so that no wish counts for more than another.
Weights fitWeights(const Army& army, const Wishes& wishes) {
  constexpr int kMostRounds = 50;
  constexpr Weight kStep = 0.7;
  constexpr Weight kNearEnough = 0.002;
  constexpr double kLeastChance = 1e-6;
  Weights weights;
  weights.fill(1);
  for (int round = 0; round < kMostRounds; ++round) {
    const Weights before = weights;
    bool isFitted = true;
    for (const auto& [square, wish] : wishes) {
      if (!contains(openIn(army), square)) continue;
      const auto [marked, unmarked] = oddsOf(army, before, square);
      if (marked == 0 || unmarked == 0) continue;
      const Weight chance = std::clamp(wish, kLeastChance, 1 - kLeastChance);
      weights[square] *= std::pow(chance / (1 - chance) * unmarked / marked, kStep);
      isFitted = isFitted && std::abs(marked / (marked + unmarked) - chance) < kNearEnough;
    }
    if (isFitted) break;
  }
  return weights;
}

}  // namespace

Bitboard drawTiltedMarking(Army army, const Wishes& wishes, Random& random) {
  for (const auto& [square, wish] : wishes) {
    if (wish == 0 || wish == 1) army = settled(army, square, wish == 1);
  }
  if (army.hasQuota && feint::countMarkings(army.color, army.marked, army.unmarked) == 0)
    refuse("no marking of {}'s agrees with the beliefs that are 0 or 1", playerName(army.color));
  const Weights weights = fitWeights(army, wishes);
  for (const Square square : Squares(openIn(army))) {
    const auto [marked, unmarked] = oddsOf(army, weights, square);
    army = settled(army, square, random.unit() * (marked + unmarked) < marked);
  }
  return army.marked;
}

}  // namespace toothless::python
