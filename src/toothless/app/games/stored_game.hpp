#pragma once

#include <vector>

#include "toothless/app/games/roster.hpp"

// Games with their secrets. These types pass between the store and the application, and no
// serializer is given one.
namespace toothless::app {

struct SeatSecrets {
  /// Empty while the seat is free, and for the computer.
  std::string tokenHash;
  /// Of the code that moves the seat to another device.
  std::string transferHash;
  std::optional<std::string> marks;
  /// Of the key with which the seat's player got the token.
  int keyNumber = 0;
};

struct GameSecrets {
  std::array<SeatSecrets, 2> seats;
  std::string inviteHash;

  std::optional<Color> seatOf(std::string_view tokenHash) const {
    for (const Color color : kColors) {
      if (!tokenHash.empty() && tokenHash == seats.at(color).tokenHash) return color;
    }
    return std::nullopt;
  }
  /// False once the key with which the seat's token was got has been replaced.
  bool honoursTokens(Color color, const GameRecord& game, const Roster& roster) const {
    const std::string& player = game.players.at(color);
    return player.empty() || roster.isCurrent({player, seats.at(color).keyNumber});
  }
};

/// All that is kept of a game. Positions are derived by replay.
struct StoredGame {
  GameRecord record;
  GameSecrets secrets;
  std::vector<TimedMove> moves;
};

/// What to write so that a game is stored as it now is. A new game's version is 1.
struct GameChange {
  GameRecord record;
  /// Only if they, or the seats' players, have changed.
  std::optional<GameSecrets> secrets;
  /// If moves were taken back: how many of those that are stored stay.
  std::optional<int> keptPlies;
  /// The game's last moves, which are not stored yet.
  std::vector<TimedMove> newMoves;
};

/// Changes that are stored together or not at all.
struct Transaction {
  std::vector<GameChange> games;

  bool isEmpty() const { return games.empty(); }
};

}  // namespace toothless::app
