#pragma once

#include "toothless/game/game.hpp"

namespace toothless::study {

/// Feint: a piece whose status is secret has come to attack something that it would gain by taking.
struct Threat {
  /// Unmarked for a bluff. The record may not know.
  PieceView attacker;
  PieceView target;
  /// The reply dealt with it. Empty if there was no reply.
  std::optional<bool> believed;
};

/// The greatest new threat of the move after `ply` moves. A check has none, since it leaves the
/// opponent no choice of what to believe.
std::optional<Threat> threatMadeBy(const Game& game, int ply);

/// Such as "A bluff: the unmarked knight on c3 attacks the queen on d5. Black believed it."
std::string describe(const Threat& threat);

}  // namespace toothless::study
