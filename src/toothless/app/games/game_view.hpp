#pragma once

#include <span>

#include "toothless/app/games/game_record.hpp"
#include "toothless/game/view.hpp"

namespace toothless::app {

/// A seat; or, if empty, a spectator.
using Caller = std::optional<Color>;

/// All that one caller may know of a live game but its position. With a View, it is all that a
/// serializer is given. It lasts until the game next changes.
struct GameView {
  const GameRecord& record;
  std::span<const TimedMove> moves;
  Caller caller;
  std::array<Millis, 2> timeLeft{};
  /// Whose clock is running.
  std::optional<Color> ticking;
  std::optional<Millis> timeToAbort;
  bool canAbort = false;
  /// How many of its opponent's markings the computer knows from earlier in the run.
  int knownMarkings = 0;
  std::array<bool, 3> canOffer{};
  /// Until the caller may claim the game, whose other player has left.
  std::optional<Millis> timeToClaim;
  /// Which players are connected, for a subscriber.
  std::optional<std::array<bool, 2>> present;
};

}  // namespace toothless::app
