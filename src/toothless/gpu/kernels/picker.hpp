#pragma once

#include "toothless/gpu/kernels/army.hpp"

namespace toothless::gpu {

/// What a capture or a promotion is expected to gain, to the third capture. With `ByPublicOdds` the
/// opponent's pieces count as the mover believes.
template <class Position, bool ByPublicOdds = false>
ON_WARP Value gainOf(const Army& army, const Sight& sight, Move move, const PieceTables& tables) {
  constexpr int kCertain = engine::kCertain;
  constexpr Value kPromotion = 400;
  const auto oddsOf = [&](int lane) {
    const bool isOurs = colorOfLane(lane) == army.side();
    return ByPublicOdds && !isOurs ? army.men[lane].odds() : army.men[lane].trueOdds();
  };
  const auto joinsIn = [&](int lane) {
    return contains(sight.attacks[lane], move.to()) && !army.men[lane].isOn(move.from());
  };
  const auto worthOf = [&](int lane, Odds odds) -> int {
    return tables.worths[army.men[lane].type()][odds];
  };
  const int worths = sumOf([&](int lane) {
    return army.men[lane].isOn(move.to())     ? worthOf(lane, oddsOf(lane))
           : army.men[lane].isOn(move.from()) ? worthOf(lane, kCertain) << 16
                                              : 0;
  });
  const Value prize = (worths & 0xFFFF) + (move.isPromotion() ? kPromotion : 0);
  const Value stake = (worths >> 16) + (move.isPromotion() ? kPromotion : 0);
  const int odds = sumOf([&](int lane) {
    return joinsIn(lane) ? oddsOf(lane) << (colorOfLane(lane) == army.side() ? 16 : 0) : 0;
  });
  const Odds guarded = std::min(odds & 0xFFFF, +kCertain);
  if (guarded == 0) return prize;
  const Value cheapestGuard = -maxOf([&](int lane) {
    const bool guards = joinsIn(lane) && colorOfLane(lane) != army.side() && oddsOf(lane) > 0;
    return guards ? -worthOf(lane, kCertain) : INT16_MIN;
  });
  const Value revenge = cheapestGuard * std::min(odds >> 16, +kCertain) / kCertain;
  return prize - guarded * std::max(stake - revenge, 0) / kCertain;
}

/// Gives a position's moves, the likeliest first. Nothing is listed: each lane keeps one noisy
/// move, and its own piece's quiet targets.
template <class Position>
class Picker {
 public:
  using History = std::array<std::array<std::int16_t, 64>, 6>;
  static constexpr int kMostHistory = 2048;
  static constexpr int kMostGain = 2000;

  struct Pick {
    Move move;
    bool isQuiet;
    /// A capture by an unknown piece.
    bool isGamble;
    /// Of a noisy move that was not hinted.
    Value gain;
  };

  /// Only moves to `answers` are given, and the king's. Noisy moves must gain `leastGain`.
  ON_WARP Picker(const Army& army, const Sight& sight, Bitboard answers, Move hint, Value leastGain,
                 const PieceTables& tables) {
    Lanes<Bitboard> noisy;
    const Bitboard throne = Position::kHasFacings ? bit(feeble::throne(~army.side())) : 0;
    eachLane([&](int lane) {
      const Man man = army.men[lane];
      Bitboard targets =
          targetsOf<Position>(man, sight.attacks[lane], sight, army.counters, tables);
      if (!man || colorOfLane(lane) != army.side()) targets = 0;
      if (man.type() != King) targets &= answers;
      const Bitboard goals = man.type() == Pawn   ? lastRanks<Position>()
                             : man.type() == King ? throne
                                                  : 0;
      noisy[lane] = targets & (sight.theirs | goals);
      quiet_[lane] = targets & ~noisy[lane];
      noisyRanks_[lane] = quietRanks_[lane] = 0;
    });
    int slot = 0;
    if (hint && lanesWhere([&](int lane) { return takeQuiet(army.men[lane], lane, hint); }))
      keep(slot++, kHinted + 1, hint);
    while (const unsigned lanes = lanesWhere([&](int lane) { return noisy[lane] != 0; })) {
      const int piece = lowestLane(lanes);
      const Man man = manIn(army.men, piece);
      const auto target = static_cast<Square>(fromLane(piece, [&](int lane) {
        const unsigned lowest = lowestBit(noisy[lane]);
        if (lane == piece) noisy[lane] &= noisy[lane] - 1;
        return lowest;
      }));
      const Move move = moveOf<Position>(man, target);
      const bool isGamble =
          Position::kHasMarks && man.isUnknown() && contains(sight.theirs, target);
      const Value gain = std::clamp(man.type() == King && contains(throne, target) ? +kMostGain
                                    : isGamble ? gainOf<Position, true>(army, sight, move, tables)
                                               : gainOf<Position>(army, sight, move, tables),
                                    -kMostGain, +kMostGain);
      if (isGamble && gain > trialGain_) {
        trialGain_ = gain;
        onTrial_ = piece;
      }
      if (gain < leastGain) continue;
      const int stage = isGamble ? kGambles : gain > -50 ? kGoodCaptures : kBadCaptures;
      keep(slot++, move == hint && !isGamble ? kHinted : stage + gain, move);
    }
  }

  /// The lane of the unknown piece whose capture gains most, and that gain.
  ON_WARP int onTrial() const { return onTrial_; }
  ON_WARP Value trialGain() const { return trialGain_; }

  /// Quiet moves come only after this. A piece other than a pawn shuns `threatened` squares.
  ON_WARP void rankQuietMoves(const Men& men, const History& history, Bitboard threatened) {
    threatened_ = threatened;
    eachLane([&](int lane) {
      for (Bitboard rest = quiet_[lane]; rest != 0; rest &= rest - 1)
        quietRanks_[lane] =
            std::max(quietRanks_[lane], rankOf(men[lane], lowestBit(rest), history));
    });
  }
  ON_WARP void skipQuietMoves() {
    eachLane([&](int lane) { quietRanks_[lane] = 0; });
  }

  ON_WARP Pick next(const Men& men, const History& history) {
    const int rank =
        maxOf([&](int lane) { return std::max(noisyRanks_[lane], quietRanks_[lane]); });
    const Move move = Move::fromBits(static_cast<std::uint16_t>(rank));
    const int score = rank >> 16;
    const int stage = (score + kStage / 2) / kStage * kStage;
    if (stage != kQuietMoves) {
      eachLane([&](int lane) {
        if (noisyRanks_[lane] == rank) noisyRanks_[lane] = 0;
      });
      return {move, score == kHinted + 1, stage == kGambles, score - stage};
    }
    const int piece =
        lowestLane(lanesWhere([&](int lane) { return takeQuiet(men[lane], lane, move); }));
    const Man man = manIn(men, piece);
    const unsigned low =
        fromLane(piece, [&](int lane) { return static_cast<unsigned>(quiet_[lane]); });
    const unsigned high =
        fromLane(piece, [&](int lane) { return static_cast<unsigned>(quiet_[lane] >> 32); });
    const int runnerUp = maxOf([&](int lane) {
      return std::max(low >> lane & 1 ? rankOf(man, lane, history) : 0,
                      high >> lane & 1 ? rankOf(man, kLanes + lane, history) : 0);
    });
    eachLane([&](int lane) {
      if (lane == piece) quietRanks_[lane] = runnerUp;
    });
    return {move, true, false, 0};
  }

 private:
  // A rank is a score, within half a stage of one of these, and below that a move.
  static constexpr int kStage = 6000;
  static constexpr int kGambles = kStage;
  static constexpr int kBadCaptures = 2 * kStage;
  static constexpr int kQuietMoves = 3 * kStage;
  static constexpr int kGoodCaptures = 4 * kStage;
  static constexpr int kHinted = 5 * kStage;

  ON_WARP void keep(int slot, int score, Move move) {
    eachLane([&](int lane) {
      if (lane == slot) noisyRanks_[lane] = score << 16 | move.bits();
    });
  }
  /// Whether the move was among this lane's quiet ones, which it no longer is.
  ON_WARP bool takeQuiet(Man man, int lane, Move move) {
    const bool has =
        contains(quiet_[lane], targetOf(move)) && moveOf<Position>(man, targetOf(move)) == move;
    if (has) quiet_[lane] ^= bit(targetOf(move));
    return has;
  }
  ON_WARP int rankOf(Man man, Square target, const History& history) const {
    const int danger = man.type() == Pawn
                           ? 0
                           : contains(threatened_, target) - contains(threatened_, man.square());
    const int score = kQuietMoves + history[man.type()][target] - 300 * danger;
    return score << 16 | moveOf<Position>(man, target).bits();
  }

  Lanes<int> noisyRanks_;
  Lanes<Bitboard> quiet_;
  Lanes<int> quietRanks_;
  Bitboard threatened_ = 0;
  Value trialGain_ = -engine::kInfinite;
  int onTrial_ = -1;
};

}  // namespace toothless::gpu
