#pragma once

#include "toothless/rules/chess/attacks.hpp"
#include "toothless/rules/position.hpp"
#include "toothless/rules/setup.hpp"

namespace toothless::chess {

/// Feint Chess shares this rulebook, and differs in that a capture can fail.
enum class Captures { Succeed, MayFail };

inline constexpr auto kCastlingKeys = makeKeys<64>(2);
inline constexpr auto kEnPassantKeys = makeKeys<65>(3);

/// The rook's move when the king castles to `kingTo`.
constexpr Move castlingRookMove(Square kingTo) {
  return fileOf(kingTo) == 6 ? Move::step(kingTo + 1, kingTo - 1)
                             : Move::step(kingTo - 2, kingTo + 1);
}

/// Throws an InputError unless the position is legal.
void checkSetup(const Setup& setup);
bool hasInsufficientMaterial(const Board& board);
/// Whether some series of moves could let this side mate, judging by the material alone.
bool hasMatingMaterial(const Board& board, Color color);
/// Why a piece of the mover's cannot make this step or turn; empty if it can.
Objection objectionTo(Move move, const Setup& setup, const Rulebook& rules);

/// The enemy pieces that would attack this side's king once `gone` has left the board and a piece
/// of its own other than the king has come to `arrived`.
inline Bitboard checkersAfter(const Board& board, Color us, Bitboard gone, Bitboard arrived) {
  const Bitboard occupied = (board.occupied() & ~gone) | arrived;
  return attackersOf(board, board.king(us), ~us, occupied) & ~gone & ~arrived;
}

/// Chess, or a smaller game with its pieces.
template <Rulebook Rules>
class BasicPosition {
  static_assert(Rules.size == 8 || !(Rules.hasCastling || Rules.hasDoubleStep),
                "castling and the double step are written for the full board");

 public:
  static constexpr Rulebook kRules = Rules;
  static constexpr int kNoProgressLimit = 100;
  static constexpr bool kHasMarks = false;
  static constexpr bool kHasFacings = false;
  static constexpr bool kHasDraws = true;
  using Trace = Key;

  BasicPosition() = default;
  /// Throws an InputError unless the position is legal.
  BasicPosition(const Setup& setup, Captures captures);
  static BasicPosition fromFen(std::string_view fen) {
    return {parseSetup(fen, Rules, 0), Captures::Succeed};
  }
  Setup setup() const {
    return {board_, side_, castling_, enPassant_, quietPlies_, moveNumber(), {}};
  }
  std::string fen() const { return writeSetup(setup(), Rules.size); }

  const Board& board() const { return board_; }
  Color side() const { return side_; }
  int quietPlies() const { return quietPlies_; }
  int moveNumber() const { return ply_ / 2 + 1; }
  Bitboard castlingRooks() const { return castling_; }
  Square enPassant() const { return enPassant_; }
  Bitboard checkers() const { return checkers_; }
  /// The mover's pieces that stand alone between their king and an enemy slider.
  Bitboard pinned() const { return pinned_; }
  bool inCheck() const { return checkers_ != 0; }
  static constexpr bool isLost() { return false; }
  Bitboard attacksFrom(Square square) const {
    return attacksOf(board_[square], square, board_.occupied()) & boardMask(Rules.size);
  }
  Key trace() const {
    return board_.key() ^ kSideKeys[side_] ^ castlingKey_ ^ kEnPassantKeys[enPassant_];
  }
  Key searchKey() const { return trace(); }

  Bitboard checkersAfter(Bitboard gone, Bitboard arrived) const {
    return chess::checkersAfter(board_, side_, gone, arrived);
  }
  bool enPassantIsSafe(Square from, bool succeeds) const {
    const Bitboard passed = bit(enPassant_ - pawnStep(side_));
    return !(succeeds ? checkersAfter(bit(from) | passed, bit(enPassant_))
                      : checkersAfter(bit(from), 0));
  }
  Bitboard enPassantPawns() const {
    return kAttacks.from[enPassant_].pawn[~side_] & board_.pieces(side_, Pawn);
  }

  template <MoveKinds Kinds>
  void generate(MoveList& moves, std::span<const Key> past) const;
  template <InstructionSet Set = InstructionSet::Portable>
  int countMoves(std::span<const Key> past) const;
  /// The legal moves from and to these squares, and perhaps others to them.
  MoveList movesBetween(Bitboard origins, Bitboard destinations) const;

  bool hasInsufficientMaterial() const { return chess::hasInsufficientMaterial(board_); }
  bool hasMatingMaterial(Color color) const { return chess::hasMatingMaterial(board_, color); }
  Outcome outcome(std::span<const Key> past) const {
    const Bitboard pushed = shifted(board_.pieces(side_, Pawn) & ~pinned_, pawnStep(side_));
    const bool canPush = !inCheck() && pushed & ~board_.occupied();
    return outcomeGiven(canPush || countMoves(past) > 0, trace(), past);
  }
  Outcome outcomeGiven(bool canMove, Key current, std::span<const Key> past) const;
  Objection objection(Move move) const { return objectionTo(move, setup(), Rules); }

  template <Captures Mode = Captures::Succeed>
  void play(Move move);
  /// The whole of a move in which the mover's piece leaves the board.
  void losePiece(Square square) {
    board_.remove(side_, square);
    dropCastling(bit(square));
    quietPlies_ = 0;
    endTurn();
  }
  /// For a search's null move. It hides all earlier positions from the rule on repetition.
  void pass() {
    quietPlies_ = 0;
    endTurn();
  }
  /// A record's null move, which is a quiet ply like any other. The mover must not be in check.
  void playNull() {
    ++quietPlies_;
    endTurn();
  }

 private:
  void dropCastling(Bitboard rooks) {
    for (const Square rook : Squares(castling_ & rooks)) castlingKey_ ^= kCastlingKeys[rook];
    castling_ &= ~rooks;
  }
  void endTurn() {
    side_ = ~side_;
    ++ply_;
    enPassant_ = kNoSquare;
    findChecksAndPins();
  }
  [[gnu::always_inline]] void findChecksAndPins() {
    const Square king = board_.king(side_);
    const Bitboard theirs = board_.pieces(~side_);
    Bitboard checkers = theirs & ((kAttacks.from[king].pawn[side_] & board_.pieces(Pawn)) |
                                  (knightAttacks(king) & board_.pieces(Knight)));
    const Bitboard snipers = theirs & ((straightSliders(board_) & rookLines(king)) |
                                       (diagonalSliders(board_) & bishopLines(king)));
    Bitboard shields = 0;
    for (const Square sniper : Squares(snipers)) {
      const Bitboard blockers = between(king, sniper) & board_.occupied();
      checkers |= blockers ? 0 : bit(sniper);
      shields |= several(blockers) ? 0 : blockers;
    }
    checkers_ = checkers;
    pinned_ = shields & ~theirs;
  }
  /// An en passant square that cannot be used is left out, or it would hide a repetition.
  void offerEnPassant(Square square, Captures captures) {
    enPassant_ = static_cast<std::uint8_t>(square);
    for (const Square from : Squares(enPassantPawns())) {
      if (enPassantIsSafe(from, true)) return;
      if (captures == Captures::MayFail && enPassantIsSafe(from, false)) return;
    }
    enPassant_ = kNoSquare;
  }

  Board board_;
  Bitboard castling_ = 0;
  Key castlingKey_ = 0;
  Bitboard checkers_ = 0;
  Bitboard pinned_ = 0;
  int quietPlies_ = 0;
  int ply_ = 0;
  Color side_ = White;
  std::uint8_t enPassant_ = kNoSquare;
};

using Position = BasicPosition<kChessRules>;
using LosAlamosPosition = BasicPosition<kLosAlamosRules>;

template <Rulebook Rules>
BasicPosition<Rules>::BasicPosition(const Setup& setup, Captures captures)
    : board_(setup.board),
      castling_(setup.castling),
      quietPlies_(setup.quietPlies),
      ply_(2 * (setup.moveNumber - 1) + setup.side),
      side_(setup.side) {
  checkSetup(setup);
  findChecksAndPins();
  for (const Square rook : Squares(castling_)) castlingKey_ ^= kCastlingKeys[rook];
  if (setup.enPassant != kNoSquare) offerEnPassant(setup.enPassant, captures);
}

template <Rulebook Rules>
Outcome BasicPosition<Rules>::outcomeGiven(bool canMove, Key current,
                                           std::span<const Key> past) const {
  if (!canMove && inCheck()) return {winFor(~side_), Reason::Checkmate};
  if (!canMove) return {Result::Draw, Reason::Stalemate};
  if (hasInsufficientMaterial()) return {Result::Draw, Reason::InsufficientMaterial};
  if (quietPlies_ >= kNoProgressLimit) return {Result::Draw, Reason::NoProgress};
  const auto recent = past.last(std::min<std::size_t>(past.size(), quietPlies_));
  if (std::ranges::count(recent, current) >= 2) return {Result::Draw, Reason::Repetition};
  return {};
}

template <Rulebook Rules>
template <Captures Mode>
[[gnu::always_inline]] inline void BasicPosition<Rules>::play(Move move) {
  const Square from = move.from();
  const Square to = move.to();
  const PieceType type = board_[from].type();
  quietPlies_ = type == Pawn ? 0 : quietPlies_ + 1;
  if (contains(board_.pieces(~side_), to)) {
    board_.remove(~side_, to);
    quietPlies_ = 0;
  }
  board_.move(side_, from, to);

  if (!move.isPlainStep()) [[unlikely]] {
    if (move.isCastling()) {
      const Move rook = castlingRookMove(to);
      board_.move(side_, rook.from(), rook.to());
    } else if (move.isEnPassant()) {
      board_.remove(~side_, to - pawnStep(side_));
    } else {
      board_.remove(side_, to);
      board_.put(to, Piece(side_, move.promotedTo()));
    }
  }
  if constexpr (Rules.hasCastling) {
    dropCastling(type == King ? rankMask(relativeRank(side_, 0, 8)) | bit(to)
                              : bit(from) | bit(to));
  }
  endTurn();
  if constexpr (Rules.hasDoubleStep) {
    if (type == Pawn && (from ^ to) == 16) offerEnPassant((from + to) / 2, Mode);
  }
}

}  // namespace toothless::chess

#include "toothless/rules/chess/generator.hpp"  // IWYU pragma: export
