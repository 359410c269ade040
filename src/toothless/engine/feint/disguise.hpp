#pragma once

#include "toothless/engine/feint/belief.hpp"
#include "toothless/engine/search/deepening.hpp"

namespace toothless::engine {

/// How far the tells of a move would lead the public to overvalue the mover's secret pieces.
class Disguise {
 public:
  /// It keeps its arguments, and uses only what is public in them.
  Disguise(const UncertainPosition& position, const Observer& observer, const Habits& habits);

  /// By square, in centipawns: the rise in the public's valuation of each piece.
  std::array<double, 64> risesAfter(Move move) const;

 private:
  const UncertainPosition& position_;
  const Observer& observer_;
  const Habits& habits_;
  Bitboard doubted_ = 0;
  std::array<double, 64> leanings_{};
};

/// Biases each move by how far its tells would lead the public away from the mover's true marks.
/// An error in the public's valuation of a piece is worth `percent` of itself.
void favourDisguise(std::span<RootMove> moves, const UncertainPosition& position,
                    const Observer& observer, const Habits& habits, int percent);

}  // namespace toothless::engine
