#pragma once

#include "toothless/club/base/context.hpp"
#include "toothless/game/pgn/record.hpp"

namespace toothless::club {

/// Gathers many games into one file, as spectators see them. Use it on a worker's thread.
class PgnExport final : private app::Roster {
 public:
  PgnExport(const Archive& archive, std::stop_token stop)
      : archive_(archive), history_(archive.openHistory()), stop_(std::move(stop)) {}

  const History& history() const { return *history_; }
  pgn::Record recordOf(const std::string& gameId) const;
  /// Throws a RequestError once the file is too large, or is no longer wanted.
  void add(const pgn::Record& record);
  /// As they are, in this order. If they are many, a second thread does half of them.
  void addGames(const std::vector<std::string>& ids);
  app::Continuation finish();

 private:
  void append(std::string_view text);
  std::optional<app::Nameplate> nameplate(const std::string& playerId,
                                          Variant variant) const override;

  const Archive& archive_;
  std::unique_ptr<History> history_;
  std::stop_token stop_;
  /// By id. Most players are in many of the games.
  mutable std::map<std::string, std::optional<Player>> players_;
  std::string text_;
};

}  // namespace toothless::club
