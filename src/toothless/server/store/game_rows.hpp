#pragma once

#include "toothless/app/games/stored_game.hpp"
#include "toothless/server/store/statement.hpp"

// Between games and the tables games, secrets and moves.
namespace toothless::server {

/// Its cost does not grow with the game.
void writeGame(const Connection& database, const app::GameChange& change);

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
