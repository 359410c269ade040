#pragma once

#include "toothless/lab/training/game_file.hpp"

namespace toothless::lab {

/// The markings and results of a PGN file's finished Feint games, without their moves. Throws an
/// InputError for a game that does not start from the initial array with both markings stated.
std::vector<TrainingGame> readMatchGames(const std::filesystem::path& path,
                                         const WarningCallback& warn = {});

/// The games of all the files. Throws an InputError if two have the same markings and results.
std::vector<TrainingGame> readMatchFiles(std::span<const std::filesystem::path> files,
                                         const WarningCallback& warn);

}  // namespace toothless::lab
