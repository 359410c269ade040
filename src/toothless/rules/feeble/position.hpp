#pragma once

#include "toothless/rules/feeble/steps.hpp"
#include "toothless/rules/position.hpp"

namespace toothless::feeble {

inline constexpr int kMostTurnsInARow = 4;

class Position {
 public:
  static constexpr Rulebook kRules = kLosAlamosRules;
  static constexpr int kNoProgressLimit = 200;
  static constexpr bool kHasMarks = false;
  static constexpr bool kHasFacings = true;
  static constexpr bool kHasDraws = false;
  /// Each side's pieces hashed apart. A move can only recreate a position in which the opponent's
  /// pieces stood as they do now, which is rare and quick to test.
  using Trace = std::array<Key, 2>;

  static Position fromFen(std::string_view fen);
  std::string fen() const;

  const Board& board() const { return board_; }
  Color side() const { return side_; }
  int quietPlies() const { return quietPlies_; }
  int moveNumber() const { return ply_ / 2 + 1; }
  int turnsInARow(Color color) const { return turns_[color]; }
  /// The squares that the side not to move attacks.
  Bitboard threats() const { return threats_; }
  bool inCheck() const { return (threats_ & board_.pieces(side_, King)) != 0; }
  Bitboard attacksFrom(Square square) const { return attacksOf(board_[square], square); }
  Bitboard attacksBy(Color color) const {
    Bitboard attacked = pawnAttacks(color, board_.pieces(color, Pawn));
    for (const Square square : Squares(officers(color))) attacked |= attacksFrom(square);
    return attacked;
  }
  Bitboard attackersOf(Square target, Color by) const {
    Bitboard attackers = pawnAttacks(~by, bit(target)) & board_.pieces(by, Pawn);
    for (const Square from : Squares(officers(by))) {
      attackers |= (attacksFrom(from) >> target & 1) << from;
    }
    return attackers;
  }
  Bitboard officers(Color color) const { return board_.pieces(color) & ~board_.pieces(Pawn); }

  bool isDethroned() const { return contains(board_.pieces(~side_, King), throne(side_)); }
  bool isLost() const { return isDethroned() || quietPlies_ >= kNoProgressLimit; }
  /// Who wins if the no-progress count runs out from here.
  Color noProgressWinner() const { return quietPlies_ % 2 == 0 ? ~side_ : side_; }

  Trace trace() const { return {board_.key(White), board_.key(Black)}; }
  /// Of the no-progress count only the parity matters much, until its end comes into sight.
  Key searchKey() const { return keyWith(turns_[White], turns_[Black]); }
  /// Shared by positions that differ only in a turn or two in a row, which seldom matters.
  Key roughKey() const {
    const auto rough = [&](Color color) { return std::max<int>(turns_[color], 2); };
    return ~keyWith(rough(White), rough(Black));
  }

  template <MoveKinds Kinds>
  void generate(MoveList& moves, std::span<const Trace> past) const {
    generateInto<Kinds>(MoveLister{moves});
    if (Kinds == MoveKinds::All && mayRepeat(past)) [[unlikely]] {
      dropRepeats(moves, past);
    }
  }
  /// Whether a legal move, other than a promotion, checks.
  bool givesCheck(Move move) const {
    return (attacksOf(pieceAfter(move), move.to()) & board_.pieces(~side_, King)) != 0;
  }
  /// Adds the legal checks that change no material.
  void addQuietChecks(MoveList& moves, std::span<const Trace> past) const {
    const int before = moves.size();
    generateInto<MoveKinds::All>(QuietCheckLister{*this, moves});
    if (moves.size() > before) dropRepeats(moves, past);
  }
  template <InstructionSet = InstructionSet::Portable>
  int countMoves(std::span<const Trace> past) const {
    if (mayRepeat(past)) [[unlikely]] {
      MoveList moves;
      generate<MoveKinds::All>(moves, past);
      return moves.size();
    }
    return generateInto<MoveKinds::All>(MoveCounter{}).total;
  }

  Outcome outcome(std::span<const Trace> past) const;
  /// Nothing if only the ban on repetition can be against the move.
  Objection objection(Move move) const;

  [[gnu::always_inline]] void play(Move move) {
    const Square to = move.to();
    ++quietPlies_;
    if (move.isTurn()) {
      board_.turn(to, move.facing());
      ++turns_[side_];
    } else {
      if (board_[move.from()].type() == Pawn) quietPlies_ = 0;
      if (board_[to]) {
        board_.remove(to);
        quietPlies_ = 0;
      }
      board_.move(move.from(), to);
      if (!move.isPlainStep()) [[unlikely]] {
        board_.remove(to);
        board_.put(to, Piece(side_, move.promotedTo()));
      }
      turns_[side_] = 0;
    }
    endTurn();
  }
  /// For a search's null move.
  void pass() {
    ++quietPlies_;
    endTurn();
  }
  /// A record's null move is neither a step nor a turn, so the count of turns stays.
  void playNull() { pass(); }

 private:
  struct QuietCheckLister {
    const Position& position;
    MoveList& moves;

    [[gnu::always_inline]] void add(Move move) const {
      if (position.givesCheck(move)) moves.add(move);
    }
    [[gnu::always_inline]] void steps(Square from, Bitboard targets) const {
      for (const Square to : Squares(targets & ~position.board_.occupied()))
        add(Move::step(from, to));
    }
    [[gnu::always_inline]] void pawnSteps(Bitboard targets, int offset) const {
      const Color them = ~position.side_;
      const Bitboard checking = pawnAttacks(them, position.board_.pieces(them, King));
      MoveLister{moves}.pawnSteps(targets & checking & ~position.board_.occupied(), offset);
    }
    template <Rulebook>
    void promotions(Bitboard /*targets*/, int /*offset*/) const {}
  };

  /// The piece that moves, as it then faces. A promotion is ignored.
  Piece pieceAfter(Move move) const {
    const Piece piece = board_[move.from()];
    return move.isTurn() ? piece.turned(move.facing()) : piece;
  }
  Key keyWith(int whiteTurns, int blackTurns) const {
    const int clock = quietPlies_ < kNoProgressLimit - 40 ? quietPlies_ & ~30 : quietPlies_;
    const Key counters = side_ | whiteTurns << 1 | blackTurns << 4 | clock << 7;
    return board_.key() ^ counters * 0x9E3779B97F4A7C15;
  }

  void endTurn() {
    threats_ = attacksBy(side_);
    side_ = ~side_;
    ++ply_;
  }

  /// How far back a position can be that a quiet move would recreate.
  std::size_t reach(std::span<const Trace> past) const {
    return std::min<std::size_t>(past.size(), quietPlies_);
  }
  bool mayRepeat(std::span<const Trace> past) const {
    const Key theirs = board_.key(~side_);
    bool found = false;
    for (std::size_t back = 3; back <= reach(past); back += 2) {
      found |= past[past.size() - back][~side_] == theirs;
    }
    return found;
  }
  void dropRepeats(MoveList& moves, std::span<const Trace> past) const;

  template <MoveKinds Kinds, class Sink>
  Sink generateInto(Sink sink) const;
  template <Color Us, MoveKinds Kinds, class Sink>
  void pawnMoves(Sink& sink, Bitboard targets) const;

  Board board_;
  Bitboard threats_ = 0;
  int quietPlies_ = 0;
  int ply_ = 0;
  Color side_ = White;
  std::array<std::uint8_t, 2> turns_{};
};

template <Color Us, MoveKinds Kinds, class Sink>
[[gnu::always_inline]] inline void Position::pawnMoves(Sink& sink, Bitboard targets) const {
  constexpr int kUp = pawnStep(Us);
  constexpr Bitboard kLastRank = rankMask(relativeRank(Us, kBoardSize - 1, kBoardSize));
  const Bitboard pawns = board_.pieces(Us, Pawn);
  const Bitboard pushed = shifted(pawns, kUp) & ~board_.occupied() & targets;
  const Bitboard west = pawnAttacksWest(Us, pawns) & board_.pieces(~Us) & targets;
  const Bitboard east = pawnAttacksEast(Us, pawns) & board_.pieces(~Us) & targets;
  sink.pawnSteps(west & ~kLastRank, kUp - 1);
  sink.pawnSteps(east & ~kLastRank, kUp + 1);
  if constexpr (Kinds == MoveKinds::All) sink.pawnSteps(pushed & ~kLastRank, kUp);
  if ((pushed | west | east) & kLastRank) [[unlikely]] {
    sink.template promotions<kRules>(pushed & kLastRank, kUp);
    sink.template promotions<kRules>(west & kLastRank, kUp - 1);
    sink.template promotions<kRules>(east & kLastRank, kUp + 1);
  }
}

// No piece slides, so there are no pins or blocks: only a king's step or a check can bar a move.
template <MoveKinds Kinds, class Sink>
[[gnu::always_inline]] inline Sink Position::generateInto(Sink sink) const {
  const Square king = board_.king(side_);
  const bool check = contains(threats_, king);
  Bitboard answers = ~Bitboard{0};
  if (check) [[unlikely]] {
    const Bitboard checkers = attackersOf(king, ~side_);
    answers = several(checkers) ? 0 : checkers;
  }
  const Bitboard wanted = Kinds == MoveKinds::Noisy ? board_.pieces(~side_) : ~board_.pieces(side_);
  const Bitboard kingWanted = wanted | (bit(throne(~side_)) & ~board_.pieces(side_));
  sink.steps(king, attacksFrom(king) & kingWanted & ~threats_);
  for (const Square from : Squares(officers(side_) ^ bit(king))) {
    sink.steps(from, attacksFrom(from) & wanted & answers);
  }
  if (side_ == White) {
    pawnMoves<White, Kinds>(sink, answers);
  } else {
    pawnMoves<Black, Kinds>(sink, answers);
  }

  if (Kinds == MoveKinds::All && !check && turns_[side_] < kMostTurnsInARow) {
    if constexpr (std::is_same_v<Sink, MoveCounter>) {
      sink.total += 2 * (count(officers(side_)) + count(board_.pieces(side_, Queen)));
    } else {
      for (const Square square : Squares(officers(side_))) {
        forEachTurn(board_[square], [&](Facing facing) { sink.add(Move::turn(square, facing)); });
      }
    }
  }
  return sink;
}

}  // namespace toothless::feeble
