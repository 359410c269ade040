#include "toothless/engine/replay_cache.hpp"

#include "toothless/game/registry.hpp"

namespace toothless::engine {

std::uint32_t codeOf(const PlayedMove& played) {
  const auto& attempt = played.attempt;
  const int revealed = attempt ? 4 + 2 * attempt->attackerMarked + attempt->targetMarked : 0;
  return revealed << 16 | played.move.bits();
}

bool ReplayCache::Replay::leadsTo(const View& view, bool isSameGame) const {
  return variant == view.variant && startFen == view.startFen &&
         moves.size() <= view.history.size() &&
         (isSameGame ||
          std::ranges::equal(moves, std::span(view.history).first(moves.size()), {}, {}, codeOf));
}

const ReplayCache::Replay& ReplayCache::replay(const View& view) {
  // It is out of the list while it changes, so that an exception cannot leave half a move there.
  Replay replay{view.variant, view.startFen};
  const auto found = std::ranges::find_if(
      replays_, [&](const Replay& kept) { return kept.leadsTo(view, followsOneGame_); });
  if (found != replays_.end()) {
    replay = std::move(*found);
    replays_.erase(found);
  }

  withPositionType(view.variant, [&]<class Position>() {
    if (!replay.timeline.has_value()) {
      const Position start = Position::fromFen(view.startFen);
      replay.timeline = Timeline<Position>{start, {}};
      if constexpr (Position::kHasMarks) replay.observer.emplace(start);
    }
    auto& timeline = std::any_cast<Timeline<Position>&>(replay.timeline);
    for (const PlayedMove& played : std::span(view.history).subspan(replay.moves.size())) {
      timeline.replay(played);
      if (replay.observer) replay.observer->watch(played.move, played.attempt);
      replay.moves.push_back(codeOf(played));
      ++pliesReplayed_;
    }
  });

  if (replays_.size() == kMostReplays) replays_.pop_back();
  return replays_.emplace_front(std::move(replay));
}

}  // namespace toothless::engine
