#pragma once

#include "toothless/engine/feint/outlook.hpp"
#include "toothless/engine/search/deepening.hpp"

namespace toothless::engine {

/// For each prospect, what a player who minds being read adds to its worth. That takes back the
/// small differences that the marks make, so that all markings choose alike unless much is at
/// stake. It uses only what is public in the position.
std::vector<ByMarks> coverFor(std::span<const Prospect> prospects,
                              const UncertainPosition& position, const Observer& observer);

/// Biases each move by this share of its cover under the mover's true marks.
void favourCover(std::span<RootMove> moves, std::span<const Prospect> prospects,
                 const UncertainPosition& position, const Observer& observer, double share);

}  // namespace toothless::engine
