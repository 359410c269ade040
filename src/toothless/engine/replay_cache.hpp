#pragma once

#include <any>
#include <list>

#include "toothless/engine/feint/tells.hpp"
#include "toothless/game/timeline.hpp"

namespace toothless::engine {

/// A move with what it revealed, for telling games apart.
std::uint32_t codeOf(const PlayedMove& played);

/// Replays views, and keeps the last few replays so that a view which extends one of them costs
/// only its new moves. An answer depends on nothing but the view that is asked about.
class ReplayCache {
 public:
  /// Its past goes back only as far as a repetition can.
  template <GamePosition Position>
  Timeline<Position> timeline(const View& view) {
    const auto& [position, past] = std::any_cast<const Timeline<Position>&>(replay(view).timeline);
    const auto reach = std::min<std::ptrdiff_t>(std::ssize(past), position.quietPlies());
    return {position, {past.end() - reach, past.end()}};
  }
  /// For Feint Chess.
  Observer observer(const View& view) { return replay(view).observer.value(); }

  /// Takes the caller's word that every view is of one game, whose moves are never taken back, and
  /// so stops comparing their histories.
  void followOneGame() { followsOneGame_ = true; }

  /// All the work that it has done.
  std::size_t pliesReplayed() const { return pliesReplayed_; }

 private:
  /// One for each viewer of a Feint game.
  static constexpr std::size_t kMostReplays = 4;

  struct Replay {
    Variant variant;
    std::string startFen;
    std::vector<std::uint32_t> moves;
    std::any timeline;
    std::optional<Observer> observer;

    bool leadsTo(const View& view, bool isSameGame) const;
  };

  const Replay& replay(const View& view);

  /// The latest first.
  std::list<Replay> replays_;
  std::size_t pliesReplayed_ = 0;
  bool followsOneGame_ = false;
};

class Engine;

/// `ReplayCache::followOneGame`, for the rest of this engine's life.
void followOneGame(Engine& engine);

}  // namespace toothless::engine
