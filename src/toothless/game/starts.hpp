#pragma once

#include <string>
#include <string_view>

#include "toothless/core/random.hpp"
#include "toothless/game/variant.hpp"

// First positions that differ from the usual one only in their facings.
namespace toothless {

/// The FEN of the usual array with facings drawn as ruling L7 says. Throws an InputError for a
/// variant that has no facings.
std::string shuffledStart(Variant variant, Random& random);

/// Whether this is the usual start, or differs from it only by facings in which Black's mirror
/// White's. An empty FEN is the usual start. Throws an InputError for a bad one.
bool isMirroredStart(Variant variant, std::string_view fen);

}  // namespace toothless
