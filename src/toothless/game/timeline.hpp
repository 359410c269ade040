#pragma once

#include <vector>

#include "toothless/game/view.hpp"
#include "toothless/rules/position.hpp"

namespace toothless {

/// Plays a move from a history, with the statuses that it showed.
template <GamePosition Position>
void replayMove(Position& position, const PlayedMove& played) {
  if constexpr (Position::kHasMarks) {
    if (const auto& attempt = played.attempt) {
      position.settle(bit(played.move.from()), attempt->attackerMarked ? ~Bitboard{0} : 0);
      if (!attempt->awaitsTarget)
        position.settle(bit(attempt->target), attempt->targetMarked ? ~Bitboard{0} : 0);
    }
  }
  played.move ? position.play(played.move) : position.playNull();
}

/// A position with the past that its rules need.
template <GamePosition Position>
struct Timeline {
  Position position;
  std::vector<typename Position::Trace> past;

  void play(Move move) {
    past.push_back(position.trace());
    move ? position.play(move) : position.playNull();
  }

  void replay(const PlayedMove& played) {
    past.push_back(position.trace());
    replayMove(position, played);
  }
};

/// The view's current position, as far as its viewer knows it.
template <GamePosition Position>
Timeline<Position> timelineOf(const View& view) {
  Timeline<Position> timeline{Position::fromFen(view.startFen), {}};
  for (const PlayedMove& played : view.history) timeline.replay(played);
  return timeline;
}

}  // namespace toothless
