#pragma once

#include "toothless/rules/chess/officers.hpp"
#include "toothless/rules/chess/position.hpp"

namespace toothless::chess {

/// Generates only legal moves. An attempt by an `unmarked` piece just takes that piece off the
/// board, so it is legal exactly when the piece is not pinned and the king is not in check.
template <Rulebook Rules, Color Us, MoveKinds Kinds, Captures Mode, InstructionSet Set, class Sink>
class Generator {
 public:
  Generator(const BasicPosition<Rules>& position, Bitboard unmarked, Sink& sink)
      : position_(position),
        board_(position.board()),
        sink_(sink),
        unmarked_(Mode == Captures::MayFail ? unmarked : 0) {}

  [[gnu::always_inline]] void run() {
    const Bitboard wanted = Kinds == MoveKinds::Noisy ? theirs_ : boardMask(Rules.size) & ~ours_;
    const Bitboard checkers = position_.checkers();
    const Bitboard pinned = position_.pinned();
    if (checkers) [[unlikely]] {
      kingMoves(wanted, 0, occupied_ ^ bit(king_));
      if (several(checkers)) return;
      const Bitboard answers = checkers | between(king_, lowest(checkers));
      const Bitboard free = ours_ & ~pinned;
      pawnMoves(free, answers, free & ~unmarked_);
      pieceMoves(free & ~unmarked_, wanted & answers);
      if (unmarked_) pieceMoves(free & unmarked_, wanted & answers & ~theirs_);
    } else {
      const Bitboard landings = castlingLandings();
      // No slider reaches the king, so it hides no square from one.
      const Bitboard attacked = kingMoves(wanted, landings, occupied_);
      pawnMoves(ours_ & ~pinned, ~Bitboard{0}, ours_ & ~pinned);
      pieceMoves(ours_ & ~pinned, wanted);
      if (pinned) [[unlikely]] {
        pinnedMoves(pinned, wanted);
      }
      if (landings && wants(bit(king_))) castling(landings, attacked);
    }
    if (Rules.hasDoubleStep && position_.enPassant() != kNoSquare) [[unlikely]] {
      enPassant();
    }
  }

 private:
  static constexpr int kUp = pawnStep(Us);
  static constexpr Bitboard kLastRank = rankMask(relativeRank(Us, Rules.size - 1, Rules.size));
  static constexpr Square kKingHome = Us == White ? 4 : 60;

  bool wants(Bitboard pieces) const { return !~sink_.movers() || pieces & sink_.movers(); }

  /// Returns what the enemy attacks, at least among the king's steps and `landings`. A king with no
  /// step has no room to castle either.
  [[gnu::always_inline]] Bitboard kingMoves(Bitboard wanted, Bitboard landings, Bitboard occupied) {
    const Bitboard steps = kingAttacks(king_) & wanted;
    if (!steps || !wants(bit(king_))) return 0;
    const Bitboard attacked =
        pawnAttacks(~Us, theirs_ & board_.pieces(Pawn)) | kingAttacks(board_.king(~Us)) |
        Reach<Set>::attacks(officersAmong(board_, theirs_), occupied, steps | landings);
    sink_.steps(king_, steps & ~attacked);
    return attacked;
  }

  [[gnu::always_inline]] void pieceMoves(Bitboard movers, Bitboard targets) {
    const Officers officers = officersAmong(board_, movers & sink_.movers());
    for (const Square from : Squares(officers.knights)) {
      sink_.steps(from, knightAttacks(from) & targets);
    }
    Reach<Set>::slides(sink_, officers, occupied_, targets);
  }

  [[gnu::always_inline]] void pawnMoves(Bitboard pushers, Bitboard targets, Bitboard attackers) {
    const Bitboard pawns = board_.pieces(Pawn);
    if (!wants(pawns)) return;
    const Bitboard pushed = shifted(pushers & pawns, kUp) & ~occupied_;
    const Bitboard west = pawnAttacksWest(Us, attackers & pawns) & theirs_ & targets;
    const Bitboard east = pawnAttacksEast(Us, attackers & pawns) & theirs_ & targets;
    sink_.pawnSteps(west & ~kLastRank, kUp - 1);
    sink_.pawnSteps(east & ~kLastRank, kUp + 1);
    if constexpr (Kinds == MoveKinds::All) {
      sink_.pawnSteps(pushed & targets & ~kLastRank, kUp);
      if constexpr (Rules.hasDoubleStep) {
        const Bitboard twice = shifted(pushed & rankMask(relativeRank(Us, 2, 8)), kUp);
        sink_.pawnSteps(twice & ~occupied_ & targets, 2 * kUp);
      }
    }
    if ((pushed | west | east) & kLastRank) [[unlikely]] {
      sink_.template promotions<Rules>(pushed & targets & kLastRank, kUp);
      lastRankCaptures(west & kLastRank, kUp - 1);
      lastRankCaptures(east & kLastRank, kUp + 1);
    }
  }

  /// Ruling F4: a failed attempt promotes nothing, and is one move.
  void lastRankCaptures(Bitboard targets, int offset) {
    const Bitboard failing = shifted(unmarked_, offset);
    sink_.template promotions<Rules>(targets & ~failing, offset);
    sink_.pawnSteps(targets & failing, offset);
  }

  [[gnu::always_inline]] void pinnedMoves(Bitboard pinned, Bitboard wanted) {
    for (const Square from : Squares(pinned & ~board_.pieces(Knight))) {
      const Bitboard line = ray(king_, from) & ~(contains(unmarked_, from) ? theirs_ : 0);
      if (board_[from].type() == Pawn) {
        pawnMoves(bit(from), line, bit(from));
      } else {
        sink_.steps(from, attacksOf(board_[from], from, occupied_) & line & wanted);
      }
    }
  }

  /// Where the king has the right and the room to castle to.
  [[gnu::always_inline]] Bitboard castlingLandings() const {
    if constexpr (!Rules.hasCastling || Kinds == MoveKinds::Noisy) return 0;
    constexpr Bitboard kShortWay = Bitboard{3} << (kKingHome + 1);
    constexpr Bitboard kLongWay = Bitboard{7} << (kKingHome - 3);
    const Bitboard rooks = position_.castlingRooks();
    return (occupied_ & kShortWay ? 0 : (rooks & bit(kKingHome + 3)) >> 1) |
           (occupied_ & kLongWay ? 0 : (rooks & bit(kKingHome - 4)) << 2);
  }

  [[gnu::always_inline]] void castling(Bitboard landings, Bitboard attacked) {
    for (const int way : {1, -1}) {
      const Square to = kKingHome + 2 * way;
      if (contains(landings, to) && !(attacked & (bit(to - way) | bit(to)))) {
        sink_.add(Move::castling(kKingHome, to));
      }
    }
  }

  [[gnu::always_inline]] void enPassant() {
    for (const Square from : Squares(position_.enPassantPawns())) {
      if (position_.enPassantIsSafe(from, !contains(unmarked_, from))) {
        sink_.add(Move::enPassant(from, position_.enPassant()));
      }
    }
  }

  const BasicPosition<Rules>& position_;
  const Board& board_;
  Sink& sink_;
  const Bitboard unmarked_;
  const Bitboard ours_ = board_.pieces(Us);
  const Bitboard theirs_ = board_.pieces(~Us);
  const Bitboard occupied_ = ours_ | theirs_;
  const Square king_ = board_.king(Us);
};

template <MoveKinds Kinds, Captures Mode, InstructionSet Set = InstructionSet::Portable,
          Rulebook Rules, class Sink>
Sink generateInto(Sink sink, const BasicPosition<Rules>& position, Bitboard unmarked) {
  if (position.side() == White) {
    Generator<Rules, White, Kinds, Mode, Set, Sink>(position, unmarked, sink).run();
  } else {
    Generator<Rules, Black, Kinds, Mode, Set, Sink>(position, unmarked, sink).run();
  }
  return sink;
}

template <Rulebook Rules>
template <MoveKinds Kinds>
void BasicPosition<Rules>::generate(MoveList& moves, std::span<const Key> /*past*/) const {
  generateInto<Kinds, Captures::Succeed>(MoveLister{moves}, *this, 0);
}

template <Rulebook Rules>
MoveList BasicPosition<Rules>::movesBetween(Bitboard origins, Bitboard destinations) const {
  MoveList moves;
  generateInto<MoveKinds::All, Captures::Succeed>(MoveFinder{{moves}, origins, destinations}, *this,
                                                  0);
  return moves;
}

template <Rulebook Rules>
template <InstructionSet Set>
int BasicPosition<Rules>::countMoves(std::span<const Key> /*past*/) const {
  return generateInto<MoveKinds::All, Captures::Succeed, Set>(MoveCounter{}, *this, 0).total;
}

}  // namespace toothless::chess
