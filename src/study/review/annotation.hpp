#pragma once

#include "toothless/game/pgn/record.hpp"
#include "toothless/study/review/review.hpp"

namespace toothless::study {

/// Adds a review of the record's main line: evaluations, glyphs, comments and better lines. What
/// the record had stays, but for earlier evaluations, so reviewing twice adds nothing.
void annotate(pgn::Record& record, const Review& review);

}  // namespace toothless::study
