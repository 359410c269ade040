#include "toothless/game/material.hpp"

#include "toothless/game/traits.hpp"
#include "toothless/rules/feint/marking.hpp"
#include "toothless/rules/setup.hpp"

namespace toothless {
namespace {

/// The statuses are by origin.
Accounted countOf(const View& view, Color color, Bitboard marked, Bitboard unmarked) {
  if (!info(view.variant).hasMarks) return {};
  Bitboard pawns = feint::homePawns(color);
  Bitboard army = pawns | feint::homeOfficers(color);
  // A game with a quota starts from the initial array.
  if (!view.hasQuota) {
    const Board start = parseSetup(view.startFen, traitsOf(view.variant).rules, 1).board;
    pawns = start.pieces(color, Pawn);
    army = start.pieces(color) & ~start.pieces(King);
  }
  return {count(marked & army), count(marked & pawns), count(unmarked & army)};
}

}  // namespace

std::optional<LostPiece> lostIn(const PlayedMove& played) {
  if (played.kind == MoveKind::Failed)
    return LostPiece{played.lostOrigin, played.mover, played.piece, false};
  if (!played.target) return std::nullopt;
  LostPiece lost{played.lostOrigin, ~played.mover, *played.target};
  if (played.attempt && !played.attempt->awaitsTarget) lost.marked = played.attempt->targetMarked;
  return lost;
}

std::vector<LostPiece> lostPieces(const View& view) {
  std::vector<LostPiece> pieces;
  for (const PlayedMove& played : view.history) {
    if (const auto lost = lostIn(played)) pieces.push_back(*lost);
  }
  return pieces;
}

Accounted accountedFor(const View& view, Color color) {
  Bitboard marked = view.shownMarked;
  Bitboard unmarked = view.shownUnmarked;
  for (const PieceView& piece : view.pieces) {
    if (const auto status = knownStatus(piece)) (*status ? marked : unmarked) |= bit(piece.origin);
  }
  return countOf(view, color, marked, unmarked);
}

Accounted shownBy(const View& view, Color color) {
  return countOf(view, color, view.shownMarked, view.shownUnmarked);
}

int materialOf(const View& view, Color color) {
  const auto& worths = traitsOf(view.variant).material;
  int total = 0;
  for (const PieceView& piece : view.pieces) {
    if (piece.color == color) total += worths.at(piece.type);
  }
  return total;
}

}  // namespace toothless
