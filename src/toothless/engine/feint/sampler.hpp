#pragma once

#include "toothless/engine/feint/belief.hpp"
#include "toothless/engine/search/deepening.hpp"

// The sampling player, which is the yardstick for the real one: it neither infers nor keeps
// secrets.
namespace toothless::engine {

/// Positions that the side to move cannot tell from the real one: `seen` with the opponent's
/// unknown pieces given statuses, and all statuses in the open. Each piece is marked in about its
/// share of them by the beliefs.
std::vector<UncertainPosition> sampleWorlds(const feint::Position& seen, const Observer& observer,
                                            std::span<const PieceBelief> beliefs, int number,
                                            Random& random);

/// Like `deepen`, for a position that may be any of these worlds: it ranks moves by their mean over
/// them. A line holds only its first move, since what follows differs from world to world.
Report searchWorlds(Searcher<UncertainPosition>& searcher,
                    std::span<const UncertainPosition> worlds, Past<UncertainPosition> past,
                    const SearchTask& task);

}  // namespace toothless::engine
