#pragma once

#include "toothless/game/pgn/record.hpp"
#include "toothless/study/review/review.hpp"

namespace toothless::study {

/// What `annotate` writes after a move that had no notes.
struct MoveNote {
  /// The `[%eval]` of the position after the move, then any verdict, call and threat.
  std::string comment;
  std::vector<int> nags;
};

MoveNote noteOn(const ReviewedMove& move);

/// Adds a review of the record's main line: accuracy tags, evaluations, glyphs, comments and better
/// lines. What the record had stays, but for an earlier review's, so reviewing twice adds nothing.
void annotate(pgn::Record& record, const Review& review);

}  // namespace toothless::study
