#pragma once

#include "toothless/engine/value.hpp"
#include "toothless/rules/position.hpp"

namespace toothless::engine {

/// How well a kind of move has done: it saturates, so that recent results count most.
class HistoryScore {
 public:
  static constexpr int kLimit = 16384;

  int operator*() const { return value_; }
  void reward(int bonus) {
    value_ = static_cast<std::int16_t>(value_ + bonus - value_ * std::abs(bonus) / kLimit);
  }

 private:
  std::int16_t value_ = 0;
};

/// Stands for a pass, or for a move before the root. No real move has this action.
inline constexpr int kNoAction = 0;

/// A move as the histories see it: where it ends, and its piece. Where pieces have facings, the
/// facing and whether the move is a turn take the place of the piece.
constexpr int actionOf(Piece piece, Move move, bool hasFacings) {
  // A turn's top bits are 8 plus its new facing, and a plain step's are 0.
  if (hasFacings) return 1 + move.to() * 16 + std::max<int>(move.bits() >> 12, piece.facing());
  return 1 + piece.type() * 64 + move.to();
}

template <GamePosition Position>
[[gnu::always_inline]] inline int actionOf(const Position& position, Move move) {
  return actionOf(position.board()[move.from()], move, Position::kHasFacings);
}

/// One more than the greatest action on a board of this size.
constexpr int actionCount(int boardSize, bool hasFacings) {
  const int squares = makeSquare(boardSize - 1, boardSize - 1) + 1;
  return 1 + (hasFacings ? squares * 16 : King * 64 + squares);
}

/// What a search has learned about which moves are worth trying first.
template <GamePosition Position>
struct History {
  static constexpr int kActions = actionCount(Position::kRules.size, Position::kHasFacings);
  using ByAction = std::array<HistoryScore, kActions>;

  /// By colour and piece type.
  std::array<std::array<ByAction, 6>, 2> byPiece;
  /// By the mover's colour and the opponent's last action.
  std::array<std::array<ByAction, kActions>, 2> replies;
  /// By the mover's colour and their own last action.
  std::array<std::array<ByAction, kActions>, 2> followUps;
  /// By colour and the type of the piece that is taken, if any.
  std::array<std::array<ByAction, 7>, 2> captures;
};

/// The tables that rank one position's moves.
template <GamePosition Position>
struct NodeHistory {
  using ByAction = typename History<Position>::ByAction;

  std::array<ByAction, 6>& byPiece;
  ByAction& replies;
  ByAction& followUps;
  std::array<ByAction, 7>& captures;

  int ofQuiet(const Position& position, Move move) const {
    const int action = actionOf(position, move);
    return *byPiece[position.board()[move.from()].type()][action] + *replies[action] +
           *followUps[action];
  }
  void rewardQuiet(const Position& position, Move move, int bonus) const {
    const int action = actionOf(position, move);
    byPiece[position.board()[move.from()].type()][action].reward(bonus);
    replies[action].reward(bonus);
    followUps[action].reward(bonus);
  }
  HistoryScore& ofNoisy(const Position& position, Move move) const {
    return captures[position.board()[move.to()].type()][actionOf(position, move)];
  }
};

}  // namespace toothless::engine
