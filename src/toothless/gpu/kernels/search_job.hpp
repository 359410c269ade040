#pragma once

#include "toothless/engine/eval/network_file.hpp"
#include "toothless/engine/value.hpp"
#include "toothless/gpu/warp/lanes.hpp"

// What the search kernel is given.
namespace toothless::gpu {

using engine::Odds;
using engine::Value;

/// A piece with its square and status, in one register. A lane holds one: White's are in the lower
/// half of the warp, and each half starts with its king.
class Man {
 public:
  static constexpr int kPerSide = kLanes / 2;

  /// One that has left the board.
  constexpr Man() = default;
  constexpr Man(Piece piece, Square square, Odds odds, bool isUnknown, bool isMarked)
      : bits_(square | piece.code() << 6 | kOnBoard | odds << 14 | isUnknown * kUnknown |
              isMarked * kMarked) {}
  constexpr explicit Man(unsigned bits) : bits_(bits) {}

  constexpr explicit operator bool() const { return bits_ != 0; }
  constexpr unsigned bits() const { return bits_; }
  constexpr Square square() const { return bits_ & 63; }
  constexpr bool isOn(Square place) const {
    return (bits_ & (kOnBoard | 63)) == (kOnBoard | place);
  }
  constexpr int code() const { return bits_ >> 6 & 127; }
  constexpr PieceType type() const { return static_cast<PieceType>(code() & 7); }
  constexpr Piece piece() const {
    return {static_cast<Color>(code() >> 6), type(), static_cast<Facing>(code() >> 3 & 7)};
  }
  /// As in `UncertainPosition`.
  constexpr Odds odds() const { return bits_ >> 14 & 31; }
  constexpr Odds trueOdds() const { return isUnknown() ? odds() : engine::kCertain * isMarked(); }
  constexpr bool isUnknown() const { return (bits_ & kUnknown) != 0; }
  constexpr bool isMarked() const { return (bits_ & kMarked) != 0; }
  /// A failed attempt has shown its status, which the search has yet to assume.
  constexpr bool isShown() const { return (bits_ & kShown) != 0; }

  constexpr Man movedTo(Square place) const { return Man((bits_ & ~63U) | place); }
  constexpr Man changedTo(Piece other) const {
    return Man((bits_ & ~(127U << 6)) | other.code() << 6);
  }
  constexpr Man assumed(bool marked) const {
    return Man((bits_ & (2 * kOnBoard - 1)) | (marked ? kMarked | engine::kCertain << 14 : 0));
  }
  constexpr Man shown() const { return isUnknown() ? Man(bits_ | kShown) : assumed(isMarked()); }

 private:
  static constexpr unsigned kOnBoard = 1 << 13;
  static constexpr unsigned kUnknown = 1 << 19;
  static constexpr unsigned kMarked = 1 << 20;
  static constexpr unsigned kShown = 1 << 21;

  unsigned bits_ = 0;
};

/// The rest of a position.
struct Counters {
  unsigned side : 1;
  unsigned followsPass : 1;
  unsigned moversTurns : 3;
  unsigned opponentsTurns : 3;
  unsigned quietPlies : 24;
};

/// How a variant's pieces move, and what they are worth.
struct PieceTables {
  /// A turn is a move to this square plus its new facing, which is off a small board.
  static constexpr Square kFirstTurn = 48;

  /// By piece code and square: what it attacks on an empty board.
  std::array<std::array<Bitboard, 64>, Piece::kCodes> reach;
  /// By square: the other squares of the four lines through it.
  std::array<std::array<Bitboard, 4>, 64> lines;
  std::array<Bitboard, Piece::kCodes> turns;
  /// By type and odds.
  std::array<std::array<std::int16_t, 32>, 8> worths;
};

/// The search plays with networks of this width.
inline constexpr int kPlayingUnits = 256;

/// Eight weights in four words. A word is one weight plus 65,536 times the next, so that words can
/// be added as they are.
struct alignas(16) Octet {
  std::array<unsigned, 4> words;
};
/// Each half of a warp works on one side's view.
using WeightRow = std::array<Octet, kPlayingUnits / 8>;

struct PlayingNetwork {
  /// Row 0 is all zeros, and the engine's rows follow it.
  const WeightRow* rows;
  const WeightRow* bias;
  const WeightRow* weights;
  std::array<std::int32_t, engine::kOutputBuckets> outputBias;
};

struct Candidate {
  Move move;
  std::int16_t bias;
  /// The kernel knows nothing of the game's past, so it is told which moves would repeat.
  bool draws;
  /// For the kernel: what the last iteration found.
  std::int16_t appeal;
};

struct Question {
  static constexpr int kMostCandidates = 96;

  std::array<Man, kLanes> men;
  Counters counters;
  int candidateCount;
  std::array<Candidate, kMostCandidates> candidates;
};

struct Answer {
  Move move;
  std::int16_t value;
  int nodes;
};

inline constexpr int kMostPlies = 32;

/// What a search has learned, kept for the same side's next move.
struct Memory {
  struct alignas(8) Entry {
    std::uint16_t check;
    Move move;
    std::int16_t value;
    std::int8_t depth;
    std::uint8_t bound;
  };

  std::array<Entry, 512> table;
  /// By colour, type and target.
  std::array<std::array<std::array<std::int16_t, 64>, 6>, 2> history;
};

struct Workspace {
  /// By ply and point of view.
  std::array<std::array<WeightRow, 2>, kMostPlies + 1> layers;
  /// By the side to move at the root.
  std::array<Memory, 2> memories;
};

/// Each warp answers one question.
template <class Position>
struct SearchJob {
  const PieceTables* tables;
  PlayingNetwork network;
  /// The last iteration starts below this.
  int nodes;
  Question* questions;
  Workspace* workspaces;
  Answer* answers;
};

}  // namespace toothless::gpu
