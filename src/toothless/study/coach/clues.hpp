#pragma once

#include "toothless/engine/engine.hpp"

namespace toothless::study {

/// What a move visibly did that bears on a secret piece: it revealed other pieces, passed up a
/// capture that the piece seemed to have, or moved the piece.
enum class ClueKind { Reveal, PassedUp, Moved, Other };
inline constexpr std::array<std::string_view, 4> kClueKindNames{"reveal", "passed-up", "moved",
                                                                "other"};

/// A move that changed what the public should believe of a piece.
struct Clue {
  /// The number of moves before it.
  int ply = 0;
  PlayedMove played;
  ClueKind kind = ClueKind::Other;
  double before = 0.5;
  double after = 0.5;
};

/// The chance that a secret piece is marked, and how it came to be that. All of it is public.
struct Suspicion {
  /// Before the first move: how often strong players mark the piece.
  double usual = 0.5;
  /// The counting odds now.
  double counted = 0.5;
  /// The engine's belief now.
  double belief = 0.5;
  /// The few moves that changed it most, in the order of play.
  std::vector<Clue> clues;
};

/// How often strong players mark each piece of the initial array, the kings aside.
const std::vector<engine::PieceBelief>& usualMarks();

/// Throws an InputError unless the square holds a piece whose status has not been revealed.
const PieceView& secretPieceOn(const View& view, Square square);

/// What the public should believe of the secret piece on this square.
double beliefAbout(const engine::Engine& engine, const View& view, Square square);

/// The same with its reasons. It reads the game again, and does not search.
Suspicion suspicionOf(const engine::Engine& engine, const View& view, Square square);

}  // namespace toothless::study
