#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "toothless/game/variant.hpp"

namespace toothless::lab {

struct Opening {
  /// Empty for the usual start.
  std::string fen;
  std::vector<std::string> moves;
};

/// Openings of random moves that the hand-written evaluation finds roughly level, all different if
/// there are that many. They hold no capture or check, so in Feint Chess they suit any marks.
std::vector<Opening> randomOpenings(Variant variant, int number, int plies, std::uint64_t seed);

/// The main lines of a `.pgn` file, or a FEN on each line of any other. Throws an InputError.
std::vector<Opening> readOpenings(Variant variant, const std::filesystem::path& path);

}  // namespace toothless::lab
