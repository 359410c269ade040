#pragma once

#include "toothless/engine/eval/uncertain_position.hpp"
#include "toothless/game/registry.hpp"

namespace toothless::engine {

inline constexpr int kOutputBuckets = 4;

/// What a network is told besides the pieces. It is added only to the mover's half, at the end, so
/// that it costs nothing to keep up to date.
struct Context {
  /// Picks the output weights, by the number of pieces.
  std::uint16_t bucket = 0;
  std::uint16_t turnsRow = 0;
  std::uint16_t progressRow = 0;
};

/// How a variant's positions become rows of a network's first layer.
template <class Position>
struct Inputs;

/// Without inputs a variant has only the hand-written evaluation.
template <class Position>
concept HasInputs = requires { Inputs<Position>::kRows; };
/// A piece's row depends on its status too.
template <class Position>
concept HasGuises = requires { Inputs<Position>::kGuises; };

/// The 6x6 variants see a piece from one side's point of view: own or enemy, kind, then square.
template <int Kinds, auto KindOf>
struct SmallBoardInputs {
  static constexpr int kSquares = 36;
  static constexpr int kPieceRows = 2 * Kinds * kSquares;
  static constexpr int kPlaneRows = kPieceRows;

  static constexpr int pieceRow(Color view, Piece piece, Square square) {
    const Facing facing = view == White ? piece.facing() : mirrored(piece.facing());
    const int kind = (piece.color() == view ? 0 : Kinds) + KindOf(piece.type(), facing);
    return kind * kSquares + relativeRank(view, rankOf(square), 6) * 6 + fileOf(square);
  }
  static std::uint16_t bucketOf(const Board& board) {
    return std::min((count(board.occupied()) - 2) / 5, kOutputBuckets - 1);
  }
};

constexpr int losAlamosKind(PieceType type, Facing /*facing*/) {
  return type - (type > Bishop);
}

template <>
struct Inputs<chess::LosAlamosPosition> : SmallBoardInputs<5, losAlamosKind> {
  static constexpr int kRows = kPieceRows;
  /// The rules do not change when left and right are swapped.
  static constexpr bool kMirrorsFiles = true;

  static Context context(const chess::LosAlamosPosition& position) {
    return {bucketOf(position.board())};
  }
};

// By piece type. A pawn has one facing, and a rook four.
inline constexpr std::array kFirstFeebleKinds{0, 1, 0, 9, 13, 21};
inline constexpr std::array kUnusedFacingBits{3, 0, 3, 1, 0, 0};

constexpr int feebleKind(PieceType type, Facing facing) {
  return kFirstFeebleKinds[type] + (facing >> kUnusedFacingBits[type]);
}

template <>
struct Inputs<feeble::Position> : SmallBoardInputs<29, feebleKind> {
  static constexpr int kTurnCounts = feeble::kMostTurnsInARow + 1;
  static constexpr int kProgressRows = kPieceRows + kTurnCounts * kTurnCounts;
  static constexpr int kRows = kProgressRows + 2 * 9;
  static constexpr bool kMirrorsFiles = false;

  /// The no-progress count is told as who would win it, and as one of nine stages.
  static Context context(const feeble::Position& position) {
    const Color us = position.side();
    const int quiet = position.quietPlies();
    const int stage = quiet < 160 ? quiet / 32 : std::min(5 + (quiet - 160) / 10, 8);
    const int turns = position.turnsInARow(us) * kTurnCounts + position.turnsInARow(~us);
    return {bucketOf(position.board()), static_cast<std::uint16_t>(kPieceRows + turns),
            static_cast<std::uint16_t>(kProgressRows + 2 * stage + quiet % 2)};
  }
};

/// Feint Chess and chess share a network. It sees a piece in a guise, which says what the engine
/// knows of its status and what the other side believes. A guise is a blend of the stored planes.
struct FullBoardInputs {
  enum Plane {
    /// An openly marked piece. The others are differences from it.
    Armed,
    Unarmed,
    /// An unmarked piece that is taken to be marked, and the reverse.
    Bluff,
    Surprise,
    /// An unknown piece at even odds.
    Doubt,
  };
  static constexpr int kOddsSteps = kCertain / 2;
  /// The secret guises are by the public's odds, and the unknown ones by the engine's.
  enum Guise {
    OpenUnmarked,
    OpenMarked,
    FirstUnmarked,
    FirstMarked = FirstUnmarked + kOddsSteps + 1,
    FirstUnknown = FirstMarked + kOddsSteps + 1,
  };
  static constexpr int kGuises = FirstUnknown + kCertain - 1;
  static constexpr int kWholeShare = 64;
  using Shares = std::array<int, Doubt + 1>;

  static constexpr int kPlaneRows = 2 * 6 * 64;
  static constexpr int kPieceRows = (Doubt + 1) * kPlaneRows;
  static constexpr int kRows = kPieceRows;
  /// Only castling tells left from right, and the network is not told of that.
  static constexpr bool kMirrorsFiles = true;

  static constexpr int pieceRow(Color view, Piece piece, Square square, int guise = 0) {
    const int kind = (piece.color() == view ? 0 : 6) + piece.type();
    return guise * kPlaneRows + kind * 64 + (view == White ? square : square ^ 56);
  }
  static int guiseOn(const chess::Position& /*position*/, Square /*square*/) { return OpenMarked; }
  static int guiseOn(const UncertainPosition& position, Square square) {
    const Odds odds = position.odds(square);
    if (contains(position.unknown(), square)) return FirstUnknown + odds - 1;
    const bool isMarked = contains(position.marked(), square);
    if (contains(position.open(), square)) return OpenUnmarked + isMarked;
    return (isMarked ? FirstMarked : FirstUnmarked) + (odds + (odds < kCertain / 2)) / 2;
  }
  static constexpr Shares sharesOf(int guise) {
    constexpr int kStep = kWholeShare / kOddsSteps;
    if (guise < FirstUnmarked) return {kWholeShare, guise == OpenUnmarked ? kWholeShare : 0};
    if (guise < FirstMarked) return {kWholeShare, kWholeShare, kStep * (guise - FirstUnmarked)};
    if (guise < FirstUnknown) return {kWholeShare, 0, 0, kStep * (FirstUnknown - 1 - guise)};
    const Odds odds = guise - FirstUnknown + 1;
    return {kWholeShare, (kCertain - odds) * kWholeShare / kCertain, 0, 0,
            odds * (kCertain - odds)};
  }
  template <GamePosition Position>
  static Context context(const Position& position) {
    const int bucket = std::min((count(position.board().occupied()) - 2) / 7, kOutputBuckets - 1);
    return {static_cast<std::uint16_t>(bucket)};
  }
};

template <>
struct Inputs<chess::Position> : FullBoardInputs {};
template <>
struct Inputs<UncertainPosition> : FullBoardInputs {};

/// Whether a mirrored network shows this side the board with its files reversed.
template <GamePosition Position>
bool seesReflection(const Position& position, Color view) {
  return fileOf(position.board().king(view)) < Position::kRules.size / 2;
}

template <GamePosition Position>
constexpr Square reflectedIf(bool reflects, Square square) {
  return reflects ? square + Position::kRules.size - 1 - 2 * fileOf(square) : square;
}

/// The row of the piece on a square.
template <GamePosition Position>
[[gnu::always_inline]] inline int rowOn(const Position& position, Square square, Color view,
                                        bool reflects = false) {
  const Piece piece = position.board()[square];
  const Square seen = reflectedIf<Position>(reflects, square);
  if constexpr (HasGuises<Position>) {
    return FullBoardInputs::pieceRow(view, piece, seen, FullBoardInputs::guiseOn(position, square));
  } else {
    return Inputs<Position>::pieceRow(view, piece, seen);
  }
}

}  // namespace toothless::engine
