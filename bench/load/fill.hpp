#pragma once

#include <filesystem>

#include "scripts.hpp"

// What would take too long to make through the routes. No server may have the folder open.
namespace toothless::load {

/// Stores finished and abandoned games, as years of use would leave them. With a player's id, all
/// are finished, and that player's.
void fillStore(const std::filesystem::path& data, int games, const std::string& playerId = {});

/// Stores untimed games between friends that have got this far, which must be White's turn.
std::vector<Table> storeGamesInPlay(const std::filesystem::path& data, int games,
                                    const Script& played, int plies);

/// Gives a round robin of an even number all its rounds, and every result but the last round's.
void storeAllRounds(const std::filesystem::path& data, const std::string& eventId);

}  // namespace toothless::load
