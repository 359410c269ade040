#pragma once

#include "toothless/engine/search/exchange.hpp"
#include "toothless/engine/search/history.hpp"

namespace toothless::engine {

template <GamePosition Position>
bool isNoisy(const Position& position, Move move) {
  return contains(position.board().pieces(~position.side()), move.to()) || move.isPromotion() ||
         (Position::kSize == 8 && move.isEnPassant());
}

/// The merits that rank one position's quiet moves.
struct QuietMerits {
  std::array<ActionMerits, 6>& byPiece;

  template <GamePosition Position>
  int of(const Position& position, Move move) const {
    return *byPiece[position.board()[move.from()].type()][actionOf(position, move)];
  }
  template <GamePosition Position>
  void reward(const Position& position, Move move, int bonus) const {
    byPiece[position.board()[move.from()].type()][actionOf(position, move)].reward(bonus);
  }
};

/// Hands out a position's moves, the most promising first. The table's move comes first only if it
/// is among them, so it can never bring in an illegal one.
template <GamePosition Position>
class MovePicker {
 public:
  MovePicker(const Position& position, MoveList& moves, Move hinted, Move killer,
             const QuietMerits& merits)
      : position_(position), moves_(moves), merits_(merits), killer_(killer) {
    if (Move* found = hinted ? std::ranges::find(moves, hinted) : moves.end();
        found != moves.end()) {
      std::swap(*found, moves[0]);
      rankedFrom_ = 1;
    }
  }

  /// No move once all have been handed out.
  Move next() {
    if (next_ == moves_.size()) return Move{};
    if (next_ < rankedFrom_) return moves_[next_++];
    if (next_ == rankedFrom_) rank();
    int best = next_;
    for (int i = next_ + 1; i < moves_.size(); ++i) best = ranks_[i] > ranks_[best] ? i : best;
    const Move move = moves_[best];
    moves_[best] = moves_[next_];
    ranks_[best] = ranks_[next_++];
    return move;
  }

 private:
  static constexpr int kKillerRank = 1 << 17;

  void rank() {
    for (int i = next_; i < moves_.size(); ++i) {
      const Move move = moves_[i];
      if (isNoisy(position_, move)) {
        const Value promoted = move.isPromotion() ? kChessWorths[move.promotedTo()] - 400 : 0;
        ranks_[i] = (exchangeGains(position_, move, 0) ? 2 : -2) * kKillerRank +
                    16 * (worthOn(position_, move.to()) + promoted) -
                    position_.board()[move.from()].type();
      } else {
        ranks_[i] = move == killer_ ? kKillerRank : merits_.of(position_, move);
      }
    }
  }

  const Position& position_;
  MoveList& moves_;
  const QuietMerits& merits_;
  Move killer_;
  int next_ = 0;
  int rankedFrom_ = 0;
  std::array<int, MoveList::kCapacity> ranks_;
};

}  // namespace toothless::engine
