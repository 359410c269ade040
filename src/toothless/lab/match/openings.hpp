#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "toothless/game/variant.hpp"

namespace toothless::lab {

struct Opening {
  /// Empty for the usual start.
  std::string fen;
  std::vector<std::string> moves;
};

/// Openings of random moves from a position, or from the usual start, all different if there are
/// that many. By the hand-written evaluation they leave the game about as level as it began. They
/// hold no capture or check, so in Feint Chess they suit any marks. Throws an InputError for a FEN
/// that is bad, or whose game is over.
std::vector<Opening> randomOpenings(Variant variant, int number, int plies, std::uint64_t seed,
                                    const std::string& fen = {});

/// The same, each from shuffled facings of its own. Throws an InputError if the variant has none.
std::vector<Opening> shuffledOpenings(Variant variant, int number, int plies, std::uint64_t seed);

}  // namespace toothless::lab
