#pragma once

#include "toothless/game/game.hpp"

namespace toothless::study {

/// Feint: what a side could do if it were its move, as far as its opponent can tell. A piece whose
/// status is secret could take something that it would gain by taking, or any piece could mate.
struct Threat {
  /// Unmarked for a bluff. The record may not know.
  PieceView attacker;
  PieceView target;
  /// The move that would mate, as it is offered; empty if the threat is only to the target.
  std::string mate;
  /// It is a mate that no secret decides, so it can be no bluff. The target is the king.
  bool isSure = false;
  /// The number of moves before the one since which it has stood, which may be either side's.
  int since = 0;
  /// The reply took the target out of the attack. Empty if there was no reply, or one that shows
  /// neither belief nor doubt: it only guarded, was forced, or had a reason of its own, as a check
  /// or a capture of the attacker has.
  std::optional<bool> believed;

  bool isBluff() const { return !isSure && attacker.marked == false; }
};

/// What is at stake after a move. A check leaves no choice of what to believe, so it has neither.
struct Tension {
  /// The mover's greatest threat. Mate aside, one that the opponent has not yet faced comes first.
  std::optional<Threat> threat;
  /// The greatest threat by a secret piece that the mover chose to leave standing, or walked into.
  /// The call was right if that was a bluff.
  std::optional<Threat> call;
};

/// One for each move. In a game without marks they are all empty.
std::vector<Tension> tensionsIn(const Game& game);

/// A threat by an unmarked piece that the opponent believed.
struct Bluff {
  /// The number of moves played when the opponent had to answer it.
  int ply = 0;
  Threat threat;
};

/// In the order of play. These are secrets until the game has been decided.
std::vector<Bluff> bluffsThatWorked(const Game& game);

/// Such as "A bluff: the unmarked knight on c3 attacks the queen on d5. Black believed it."
std::string describe(const Threat& threat);
/// Such as "A right call: the unmarked bishop on g5 cannot take the queen on d8."
std::string describeCall(const Threat& threat);

}  // namespace toothless::study
