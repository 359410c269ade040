#pragma once

#include "toothless/core/bitboard.hpp"
#include "toothless/core/move.hpp"
#include "toothless/rules/rulebook.hpp"

namespace toothless {

/// Noisy moves change the material, or reach a throne.
enum class MoveKinds { All, Noisy };

// Generators hand sets of moves to a sink, so that listing and counting share one rulebook.

struct MoveLister {
  /// The pieces whose moves a sink wants. A generator may save itself the work of the others'.
  static constexpr Bitboard movers() { return ~Bitboard{0}; }

  MoveList& moves;

  void add(Move move) const { moves.add(move); }
  void steps(Square from, Bitboard targets) const {
    for (const Square to : Squares(targets)) moves.add(Move::step(from, to));
  }
  void pawnSteps(Bitboard targets, int offset) const {
    for (const Square to : Squares(targets)) moves.add(Move::step(to - offset, to));
  }
  template <Rulebook Rules>
  void promotions(Bitboard targets, int offset) const {
    for (const Square to : Squares(targets)) {
      for (const PieceType type : {Queen, Knight, Rook, Bishop}) {
        if (Rules.has(type)) moves.add(Move::promotion(to - offset, to, type));
      }
    }
  }
};

/// Lists the moves to some squares.
struct MoveFinder {
  MoveLister lister;
  Bitboard origins;
  Bitboard destinations;

  Bitboard movers() const { return origins; }
  void add(Move move) const {
    if (contains(destinations, move.to())) lister.add(move);
  }
  void steps(Square from, Bitboard targets) const {
    if (targets & destinations) lister.steps(from, targets & destinations);
  }
  void pawnSteps(Bitboard targets, int offset) const {
    if (targets & destinations) lister.pawnSteps(targets & destinations, offset);
  }
  template <Rulebook Rules>
  void promotions(Bitboard targets, int offset) const {
    lister.promotions<Rules>(targets & destinations, offset);
  }
};

struct MoveCounter {
  static constexpr Bitboard movers() { return ~Bitboard{0}; }

  int total = 0;

  void add(Move /*move*/) { ++total; }
  void steps(Square /*from*/, Bitboard targets) { total += count(targets); }
  void pawnSteps(Bitboard targets, int /*offset*/) { total += count(targets); }
  template <Rulebook Rules>
  void promotions(Bitboard targets, int /*offset*/) {
    total += count(targets) * (Rules.hasBishops ? 4 : 3);
  }
};

}  // namespace toothless
