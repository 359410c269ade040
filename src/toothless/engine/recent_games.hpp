#pragma once

#include <algorithm>
#include <list>
#include <span>

#include "toothless/game/view.hpp"

namespace toothless::engine {

/// Keeps a state for each of the last few games, so that a game which has grown costs only its new
/// moves. An answer depends on nothing but the game that is asked about.
template <class State>
class RecentGames {
 public:
  /// The state after the view's moves. `start` tells first positions apart, `begin` makes the state
  /// before any move, and `play` brings it past one.
  State& follow(const View& view, const std::string& start, const auto& begin, const auto& play) {
    // It is out of the list while it changes, so that an exception cannot leave half a move there.
    std::list<Game> taken;
    const auto found = std::ranges::find_if(games_, [&](const Game& game) {
      return game.variant == view.variant && game.start == start && leadsTo(game, view.history);
    });
    if (found == games_.end()) {
      taken.push_back({view.variant, start, {}, begin()});
    } else {
      taken.splice(taken.end(), games_, found);
    }
    Game& game = taken.front();
    for (const PlayedMove& played : std::span(view.history).subspan(game.moves.size())) {
      play(game.state, played);
      game.moves.push_back(codeOf(played));
      ++pliesPlayed_;
    }
    if (games_.size() == kMostGames) games_.pop_back();
    games_.splice(games_.begin(), taken);
    return game.state;
  }

  /// Takes the caller's word that every view is of one game, whose moves are never taken back, and
  /// so stops comparing their histories.
  void followOneGame() { followsOneGame_ = true; }

  /// All the work that it has done.
  std::size_t pliesPlayed() const { return pliesPlayed_; }

 private:
  /// One for each viewer of a Feint game.
  static constexpr std::size_t kMostGames = 4;

  struct Game {
    Variant variant;
    std::string start;
    std::vector<std::uint32_t> moves;
    State state;
  };

  /// A move with what it revealed.
  static std::uint32_t codeOf(const PlayedMove& played) {
    const auto& attempt = played.attempt;
    const int revealed = attempt ? 4 + 2 * attempt->attackerMarked + attempt->targetMarked : 0;
    return revealed << 16 | played.move.bits();
  }

  bool leadsTo(const Game& game, std::span<const PlayedMove> history) const {
    return game.moves.size() <= history.size() &&
           (followsOneGame_ ||
            std::ranges::equal(game.moves, history.first(game.moves.size()), {}, {}, codeOf));
  }

  /// The latest first.
  std::list<Game> games_;
  std::size_t pliesPlayed_ = 0;
  bool followsOneGame_ = false;
};

class Engine;

/// `RecentGames::followOneGame`, for the rest of this engine's life.
void followOneGame(Engine& engine);

}  // namespace toothless::engine
