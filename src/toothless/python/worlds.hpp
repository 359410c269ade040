#pragma once

#include <span>

#include "toothless/core/random.hpp"
#include "toothless/engine/engine.hpp"
#include "toothless/game/game.hpp"

namespace toothless::python {

/// A game that gives the viewer this same view, drawn evenly from all such games. Only the secrets
/// that are kept from the viewer are drawn. Beliefs tilt the draw, so that each piece that they
/// name is marked that often. Throws an InputError unless they are chances, of pieces unknown to
/// the viewer.
Game sampleWorld(const View& view, Random& random, std::span<const engine::PieceBelief> beliefs);

/// Before the first move, gives each side whose marks are unknown any marking that it may have.
void markRandomly(Game& game, Random& random);

}  // namespace toothless::python
