#pragma once

#include "toothless/game/view.hpp"

// Counting each side's pieces, on the board and off it.
namespace toothless {

struct LostPiece {
  Square origin = kNoSquare;
  Color color = White;
  /// As it left the board, so a promoted pawn is what it had become.
  PieceType type = Pawn;
  /// Feint only. The attempt in which it left showed this to everyone.
  std::optional<bool> marked;

  bool operator==(const LostPiece&) const = default;
};

/// The piece that left the board in this move.
std::optional<LostPiece> lostIn(const PlayedMove& played);

/// In the order in which they left.
std::vector<LostPiece> lostPieces(const View& view);

/// Feint: how many of a side's pieces besides the king have a status that the viewer has seen or
/// deduced. Pieces off the board count, and a promoted pawn counts as a pawn.
struct Accounted {
  int marked = 0;
  int markedPawns = 0;
  int unmarked = 0;

  bool operator==(const Accounted&) const = default;
};

Accounted accountedFor(const View& view, Color color);
/// The same for the statuses that have been revealed to everyone, with nothing deduced.
Accounted shownBy(const View& view, Color color);

/// What the side has on the board, in pawns, whatever its marks.
int materialOf(const View& view, Color color);

}  // namespace toothless
