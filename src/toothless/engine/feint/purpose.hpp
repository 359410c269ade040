#pragma once

#include "toothless/engine/feint/tells.hpp"

namespace toothless::engine {

/// Whether each side seems to choose its moves at all. One that moves at random has no habits, and
/// the counting odds are all that can be said of its marks.
class Purpose {
 public:
  /// `position` is the public's, before the move.
  void watch(const UncertainPosition& position, const PlayedMove& played);
  /// How far the side's habits are to be believed, from 0 to 1.
  double trustIn(Color color) const;

 private:
  /// The log-likelihood ratio of each side's moves: by the policy, to by chance.
  std::array<double, 2> evidence_{};
  int plies_ = 0;
};

}  // namespace toothless::engine
