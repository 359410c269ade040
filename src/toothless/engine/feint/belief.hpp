#pragma once

#include "toothless/engine/feint/habits.hpp"

namespace toothless::engine {

/// The log-odds that a piece is marked, were it not for the other pieces.
double leaningOf(const Observer& observer, Square origin, const Habits& habits);

/// What the public should believe of one side's marks: an exact distribution over its markings.
/// Reveals rule markings out, and habits weigh the rest. A floor, a small share that is spread
/// evenly, keeps the truth possible however the side behaves. Squares are origins.
class Belief {
 public:
  static constexpr double kFloor = 0.02;

  /// With no habits it gives the counting odds.
  Belief(const Observer& observer, Color color, const Habits& habits = {});

  /// Exactly 0 or 1 only if the reveals and the quota leave no doubt.
  double chanceOf(Square origin) const { return chances_[origin]; }
  /// The chance of a whole marking. Without the quota pieces are independent, and this is not used.
  double chanceOfMarking(Bitboard marking) const;
  Bitboard draw(Random& random) const;

 private:
  Color color_;
  bool hasQuota_;
  std::array<double, 64> chances_{};
  /// The rest are for the quota, and by White's squares.
  Bitboard shownMarked_ = 0;
  Bitboard shownUnmarked_ = 0;
  /// How many markings agree with the reveals.
  int possible_ = 0;
  std::shared_ptr<const MarkingTable> ties_;
  /// A marking's weight is its tie times the factors of its two sets.
  MarkingTable::BySet factors_;
  double total_ = 0;
};

/// Gives each of a side's secret pieces the odds that the public should.
void givePublicOdds(UncertainPosition& position, Color color, const Observer& observer,
                    const Habits& habits);
/// The same for both sides.
UncertainPosition withPublicOdds(const feint::Position& position, const Observer& observer,
                                 const Habits& habits);

/// A marking for the side's unknown pieces at the start, drawn from the mixture that the habits
/// hold.
Bitboard drawOwnMarks(const feint::Position& start, Color color, const Habits& habits,
                      Random& random);

}  // namespace toothless::engine
