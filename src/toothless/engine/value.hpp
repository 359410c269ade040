#pragma once

#include <cstdlib>

#include "toothless/engine/engine.hpp"

namespace toothless::engine {

/// Centipawns for the side to move; or, near the ends of the range, a forced result.
using Value = int;

inline constexpr int kMaxPly = 120;
inline constexpr int kMaxDepth = kMaxPly - 10;
inline constexpr Value kWin = 30000;
inline constexpr Value kInfinite = kWin + 1;
inline constexpr Value kDecisive = kWin - 2 * kMaxPly;
/// Evaluations stay inside this.
inline constexpr Value kMostEvaluation = 20000;

/// To the networks, this many centipawns are log-odds of 1 for the mover's score.
inline constexpr int kCentipawnsPerLogit = 200;

constexpr Value winIn(int plies) {
  return kWin - plies;
}
constexpr Value lossIn(int plies) {
  return plies - kWin;
}
constexpr bool isDecisive(Value value) {
  return value >= kDecisive || value <= -kDecisive;
}

}  // namespace toothless::engine
