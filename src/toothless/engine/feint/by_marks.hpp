#pragma once

#include <array>
#include <vector>

#include "toothless/core/bitboard.hpp"

namespace toothless::engine {

/// A figure that depends on a side's marking, as a sum over its marked pieces. Markings and squares
/// are White's home squares.
struct ByMarks {
  double base = 0;
  std::array<double, 16> effects{};

  double under(Bitboard marking) const;
  void add(const ByMarks& other, double times);
};

/// The figure as it was found under one marking.
struct Trial {
  Bitboard marking = 0;
  double value = 0;
};

struct FittedSum {
  ByMarks sum;
  double mean = 0;
  /// The standard deviation of the trials around the sum.
  double misfit = 0;
};

/// The sum that best explains at least one trial.
FittedSum fitSum(std::vector<Trial> trials);

}  // namespace toothless::engine
