#pragma once

#include "toothless/app/games/game_view.hpp"
#include "toothless/app/games/roster.hpp"
#include "toothless/core/json_writer.hpp"
#include "toothless/game/pgn/record.hpp"

// What callers are told of a game. Nothing here is given a type that holds another's secret.
namespace toothless::app {

/// The position with the game's terms, phase, clocks and offers.
std::string snapshotJson(const GameView& game, const View& position, const Roster& roster);

/// The fields that a game and an event both have, but for the variant.
void writeSharedTerms(JsonWriter& json, const Terms& terms);

/// One viewer's views on either side of a move.
struct SeenMove {
  View before;
  View after;
};
/// For a change that left the position alone, or else with its one move.
std::string updateJson(const GameView& game, const std::optional<SeenMove>& move = {});

/// A list of games.
void writeSummaries(JsonWriter& json, std::span<const GameRecord> games, const Roster& roster);

/// For a game that has been decided.
std::string bluffsJson(const View& position);

pgn::Record pgnOf(const GameView& game, const View& position, const Roster& roster);

}  // namespace toothless::app
