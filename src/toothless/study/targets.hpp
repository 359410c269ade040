#pragma once

#include "toothless/game/view.hpp"

// What a person sees at a glance: which pieces are attacked, guarded and worth taking.
namespace toothless::study {

/// Roughly, in centipawns, whatever its status.
int worthOf(const PieceView& piece, Variant variant);

/// Everyone has seen that it cannot capture.
bool isShownUnmarked(const PieceView& piece);

/// The piece that began on this square, or null if it has left the board.
const PieceView* pieceFrom(const View& view, Square origin);

/// This side's pieces that attack the square.
std::vector<const PieceView*> attackersOf(const View& view, Square square, Color color);

/// The enemy pieces, the king aside, that this one would gain by taking if it can capture. The
/// dearest is first.
std::vector<const PieceView*> preyOf(const View& view, const PieceView& piece);

/// This side's pieces whose status the viewer cannot tell, and which attack something or guard
/// something that is attacked. The one with the most riding on it is first.
std::vector<const PieceView*> suspectsIn(const View& view, Color color);

}  // namespace toothless::study
