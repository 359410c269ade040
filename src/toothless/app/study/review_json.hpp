#pragma once

#include "toothless/core/json_writer.hpp"
#include "toothless/study/review/review.hpp"

namespace toothless::app {

void writeScore(JsonWriter& json, const engine::Score& forWhite);

/// The fields of the schema `GameReview`.
void writeReview(JsonWriter& json, const study::Review& review);

}  // namespace toothless::app
