#pragma once

#include "toothless/study/review/review.hpp"

namespace toothless::study {

/// A side's accuracy is the weighted mean of its moves' scores, which run from 0 to 1.
struct MoveAccuracy {
  double score = 1;
  double weight = 0;
};

MoveAccuracy accuracyOf(const ReviewedMove& move);

/// From 0 to 100, for a side that never gave up any of its winning chances. Empty if it made no
/// move.
std::optional<int> accuracyOf(const Review& review, Color color);

}  // namespace toothless::study
