#include "toothless/game/marks.hpp"

#include "toothless/rules/feint/marking.hpp"

namespace toothless {

Bitboard openSquares(const View& view, Color color) {
  Bitboard open = 0;
  for (const PieceView& piece : view.pieces) {
    if (piece.color == color && piece.odds) open |= bit(piece.square);
  }
  return open;
}

Bitboard randomMarks(const View& view, Color color, Random& random) {
  const Bitboard open = openSquares(view, color);
  if (!view.hasQuota) return random.next() & open;
  Bitboard known = 0;
  for (const PieceView& piece : view.pieces) {
    if (piece.color == color && piece.type != King && piece.marked == true)
      known |= bit(piece.origin);
  }
  // The referee has refused any start with which no marking agrees.
  for (;;) {
    const Bitboard marking = feint::randomMarking(color, random);
    if ((marking & ~open) == known) return marking & open;
  }
}

}  // namespace toothless
