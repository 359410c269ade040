#pragma once

#include <variant>

#include "toothless/engine/recent_games.hpp"
#include "toothless/game/registry.hpp"
#include "toothless/game/timeline.hpp"

namespace toothless::engine {

template <template <GamePosition> class Holder, std::size_t... Index>
std::variant<std::monostate, Holder<PositionOf<kVariants[Index]>>...> holdersOf(
    std::index_sequence<Index...>);

/// Nothing, or a `Holder` of one variant's position type.
template <template <GamePosition> class Holder>
using OfAnyVariant = decltype(holdersOf<Holder>(std::make_index_sequence<kVariants.size()>()));

/// The positions of recent views, as their viewers know them.
class ReplayCache : public RecentGames<OfAnyVariant<Timeline>> {
 public:
  /// Its past goes back only as far as a repetition can.
  template <GamePosition Position>
  Timeline<Position> timeline(const View& view) {
    using Replay = Timeline<Position>;
    const auto& [position, past] = std::get<Replay>(follow(
        view, view.startFen, [&] { return Replay{Position::fromFen(view.startFen), {}}; },
        [](auto& replay, const PlayedMove& played) { std::get<Replay>(replay).replay(played); }));
    const auto reach = std::min<std::ptrdiff_t>(std::ssize(past), position.quietPlies());
    return {position, {past.end() - reach, past.end()}};
  }
};

}  // namespace toothless::engine
