#pragma once

#include "toothless/app/games/subscriptions.hpp"

namespace toothless::app {

/// The routes that tell of many games at once. None of them loads or replays a game.
void addListRoutes(Router& router, const Context& context, const GameCache& cache,
                   const Subscriptions& subscriptions);

}  // namespace toothless::app
