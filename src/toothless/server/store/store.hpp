#pragma once

#include <filesystem>
#include <memory>
#include <span>

#include "toothless/app/games/context.hpp"
#include "toothless/club/base/archive.hpp"
#include "toothless/server/store/transaction.hpp"

namespace toothless::server {

class Connection;

/// The games and the club on disk, in SQLite. A write that has returned survives a crash or a power
/// cut. One thread may write while another reads.
class Store final : public app::Archive {
 public:
  /// Makes the folder and the database if need be, and keeps other servers out of it. Throws an
  /// InputError if it cannot.
  explicit Store(const std::filesystem::path& folder);
  ~Store() override;

  /// Some server has the folder.
  static bool isInUse(const std::filesystem::path& folder);
  const club::Archive& club() const { return *club_; }

  /// Saves all of them or none.
  void save(std::span<const Transaction> transactions, std::optional<app::Millis> heartbeat);
  /// The last moment at which the server is known to have been running.
  app::Millis heartbeat() const;

  std::optional<app::StoredGame> find(const std::string& id) const override;
  std::optional<app::StoredGame> head(const std::string& id) const override;
  std::optional<app::GameRecord> record(const std::string& id) const override;
  std::vector<app::GameRecord> liveGames(app::Millis since, int most) const override;
  std::vector<std::string> runningIds() const override;
  std::vector<std::string> waitingIds(app::Opponent opponent, app::Millis since,
                                      int most) const override;

 private:
  class FolderLock;

  std::filesystem::path folder_;
  std::unique_ptr<FolderLock> lock_;
  std::unique_ptr<Connection> writer_;
  std::unique_ptr<Connection> reader_;
  std::unique_ptr<club::Archive> club_;
};

}  // namespace toothless::server
