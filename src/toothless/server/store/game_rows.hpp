#pragma once

#include "toothless/app/games/stored_game.hpp"
#include "toothless/server/store/statement.hpp"

// Between games and the tables games, secrets and moves.
namespace toothless::server {

class GameWriter {
 public:
  explicit GameWriter(const Connection& database);
  /// Its cost does not grow with the game.
  void write(const app::GameChange& change);

 private:
  void writeRecord(const app::GameRecord& game);

  Statement insertTerms_;
  Statement updatePhase_;
  Statement updatePlay_;
  Statement updateSeats_;
  Statement updateRatings_;
  Statement updateAbsent_;
  Statement replaceSecrets_;
  Statement deleteMoves_;
  Statement insertMove_;
};

/// From a row of `games` or `events`.
app::Terms termsIn(const Statement& row);
/// From a row of `games`.
app::GameRecord recordIn(const Statement& row);

inline constexpr const char* kGameWithSecrets =
    "SELECT * FROM games JOIN secrets ON game = number WHERE id = ?";
/// From that query's row: all of a game but its moves.
app::StoredGame headIn(const Statement& row);
std::optional<app::StoredGame> readGame(const Connection& database, const std::string& id);

}  // namespace toothless::server
