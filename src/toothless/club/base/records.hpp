#pragma once

#include <map>
#include <set>
#include <vector>

#include "toothless/app/games/game_record.hpp"

// What the club stores.
namespace toothless::club {

using app::Millis;

/// Glicko-2, on the usual scale.
struct Rating {
  double value = 1500;
  double deviation = 350;
  double volatility = 0.06;
  int games = 0;
  Millis lastPlayed = 0;
};

struct Player {
  std::string id;
  std::string name;
  std::string keyHash;
  int keyNumber = 0;
  bool isBot = false;
  Millis created = 0;
  std::map<Variant, Rating> ratings;
};

struct ChatMessage {
  std::string id;
  std::string gameId;
  Color color = White;
  std::string text;
  Millis sent = 0;
};

/// Whether this side has hidden the other's messages.
struct Mute {
  std::string gameId;
  Color color = White;
  bool isMuted = false;
};

enum class Format { Swiss, RoundRobin };
inline constexpr std::array<std::string_view, 2> kFormatNames{"swiss", "round-robin"};

enum class Stage { Open, Running, Finished };
inline constexpr std::array<std::string_view, 3> kStageNames{"open", "running", "finished"};

enum class Score { WhiteWins, BlackWins, Draw, BlackAbsent, WhiteAbsent, BothAbsent, Bye };
inline constexpr std::array<std::string_view, 7> kScoreNames{"1-0", "0-1", "1/2-1/2", "+-",
                                                             "-+",  "--",  "bye"};

inline std::optional<std::string_view> scoreName(std::optional<Score> score) {
  if (!score) return std::nullopt;
  return kScoreNames.at(static_cast<int>(*score));
}

/// Its size does not grow with the event.
struct EventRecord {
  std::string id;
  std::string name;
  /// Those of its games.
  app::Terms terms;
  Format format = Format::Swiss;
  /// Of a Swiss.
  int plannedRounds = 0;
  bool isOverTheBoard = false;
  /// The player who made it, if they had a name, or to whom it has passed.
  std::string organiserId;
  Millis created = 0;
  Stage stage = Stage::Open;
  /// The organiser ended it early.
  bool isClosed = false;
  /// Rises with every change.
  int version = 0;
};

struct Entrant {
  /// Counts from 1, in order of entry.
  int id = 0;
  /// Empty for a guest, whose name the organiser typed.
  std::string playerId;
  std::string guestName;
  /// On entry, for seeding; 0 if there was none.
  int rating = 0;
  bool isWithdrawn = false;
};

struct Pairing {
  int round = 0;
  int board = 0;
  int white = 0;
  /// Empty for a bye.
  std::optional<int> black;
  std::optional<Score> score;
  /// Empty unless it is played here.
  std::string gameId;
};

/// The first position of a round's games, where the event's terms are shuffled.
struct DrawnStart {
  int round = 0;
  std::string fen;
};

struct StoredEvent {
  EventRecord record;
  std::string tokenHash;
  std::vector<Entrant> entrants;
  /// By round and board.
  std::vector<Pairing> pairings;
  /// By round.
  std::vector<DrawnStart> starts;
  /// In a change: the rounds whose stored pairings all give way to these.
  std::set<int> redrawnRounds;
};

/// They are stored in the same transaction as the games' changes, in this order.
struct Changes {
  std::vector<Player> players;
  std::vector<ChatMessage> messages;
  std::vector<Mute> mutes;
  /// Each has only the entrants and pairings that have changed.
  std::vector<StoredEvent> events;
  std::vector<std::string> deletedPlayers;
  std::vector<std::string> deletedMessages;
  std::vector<std::string> deletedEvents;

  bool isEmpty() const {
    return players.empty() && messages.empty() && mutes.empty() && events.empty() &&
           deletedPlayers.empty() && deletedMessages.empty() && deletedEvents.empty();
  }
};

}  // namespace toothless::club
