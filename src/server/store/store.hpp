#pragma once

#include <filesystem>
#include <memory>
#include <span>

#include "toothless/server/store/stored_game.hpp"

namespace SQLite {
class Database;
}

namespace toothless::server {

/// The games on disk, in SQLite. A write that has returned survives a crash or a power cut.
class Store {
 public:
  /// Makes the folder and the database if need be, and keeps other servers out of it. Throws an
  /// InputError if it cannot.
  explicit Store(const std::filesystem::path& folder);
  ~Store();

  /// Saves all of them or none.
  void save(std::span<const StoredGame> games);
  std::optional<StoredGame> find(const std::string& id) const;

  /// The games that go on with no request: those with a clock or the computer.
  std::vector<std::string> idsToResume() const;
  /// The latest first.
  std::vector<StoredGame> latest(Phase phase, std::span<const Opponent> opponents, Millis since,
                                 int most) const;

  /// The last moment at which the server is known to have been running.
  Millis heartbeat() const;
  void beat(Millis now);

 private:
  std::unique_ptr<SQLite::Database> database_;
};

}  // namespace toothless::server
