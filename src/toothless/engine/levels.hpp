#pragma once

#include "toothless/game/traits.hpp"

namespace toothless::engine {

/// Throws an InputError if there is no such level.
void checkLevel(int level);

Level levelOf(Variant variant, int level);

}  // namespace toothless::engine
