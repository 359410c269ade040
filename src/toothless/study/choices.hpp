#pragma once

#include <span>

#include "toothless/game/game.hpp"

// Exploring a game in which some Feint statuses may be unknown even to the referee.
namespace toothless::study {

/// A recorded move as a player offers it.
std::string withoutSuffix(std::string move);

std::vector<Move> movesOf(std::span<const PlayedMove> choices);

/// The game as far as the view's viewer knows it, with no declared ending.
Game gameOf(const View& view);

/// Every move that could be recorded next. An attempt comes once for each pair of statuses that it
/// could show. There are moves at a claimable draw too.
std::vector<PlayedMove> choicesIn(const Game& game);
/// The same from what the view's viewer knows, and nothing else.
std::vector<PlayedMove> choicesIn(const View& view);

/// The moves as a record has them. It stops after an attempt that could go more than one way, and
/// leaves that one without a suffix.
std::vector<PlayedMove> spellOut(Game game, std::span<const Move> moves);

// These try moves on the game itself and take them back, which spares a copy of a long game. It
// loses any ending that was declared or claimed.
std::vector<PlayedMove> choicesInPlace(Game& game);
/// Leaves out attempts by pieces whose status the view lacks: they may never have been possible.
std::vector<PlayedMove> surelyPlayable(Game& record, const View& view);
std::vector<PlayedMove> spellOutInPlace(Game& game, std::span<const Move> moves);

}  // namespace toothless::study
