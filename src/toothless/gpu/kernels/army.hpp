#pragma once

#include "toothless/gpu/kernels/search_job.hpp"

// The rules, as far as a shallow search needs them. Castling, en passant, failed attempts and
// underpromotion can be played, but only the root's candidates hold them.
namespace toothless::gpu {

using Men = Lanes<Man>;

constexpr Color colorOfLane(int lane) {
  return static_cast<Color>(lane / Man::kPerSide);
}
constexpr unsigned lanesOf(Color color) {
  return 0xFFFFU << color * Man::kPerSide;
}

ON_WARP Man manIn(const Men& men, int lane) {
  return Man(fromLane(lane, [&](int own) { return men[own].bits(); }));
}
ON_WARP Square kingOf(const Men& men, Color color) {
  return manIn(men, color * Man::kPerSide).square();
}
ON_WARP int laneOn(const Men& men, Square square) {
  return lowestLane(lanesWhere([&](int lane) { return men[lane].isOn(square); }));
}

/// What stands where, and what each piece attacks.
struct Sight {
  Bitboard ours;
  Bitboard theirs;
  Lanes<Bitboard> attacks;

  ON_WARP unsigned attackersOf(Square square) const {
    return lanesWhere([&](int lane) { return contains(attacks[lane], square); });
  }
};

/// Hyperbola quintessence, in all eight directions.
ON_WARP Bitboard raysFrom(Square square, Bitboard occupied, const PieceTables& tables) {
  Bitboard rays = 0;
  for (const Bitboard line : tables.lines[square]) {
    const Bitboard blockers = occupied & line;
    rays |= line & ((blockers - bit(square)) ^ reversed(reversed(blockers) - bit(63 - square)));
  }
  return rays;
}

template <class Position>
ON_WARP Sight sightOf(const Men& men, Color us, const PieceTables& tables) {
  const auto squaresOf = [&](Color color) {
    return unionOf([&](int lane) {
      return men[lane] && colorOfLane(lane) == color ? bit(men[lane].square()) : 0;
    });
  };
  Sight sight{squaresOf(us), squaresOf(~us), {}};
  eachLane([&](int lane) {
    const Man man = men[lane];
    Bitboard attacks = man ? tables.reach[man.code()][man.square()] : 0;
    if (!Position::kHasFacings && man.type() != Knight)
      attacks &= raysFrom(man.square(), sight.ours | sight.theirs, tables);
    sight.attacks[lane] = attacks;
  });
  return sight;
}

template <class Position>
constexpr Bitboard lastRanks() {
  return rankMask(0) | rankMask(Position::kRules.size - 1);
}

/// Where a piece of the mover's can go, whether or not that exposes its king. One that is known to
/// be unmarked attempts nothing.
template <class Position>
ON_WARP Bitboard targetsOf(Man man, Bitboard attacks, const Sight& sight, Counters counters,
                           const PieceTables& tables) {
  constexpr Bitboard kBoard = boardMask(Position::kRules.size);
  const Bitboard empty = kBoard & ~sight.ours & ~sight.theirs;
  Bitboard targets = attacks & sight.theirs;
  if (Position::kHasMarks && !man.isMarked() && !man.isUnknown()) targets = 0;
  if (man.type() != Pawn) {
    const bool mayTurn = Position::kHasFacings && counters.moversTurns < feeble::kMostTurnsInARow;
    return targets | (attacks & empty) | (mayTurn ? tables.turns[man.code()] : 0);
  }
  const bool isWhite = counters.side == White;
  const auto pushed = [&](Bitboard pawns) { return (isWhite ? pawns << 8 : pawns >> 8) & empty; };
  const Bitboard step = pushed(bit(man.square()));
  constexpr bool kHasDoubleStep = Position::kRules.hasDoubleStep;
  return targets | step | (kHasDoubleStep ? pushed(step & rankMask(isWhite ? 2 : 5)) : 0);
}

template <class Position>
constexpr Move moveOf(Man man, Square target) {
  if (Position::kHasFacings && target >= PieceTables::kFirstTurn)
    return Move::turn(man.square(), static_cast<Facing>(target - PieceTables::kFirstTurn));
  if (man.type() == Pawn && contains(lastRanks<Position>(), target))
    return Move::promotion(man.square(), target, Queen);
  return Move::step(man.square(), target);
}

constexpr Square targetOf(Move move) {
  return move.isTurn() ? PieceTables::kFirstTurn + move.facing() : move.to();
}

struct Army {
  Men men;
  Counters counters;

  constexpr Color side() const { return static_cast<Color>(counters.side); }
};

constexpr Counters endTurn(Counters counters, unsigned moversTurns) {
  return {counters.side ^ 1U, 0, counters.opponentsTurns, moversTurns, counters.quietPlies + 1U};
}

/// An unknown piece's attempt succeeds.
template <class Position, bool IsAtRoot = false>
ON_WARP Army after(const Army& army, Move move) {
  const Man mover = manIn(army.men, laneOn(army.men, move.from()));
  const bool isTurn = Position::kHasFacings && move.isTurn();
  const Square target = move.to() - (IsAtRoot && move.isEnPassant() ? pawnStep(army.side()) : 0);
  const bool isAttempt =
      !isTurn && lanesWhere([&](int lane) { return army.men[lane].isOn(target); }) != 0;
  const bool fails = IsAtRoot && isAttempt && !mover.isMarked() && !mover.isUnknown();

  Man moved = (isAttempt ? mover.assumed(true) : mover).movedTo(move.to());
  if (isTurn) moved = moved.changedTo(mover.piece().turned(move.facing()));
  if (move.isPromotion()) moved = moved.changedTo(Piece(army.side(), move.promotedTo()));
  const Move rook = chess::castlingRookMove(move.to());

  Army next{army.men, endTurn(army.counters, isTurn ? army.counters.moversTurns + 1 : 0)};
  if (isAttempt || mover.type() == Pawn) next.counters.quietPlies = 0;
  eachLane([&](int lane) {
    Man& man = next.men[lane];
    if (man.isOn(move.from())) {
      man = fails ? Man() : moved;
    } else if (man.isOn(target)) {
      man = fails ? man.shown() : Man();
    } else if (IsAtRoot && move.isCastling() && man.isOn(rook.from())) {
      man = man.movedTo(rook.to());
    }
  });
  return next;
}

ON_WARP Army assuming(Army army, int piece, bool isMarked) {
  eachLane([&](int lane) {
    if (lane == piece) army.men[lane] = army.men[lane].assumed(isMarked);
  });
  return army;
}

ON_WARP unsigned keyOf(const Army& army) {
  const Counters counters = army.counters;
  const unsigned rest = counters.side | counters.moversTurns << 1 | counters.opponentsTurns << 4 |
                        (counters.quietPlies & ~14U) << 7;
  return sumOf([&](int lane) {
    unsigned key = (army.men[lane].bits() + (lane == 0 ? rest * 0x01000193 : 0)) * 0x9E3779B1;
    key = (key ^ key >> 15) * 0x85EBCA6B;
    return static_cast<int>(key ^ key >> 13);
  });
}

}  // namespace toothless::gpu
