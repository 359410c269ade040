#pragma once

#include "toothless/rules/chess/position.hpp"

namespace toothless::feint {

inline constexpr auto kMarkedKeys = makeKeys<64>(4);
inline constexpr auto kShownMarkedKeys = makeKeys<64>(5);
inline constexpr auto kShownUnmarkedKeys = makeKeys<64>(6);

/// A chess position and its pieces' statuses, some of which may be unknown. Moves are generated as
/// though unknown pieces were unmarked, so settle the mover's first.
class Position {
 public:
  static constexpr Rulebook kRules = chess::Position::kRules;
  static constexpr int kNoProgressLimit = chess::Position::kNoProgressLimit;
  static constexpr bool kHasMarks = true;
  static constexpr bool kHasFacings = false;
  static constexpr bool kHasDraws = true;
  using Trace = Key;

  static Position fromFen(std::string_view fen);
  std::string fen() const { return chess_.fen() + ' ' + statusLetters(); }
  /// The last field of the FEN.
  std::string statusLetters() const;

  const chess::Position& asChess() const { return chess_; }
  const Board& board() const { return chess_.board(); }
  Color side() const { return chess_.side(); }
  int quietPlies() const { return chess_.quietPlies(); }
  int moveNumber() const { return chess_.moveNumber(); }
  bool inCheck() const { return chess_.inCheck(); }
  static constexpr bool isLost() { return false; }
  Bitboard attacksFrom(Square square) const { return chess_.attacksFrom(square); }
  bool hasInsufficientMaterial() const { return chess_.hasInsufficientMaterial(); }
  /// Ruling F8: an unmarked piece cannot take a checker, so any piece may mate.
  bool hasMatingMaterial(Color color) const { return several(board().pieces(color)); }

  /// Known to be marked.
  Bitboard marked() const { return marked_; }
  Bitboard revealed() const { return revealed_; }
  Bitboard unknown() const { return unknown_; }

  /// Ruling F6: only what is public counts towards a repetition.
  Key trace() const { return chess_.trace() ^ shownKey_; }
  Key searchKey() const { return chess_.trace() ^ markedKey_; }

  /// Gives a status to these unknown pieces: marked if they are also in `marks`.
  void settle(Bitboard squares, Bitboard marks);
  /// Makes unknown the secret statuses among these squares.
  void hide(Bitboard squares);

  template <MoveKinds Kinds>
  void generate(MoveList& moves, std::span<const Key> /*past*/) const {
    chess::generateInto<Kinds, chess::Captures::MayFail>(MoveLister{moves}, chess_, ~marked_);
  }
  template <InstructionSet Set = InstructionSet::Portable>
  int countMoves(std::span<const Key> /*past*/) const {
    return chess::generateInto<MoveKinds::All, chess::Captures::MayFail, Set>(MoveCounter{}, chess_,
                                                                              ~marked_)
        .total;
  }

  /// Takes it that play goes on if any statuses of the unknown pieces allow a move.
  Outcome outcome(std::span<const Key> past) const;
  /// The mate or stalemate that some statuses of the unknown pieces would make this, if any.
  Outcome possibleEnding() const;
  /// Reads only the mover's statuses.
  Objection objection(Move move) const;

  /// The status of an attacker must be known.
  [[gnu::always_inline]] void play(Move move) {
    const Square from = move.from();
    const Square target = targetOf(board(), move);
    if (target != kNoSquare) {
      assert(!contains(unknown_, from));
      reveal(from);
      reveal(target);
      if (!contains(marked_, from)) {
        clearStatus(from);
        chess_.losePiece(from);
        return;
      }
      clearStatus(target);
    } else if (move.isCastling()) [[unlikely]] {
      moveStatus(chess::castlingRookMove(move.to()));
    }
    moveStatus(move);
    chess_.play<chess::Captures::MayFail>(move);
  }
  void pass() { chess_.pass(); }
  void playNull() { chess_.playNull(); }

 private:
  Key shownKeyOf(Square square) const {
    return contains(marked_, square) ? kShownMarkedKeys[square] : kShownUnmarkedKeys[square];
  }
  void reveal(Square square) {
    if (!contains(revealed_, square)) shownKey_ ^= shownKeyOf(square);
    revealed_ |= bit(square);
  }
  /// The piece must have been revealed.
  void clearStatus(Square square) {
    shownKey_ ^= shownKeyOf(square);
    markedKey_ ^= contains(marked_, square) ? kMarkedKeys[square] : 0;
    marked_ &= ~bit(square);
    revealed_ &= ~bit(square);
    unknown_ &= ~bit(square);
  }
  void moveStatus(Move move) {
    const Square from = move.from();
    const Square to = move.to();
    const Bitboard both = bit(from) | bit(to);
    const Bitboard ifMarked = -(marked_ >> from & 1);
    marked_ ^= both & ifMarked;
    markedKey_ ^= (kMarkedKeys[from] ^ kMarkedKeys[to]) & ifMarked;
    if (contains(unknown_, from)) unknown_ ^= both;
    if (contains(revealed_, from)) {
      revealed_ ^= both;
      const auto& keys = ifMarked ? kShownMarkedKeys : kShownUnmarkedKeys;
      shownKey_ ^= keys[from] ^ keys[to];
    }
  }

  chess::Position chess_;
  Bitboard marked_ = 0;
  Bitboard revealed_ = 0;
  Bitboard unknown_ = 0;
  Key markedKey_ = 0;
  Key shownKey_ = 0;
};

}  // namespace toothless::feint
