#pragma once

#include <span>

#include "toothless/game/game.hpp"

// Exploring a game in which some Feint statuses may be unknown even to the referee.
namespace toothless::study {

/// The game as far as the view's viewer knows it, with no declared ending.
Game gameOf(const View& view);

/// Every move that could be recorded next. An attempt comes once for each pair of statuses that it
/// could show.
std::vector<PlayedMove> choicesIn(const Game& game);

/// The moves as a record has them. It stops after an attempt that could go more than one way, and
/// leaves that one without a suffix.
std::vector<PlayedMove> spellOut(Game game, std::span<const Move> moves);

}  // namespace toothless::study
