#include "toothless/game/view.hpp"

#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"
#include "toothless/rules/feeble/steps.hpp"

namespace toothless {
namespace {

constexpr std::array<std::string_view, 4> kViewerNames{"white", "black", "spectator", "referee"};

}  // namespace

std::string_view viewerName(Viewer viewer) {
  return kViewerNames.at(static_cast<int>(viewer));
}

Viewer parseViewer(std::string_view name) {
  const auto index = std::ranges::find(kViewerNames, lowerCase(name)) - kViewerNames.begin();
  if (index == std::ssize(kViewerNames)) {
    refuse("unknown-viewer"_code,
           "unknown viewer {text:q}: choose white, black, spectator or referee", name);
  }
  return static_cast<Viewer>(index);
}

std::string_view moveKindName(MoveKind kind) {
  constexpr std::array kNames{"quiet", "capture", "failed", "castle", "turn", "null"};
  return kNames.at(static_cast<int>(kind));
}

const PieceView* View::pieceOn(Square square) const {
  const auto found = std::ranges::find(pieces, square, &PieceView::square);
  return found == pieces.end() ? nullptr : &*found;
}

MoveKind kindOf(const View& view, Move move) {
  if (!move) return MoveKind::Null;
  if (move.isTurn()) return MoveKind::Turn;
  if (move.isCastling()) return MoveKind::Castle;
  if (!move.isEnPassant() && !view.pieceOn(move.to())) return MoveKind::Quiet;
  const PieceView* mover = view.pieceOn(move.from());
  return mover && knownStatus(*mover) == false ? MoveKind::Failed : MoveKind::Capture;
}

std::optional<bool> knownStatus(const PieceView& piece) {
  if (piece.odds == 0.0 || piece.odds == 1.0) return piece.odds == 1.0;
  return piece.marked;
}

Bitboard attacksIfFacing(const PieceView& piece, Facing facing) {
  return feeble::attacksOf(Piece(piece.color, piece.type, facing), piece.square);
}

std::vector<Facing> turnsOf(const PieceView& piece) {
  std::vector<Facing> facings;
  if (piece.facing) {
    feeble::forEachTurn(Piece(piece.color, piece.type, *piece.facing),
                        [&](Facing facing) { facings.push_back(facing); });
  }
  return facings;
}

Square throneOf(Color color) {
  return feeble::throne(color);
}

}  // namespace toothless
