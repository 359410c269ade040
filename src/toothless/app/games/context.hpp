#pragma once

#include <memory>
#include <unordered_map>

#include "toothless/app/games/roster.hpp"
#include "toothless/app/games/stored_game.hpp"
#include "toothless/engine/engine.hpp"

// What the application needs of an adapter, and what it asks an adapter to do.
namespace toothless::app {

/// Reads what has been stored. Lists give the latest first.
class Archive {
 public:
  virtual ~Archive() = default;

  virtual std::optional<StoredGame> find(const std::string& id) const = 0;
  /// The same without its moves.
  virtual std::optional<StoredGame> head(const std::string& id) const = 0;
  virtual std::optional<GameRecord> record(const std::string& id) const = 0;
  /// Games in play that have changed since that moment, but for those that are unlisted or at
  /// one device.
  virtual std::vector<GameRecord> liveGames(Millis since, int most) const = 0;
  virtual std::vector<std::string> runningIds() const = 0;
  /// Games that have waited for such an opponent since before that moment.
  virtual std::vector<std::string> waitingIds(Opponent opponent, Millis since, int most) const = 0;
};

/// Randomness and a hash that are fit for secrets.
class Keys {
 public:
  virtual ~Keys() = default;

  /// Short, but still too many to guess.
  std::string newId() { return randomText(10); }
  /// A seat's token, an invitation or a transfer code. Only its hash is ever stored.
  std::string newSecret() { return randomText(32); }
  /// Never empty.
  virtual std::string hashOf(std::string_view secret) const = 0;

 private:
  virtual std::string randomText(int length) = 0;
};

/// The adapter's name for one end of a WebSocket.
using SubscriberId = std::uint64_t;

/// Thousands may be watching one game, so its messages are not copied for each.
using SharedText = std::shared_ptr<const std::string>;

struct Message {
  Message(SubscriberId receiver, SharedText shared) : to(receiver), text(std::move(shared)) {}
  Message(SubscriberId receiver, std::string own)
      : Message(receiver, std::make_shared<const std::string>(std::move(own))) {}

  SubscriberId to = 0;
  SharedText text;
};

/// Names one search, so that an answer to an earlier one is dropped.
struct SearchTicket {
  std::string gameId;
  std::uint64_t number = 0;
};

/// A move for the computer to choose, from its view alone.
struct SearchRequest {
  SearchTicket ticket;
  View view;
  int level = engine::kMaxLevel;
  engine::Limits limits;
  /// As in `engine::Options`.
  std::vector<Bitboard> opponentMarkings;
};

/// What is left to do after a call to the application.
struct Effects {
  Transaction changes;
  /// The answer rests on changes that are not stored yet: these, or earlier ones.
  bool isProvisional = false;
  /// To be sent in order, once all changes so far are stored.
  std::vector<Message> messages;
  std::vector<SearchRequest> searches;
  /// The numbers of searches that are no longer wanted.
  std::vector<std::uint64_t> cancelledSearches;
  /// For the log. They hold no secret.
  std::vector<std::string> faults;
};

struct Settings {
  /// For a challenge in the lobby that nobody is looking at.
  Millis challengeLife = 60 * kMinute;
  Millis firstMove = TimeControl{}.firstMove;
  /// Of a correspondence game's allowance.
  Millis day = 24 * 60 * kMinute;
  /// The computer moves as soon as its search ends: for tests and benchmarks.
  bool skipsPauses = false;
};

inline const Roster kNoPlayers;

/// What the application's parts share.
struct Context {
  const Archive& archive;
  Keys& keys;
  Settings settings;
  const Roster* roster = &kNoPlayers;
  /// The time of the call in hand.
  Millis now = 0;
  /// The last write failed, so nothing is started that would need another.
  bool isHalted = false;
  Effects effects;
  /// By game, the client that made each challenge in the lobby. A restart forgets them.
  std::unordered_map<std::string, const void*> challengers;
};

}  // namespace toothless::app
