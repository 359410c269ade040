#pragma once

#include "toothless/engine/search/deepening.hpp"
#include "toothless/rules/feint/position.hpp"

namespace toothless::engine {

/// Like `deepen`, for a position that may be any of these worlds: it ranks moves by their mean over
/// them. Within a world both sides are taken to know everything, so it does not bluff. A line holds
/// only its first move, since what follows differs from world to world.
Report plan(Searcher<feint::Position>& searcher, std::span<const feint::Position> worlds,
            Past<feint::Position> past, const Assignment& assignment);

}  // namespace toothless::engine
