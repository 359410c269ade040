#pragma once

#include <nlohmann/json.hpp>

#include "toothless/server/games/live_game.hpp"

// What the server sends. Whatever concerns a position is made from the caller's View.
namespace toothless::server {

using Json = nlohmann::ordered_json;

std::string jsonText(const Json& json);
Json squareList(Bitboard squares);

/// The view's usual JSON, and all else that a board needs to draw it.
Json positionJson(const View& view);

/// The position with the game's phase, terms, clocks and offers.
Json snapshotJson(const LiveGame& game, Caller caller, Millis now);

/// A line in a list of games.
Json summaryJson(const StoredGame& game);

std::string pgnText(const LiveGame& game, Caller caller);

}  // namespace toothless::server
