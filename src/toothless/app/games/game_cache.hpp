#pragma once

#include <unordered_map>

#include "toothless/app/games/context.hpp"
#include "toothless/app/games/live_game.hpp"

namespace toothless::app {

/// The games in memory. A reference to one lasts until it is evicted or dropped.
class GameCache {
 public:
  explicit GameCache(Context& context) : context_(context) {}

  /// Loads it if need be. Throws a RequestError if there is no such game.
  LiveGame& get(const std::string& id);
  LiveGame& insert(LiveGame game);
  bool holds(const std::string& id) const { return entries_.contains(id); }
  /// Null unless it is in memory. This does not count as a use.
  const LiveGame* peek(const std::string& id) const;
  bool wasUsedSince(const std::string& id, Millis moment) const;
  /// The ids of the games in memory that pass a test.
  std::vector<std::string> idsWhere(const std::function<bool(const LiveGame&)>& passes) const;
  int size() const { return static_cast<int>(entries_.size()); }

  void noteUnstored(const std::string& id) { ++entries_.at(id).unstoredChanges; }
  void noteStored(const std::string& id) { --entries_.at(id).unstoredChanges; }
  /// Forgets the games that are ahead of the store, and gives their ids.
  std::vector<std::string> dropUnstored();
  /// Forgets the games that nobody has asked for lately, and that need nothing done.
  void evictIdle();

 private:
  struct Entry {
    LiveGame game;
    Millis lastUsed = 0;
    int unstoredChanges = 0;
  };

  Context& context_;
  std::unordered_map<std::string, Entry> entries_;
};

}  // namespace toothless::app
