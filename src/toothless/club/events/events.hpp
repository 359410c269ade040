#pragma once

#include <unordered_map>

#include "toothless/club/events/event.hpp"
#include "toothless/club/players/players.hpp"

namespace toothless::club {

/// The events in memory, and their games: it opens those, and takes their results.
class Events final : public app::GameListener, public PlayerListener {
 public:
  Events(Context& context, const Players& players, Notices& notices)
      : context_(context), players_(players), notices_(notices) {}

  bool exists(const std::string& id) { return find(id) != nullptr; }
  /// Loads it if need be. Throws a RequestError if there is no such event.
  Event& get(const std::string& id);
  /// As `eventJson`, which is costly for a large event that many are watching.
  const std::string& json(const std::string& id);

  void add(EventRecord record, std::string tokenHash);
  /// Adds the event's change, if it has one, to the transaction in hand.
  void commit(Event& event);
  void startRound(Event& event, const std::vector<Pair>& pairs);
  /// As `Event::redrawRound`. No game that it drops may have a move.
  void redrawRound(Event& event, const std::vector<Pair>& pairs);
  /// Throws while a live game of the event is being played out, since its players are not free.
  void requireIdle(const Event& event) const;
  /// Ends the board's game if it is still going, unless a rating rests on it.
  void overrule(Event& event, int round, int board, std::optional<Score> score);
  /// The ids of those that the player has entered or organises.
  std::set<std::string> unfinishedOf(const std::string& playerId);
  /// Its games stay, and any that are going are ended as by `overrule`.
  void remove(const std::string& id);

  void onFinish(app::LiveGame& game) override;
  void onNameChange(const std::string& playerId) override;
  void stored(const Changes& changes);
  void undoUnstored();
  void evictIdle();

 private:
  struct Entry {
    /// Empty from its removal until that is stored.
    std::optional<Event> event;
    Millis lastUsed = 0;
    int unstoredChanges = 0;
    std::string json;
    int renamesInJson = 0;
  };

  Entry* find(const std::string& id);
  /// Withdraws a deleted player. What they organised passes to the first person with a name who is
  /// still in it, or is left to its link.
  void drop(Event& event, const std::string& playerId);
  void openGames(Event& event);
  void openGame(Event& event, const Pairing& pairing);
  void cancelGame(const std::string& gameId);

  Context& context_;
  const Players& players_;
  Notices& notices_;
  std::unordered_map<std::string, Entry> entries_;
};

}  // namespace toothless::club
