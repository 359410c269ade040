#pragma once

#include <limits>
#include <utility>

#include "toothless/engine/policy/policy.hpp"
#include "toothless/engine/search/exchange.hpp"
#include "toothless/engine/search/history.hpp"
#include "toothless/engine/search/margins.hpp"

namespace toothless::engine {

template <GamePosition Position>
bool isNoisy(const Position& position, Move move) {
  return contains(position.board().pieces(~position.side()), move.to()) || move.isPromotion() ||
         (Position::kRules.hasDoubleStep && move.isEnPassant());
}

/// The move that wins by reaching the enemy's throne, if it is among these.
template <GamePosition Position>
Move throneStepAmong(const Position& position, const MoveList& moves) {
  if constexpr (traitsOf<Position>().thrones.has_value()) {
    const Square king = position.board().king(position.side());
    const Square throne = (*traitsOf<Position>().thrones)[~position.side()];
    const Move step = Move::step(king, throne);
    if (contains(position.attacksFrom(king), throne) && moves.contains(step)) return step;
  }
  return Move{};
}

/// The biggest victim first, and then the smallest attacker.
template <GamePosition Position>
[[gnu::always_inline]] inline int noisyRank(const Position& position, Move move) {
  const Value promoted = move.isPromotion() ? kChessWorths[move.promotedTo()] - 400 : 0;
  return 16 * (worthOn(position, move.to()) + promoted) - position.board()[move.from()].type();
}

/// Hands out a position's moves in stages, each ranked only if it is reached: the table's move, the
/// noisy moves that lose nothing, the quiet moves, and the rest. The table's move comes only if it
/// is among the moves, so it can never bring in an illegal one.
template <GamePosition Position>
class MovePicker {
 public:
  /// A policy, if there is one, helps to rank the quiet moves.
  MovePicker(const Position& position, const MoveList& moves, Move hinted, Move killer,
             const NodeHistory<Position>& history, const Policy* policy, const Margins& margins)
      : position_(position),
        moves_(moves),
        history_(history),
        policy_(policy),
        margins_(margins),
        killer_(killer),
        hinted_(hinted) {}

  /// No move once all have been handed out.
  [[gnu::always_inline]] Move next() {
    switch (stage_) {
      case Stage::Start:
        stage_ = Stage::Hinted;
        if (hinted_ && moves_.contains(hinted_)) return hinted_;
        [[fallthrough]];
      case Stage::Hinted:
        stage_ = Stage::Noisy;
        rankNoisyMoves();
        [[fallthrough]];
      case Stage::Noisy:
        while (left_ > 0) {
          const Move move = takeBest();
          if (exchangeGains(position_, move, -*history_.ofNoisy(position_, move) / 128))
            return move;
          losing_.add(move);
        }
        stage_ = Stage::Quiet;
        rankQuietMoves();
        [[fallthrough]];
      case Stage::Quiet:
        if (left_ > 0) return takeBest();
        stage_ = Stage::Losing;
        [[fallthrough]];
      case Stage::Losing: break;
    }
    return nextLosing_ < losing_.size() ? losing_[nextLosing_++] : Move{};
  }

  void skipQuietMoves() {
    if (stage_ == Stage::Quiet) left_ = 0;
  }
  /// Of the last move handed out, if it was quiet: its history score, or more for a favourite.
  int historyScore() const {
    return stage_ == Stage::Quiet ? std::min(lastScore_, 2 * HistoryScore::kLimit) : 0;
  }
  bool lastLosesMaterial() const { return stage_ == Stage::Losing; }

 private:
  enum class Stage { Start, Hinted, Noisy, Quiet, Losing };

  static constexpr int kKillerScore = 1 << 17;
  /// A rank carries its move's place in its low bits, so that finding the best is a plain maximum.
  static constexpr int kPlaceBits = 9;
  static constexpr int kPlaceMask = (1 << kPlaceBits) - 1;
  static constexpr int kNoRank = std::numeric_limits<int>::min();
  static constexpr int kBlock = 16;
  static_assert(MoveList::kCapacity <= kPlaceMask);

  void rankNoisyMoves() {
    for (const Move move : moves_) {
      if (!isNoisy(position_, move) || move == hinted_) continue;
      add(move, noisyRank(position_, move) + *history_.ofNoisy(position_, move) / 8);
    }
    std::fill_n(&ranks_[left_], kBlock, kNoRank);
  }
  void rankQuietMoves() {
    MoveList quiet;
    for (const Move move : moves_) {
      if (!isNoisy(position_, move)) quiet.add(move);
    }
    std::array<int, MoveList::kCapacity> appeals;
    if (policy_ != nullptr) appraise(quiet, appeals);
    for (int i = 0; i < quiet.size(); ++i) {
      const Move move = quiet[i];
      if (move == hinted_) continue;
      int score = history_.ofQuiet(position_, move) + (policy_ != nullptr ? appeals[i] : 0);
      if constexpr (Position::kHasFacings) {
        if (position_.givesCheck(move) && exchangeGains(position_, move, 0))
          score += margins_.safeCheck;
      }
      add(move, move == killer_ ? kKillerScore : score);
    }
    std::fill_n(&ranks_[left_], kBlock, kNoRank);
  }
  /// What the policy adds to each move's history, by how it compares with the likeliest.
  void appraise(const MoveList& moves, std::span<int> appeals) const {
    if constexpr (HasInputs<Position>) {
      constexpr int kLeastAppeal = -500;
      const Policy::Hidden hidden = policy_->hiddenOf(position_);
      int best = kNoRank;
      for (int i = 0; i < moves.size(); ++i) {
        appeals[i] =
            policy_->logitOf(hidden, position_, moves[i]) * 100 / (Policy::kOne * Policy::kOne);
        best = std::max(best, appeals[i]);
      }
      for (int& appeal : appeals.first(moves.size()))
        appeal =
            std::max(appeal - best + margins_.policyLead, kLeastAppeal) * margins_.policyWeight;
    }
  }
  [[gnu::always_inline]] void add(Move move, int score) {
    ranked_[left_] = move;
    ranks_[left_] = score << kPlaceBits | left_;
    ++left_;
  }

  [[gnu::always_inline]] Move takeBest() {
    // Whole blocks make a short vector loop, whose end is easy to predict.
    int best = kNoRank;
    for (int block = 0; block < left_; block += kBlock) {
      for (int i = 0; i < kBlock; ++i) best = std::max(best, ranks_[block + i]);
    }
    // The last takes the place of the best.
    const int place = best & kPlaceMask;
    const Move move = ranked_[place];
    ranked_[place] = ranked_[--left_];
    ranks_[place] = (ranks_[left_] & ~kPlaceMask) | place;
    ranks_[left_] = kNoRank;
    lastScore_ = best >> kPlaceBits;
    return move;
  }

  const Position& position_;
  const MoveList& moves_;
  const NodeHistory<Position>& history_;
  const Policy* policy_;
  const Margins& margins_;
  Move killer_;
  Move hinted_;
  Stage stage_ = Stage::Start;
  int left_ = 0;
  int lastScore_ = 0;
  int nextLosing_ = 0;
  MoveList losing_;
  std::array<Move, MoveList::kCapacity> ranked_;
  std::array<int, MoveList::kCapacity + kBlock> ranks_;
};

}  // namespace toothless::engine
