#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "toothless/bot/net/channel.hpp"
#include "toothless/core/types.hpp"
#include "toothless/game/variant.hpp"

// The parts of the server's answers that the bot uses.
namespace toothless::bot {

using Milliseconds = std::chrono::milliseconds;

/// All empty for a seat with no name.
struct Person {
  std::string id;
  std::string name;
  bool isBot = false;
};

struct TimeControl {
  Milliseconds initial{0};
  Milliseconds increment{0};

  bool operator==(const TimeControl&) const = default;
  /// Neither its time nor its increment is more than the other's.
  bool isWithin(const TimeControl& other) const {
    return initial <= other.initial && increment <= other.increment;
  }
};

/// A game, as anyone may see it.
struct Summary {
  std::string id;
  /// Empty if only a later release knows it.
  std::optional<Variant> variant;
  /// Empty for a slow game: one with no clock, or with days for a move.
  std::optional<TimeControl> clock;
  Color host = White;
  std::array<Person, 2> players;
  Person challenged;
  bool isWaiting = false;
  bool isMarking = false;
  bool isOver = false;
  /// Whether the game is waiting for each side to mark or to move.
  std::array<bool, 2> awaits{};
  /// `*` until it is decided.
  std::string result;
  std::string reason;

  Color seatOf(const Person& player) const {
    return players[White].id == player.id ? White : Black;
  }
  /// For a challenge to `player`, that is its host.
  const Person& opponentOf(const Person& player) const {
    return players.at(isWaiting ? host : ~seatOf(player));
  }
};

/// A game, as one of its players sees it.
struct Snapshot : Summary {
  Color color = White;
  int version = 0;
  std::string fen;
  /// In SAN, with what each move revealed.
  std::vector<std::string> history;
  /// The times were true at this moment.
  Clock::time_point arrival;
  /// Empty unless a clock is running.
  std::optional<std::array<Milliseconds, 2>> timeLeft;
  /// For a marking or a first move.
  std::optional<Milliseconds> abortIn;
  /// Whether the opponent has the game open. Only the socket tells.
  std::optional<bool> isWatched;
  bool canAbort = false;
  bool canRematch = false;
  /// Its id, once it has begun.
  std::string rematch;
  /// The opponent's offers.
  bool offersDraw = false;
  bool offersTakeback = false;
  bool offersRematch = false;
};

struct OwnGames {
  /// Unfinished, with the player's own open challenges.
  std::vector<Summary> games;
  /// From others. Both lists have the latest first.
  std::vector<Summary> challenges;
};

struct EventSummary {
  std::string name;
  std::optional<Variant> variant;
  bool isOverTheBoard = false;
};

}  // namespace toothless::bot
