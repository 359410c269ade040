#include "toothless/engine/feint/tells.hpp"

#include <cmath>
#include <numeric>

#include "toothless/engine/eval/material.hpp"
#include "toothless/engine/eval/uncertain_exchange.hpp"
#include "toothless/game/secrets.hpp"

namespace toothless::engine {
namespace {

constexpr Value kNoCapture = -kInfinite;

/// What the piece would gain by the best of its captures among these.
Value threatBy(const UncertainPosition& position, Square square, Bitboard targets) {
  const Board& board = position.board();
  const Bitboard prey = board.pieces(~board[square].color()) & ~board.pieces(King);
  Value best = kNoCapture;
  for (const Square target : Squares(targets & prey))
    best = std::max(best, UncertainExchange(position, 0).gainOf(Move::step(square, target)));
  return best;
}

}  // namespace

const std::array<double, Observer::kMostCount + 1> Observer::kStrengths = [] {
  std::array<double, kMostCount + 1> strengths{};
  for (int times = 0; times <= kMostCount; ++times) strengths[times] = std::log2(1 + times);
  return strengths;
}();

Observer::Observer(feint::Position start)
    : start_(start.board()),
      hasQuota_(secrets::hasQuota(start)),
      shownMarked_(start.revealed() & start.marked()),
      shownUnmarked_(start.revealed() & ~start.marked()) {
  start.hide(start_.occupied());
  position_ = UncertainPosition(start);
  for (const Square queen : Squares(start.unknown() & start_.pieces(Queen))) {
    position_.believe(queen, 0.85);
  }
  std::iota(origins_.begin(), origins_.end(), 0);
  squares_ = origins_;
}

void Observer::watch(Move move, const std::optional<Attempt>& attempt) {
  if (!move) return position_.playNull();
  UncertainPosition next = position_;
  if (attempt) {
    const auto reveal = [&](Square square, bool isMarked) {
      next.assume(square, isMarked);
      (isMarked ? shownMarked_ : shownUnmarked_) |= bit(origins_[square]);
    };
    reveal(move.from(), attempt->attackerMarked);
    reveal(attempt->target, attempt->targetMarked);
  }
  next.play(move);
  noteCapturesPassedUp(move, next.inCheck());
  const Color us = position_.side();
  const Bitboard secret = position_.unknown() & position_.board().pieces(us);
  if (secret) {
    const Exposure before = exposureOf(position_, us);
    const Exposure after = exposureOf(next, us);
    if (!next.inCheck()) noteReliance(move, before, after);
    if (!attempt) notePlacing(move, next, before, after);
    if (!attempt) noteThreats(move, next);
  }
  for (const Square square : Squares(secret)) {
    std::uint8_t& rest = rests_[origins_[square]];
    rest = square == move.from() ? 0 : rest + 1;
    if (rest > 0 && rest % 4 == 0) note(square, Tell::Idle);
  }

  const auto follow = [&](Move step) {
    origins_[step.to()] = origins_[step.from()];
    squares_[origins_[step.to()]] = step.to();
  };
  if (!attempt || attempt->attackerMarked) follow(move);
  if (move.isCastling()) follow(chess::castlingRookMove(move.to()));
  position_ = next;
  for (const Square square : Squares(position_.unknown())) {
    if (strength(origins_[square], Tell::PassedUpMuch) +
            strength(origins_[square], Tell::PassedUpSome) >
        0) {
      position_.believe(square, 0.1);
    }
  }
}

void Observer::watch(const feint::Position& truth, Move move) {
  const Square target = targetOf(truth.board(), move);
  if (target == kNoSquare) return watch(move, std::nullopt);
  watch(move,
        Attempt{contains(truth.marked(), move.from()), contains(truth.marked(), target), target});
}

void Observer::note(Square square, Tell tell) {
  std::uint8_t& times = counts_[origins_[square]][static_cast<int>(tell)];
  if (contains(position_.unknown(), square) && times < kMostCount) ++times;
}

void Observer::noteCapturesPassedUp(Move move, bool givesCheck) {
  const Board& board = position_.board();
  const UncertainExchange exchange(position_, 0);
  const Square target = targetOf(board, move);
  const Value taken = target == kNoSquare ? 0 : std::max(exchange.gainOf(move), 0);

  std::array<Value, 64> gains;
  gains.fill(kNoCapture);
  Bitboard rivals = 0;
  MoveList captures;
  position_.generate<MoveKinds::Noisy>(captures, {});
  for (const Move capture : captures) {
    if (!position_.isGamble(capture)) continue;
    if (targetOf(board, capture) == target) {
      rivals |= bit(capture.from());
    } else {
      gains[capture.from()] = std::max(gains[capture.from()], exchange.gainOf(capture) - taken);
    }
  }

  const bool isExcused = givesCheck || target != kNoSquare || move.isPromotion();
  const Value spent = kChessWorths[board[move.from()].type()];
  for (const Square square : Squares(position_.unknown() & board.pieces(position_.side()))) {
    const Value gain = gains[square];
    if (contains(rivals, square) && kChessWorths[board[square].type()] < spent - 50) {
      note(square, Tell::StoodAside);
    }
    if (gain > -30 && square == move.from()) note(square, Tell::WalkedPast);
    if (gain > 30 && isExcused) {
      note(square, Tell::Postponed);
    } else if (gain > -30 && !isExcused) {
      note(square, gain > 250   ? Tell::PassedUpMuch
                   : gain > 120 ? Tell::PassedUpSome
                   : gain > 30  ? Tell::PassedUpLittle
                                : Tell::PassedUpTrade);
      // Three counts have twice the strength of one, as passing up a queen should.
      for (int extra = 0; gain > 600 && extra < 2; ++extra) note(square, Tell::PassedUpMuch);
    }
  }
}

Observer::Exposure Observer::exposureOf(const UncertainPosition& position, Color color) {
  const Board& board = position.board();
  const UncertainExchange exchange(position, 0);
  Bitboard threatened = 0;
  for (const Square enemy : Squares(board.pieces(~color))) {
    if (position.odds(enemy) > kCertain / 4) threatened |= position.attacksFrom(enemy);
  }
  Exposure exposure;
  for (const Square square : Squares(threatened & board.pieces(color) & ~board.pieces(King))) {
    const PieceType type = board[square].type();
    const Value stake = exchange.riskOn(square, kChessWorths[type]) -
                        exchange.riskOn(square, kUnmarkedWorths[type]);
    if (stake > (type == Pawn ? 15 : 50)) exposure.atRisk |= bit(square);
    if (stake > 200) exposure.muchAtRisk |= bit(square);
    Bitboard guards = 0;
    for (const Square guard : Squares(chess::attackersOf(board, square, color, board.occupied()))) {
      if (position.odds(guard) > kCertain / 4) guards |= bit(guard);
    }
    if (!several(guards)) exposure.soleGuards |= guards;
    for (const Square guard : Squares(guards & position.unknown())) {
      const auto riskIf = [&](bool isMarked) {
        return exchange.supposing(guard, isMarked).riskOn(square, exchange.worthOn(square));
      };
      exposure.reliance[guard] = static_cast<std::int16_t>(
          std::max<Value>(exposure.reliance[guard], riskIf(false) - riskIf(true)));
    }
  }
  return exposure;
}

void Observer::noteReliance(Move move, const Exposure& before, const Exposure& after) {
  constexpr Value kLittle = 25;
  for (const Square square :
       Squares(position_.unknown() & position_.board().pieces(position_.side()))) {
    const Value was = before.reliance[square];
    const Value now = after.reliance[square == move.from() ? move.to() : square];
    if (now - was > kLittle) {
      note(square, now - was > 200  ? Tell::ReliedOnMuch
                   : now - was > 80 ? Tell::ReliedOnSome
                                    : Tell::ReliedOnLittle);
    } else if (was > kLittle && !position_.inCheck()) {
      note(square, now > kLittle ? Tell::StillReliedOn : Tell::Relieved);
    }
  }
}

void Observer::noteThreats(Move move, const UncertainPosition& next) {
  constexpr Value kWorthTaking = 60;
  const Value threat = threatBy(next, move.to(), next.attacksFrom(move.to()));
  if (threat > 250) note(move.from(), Tell::ThreatenedMuch);
  if (threat > -30) note(move.from(), threat > kWorthTaking ? Tell::Threatened : Tell::Challenged);
  const Board& board = next.board();
  const Bitboard behind =
      chess::attackersOf(board, move.from(), position_.side(), board.occupied());
  for (const Square square : Squares(behind & next.unknown() & ~bit(move.to()))) {
    const Bitboard opened = next.attacksFrom(square) & ~position_.attacksFrom(square);
    if (threatBy(next, square, opened) > kWorthTaking) note(square, Tell::Uncovered);
  }
}

void Observer::notePlacing(Move move, const UncertainPosition& next, const Exposure& before,
                           const Exposure& after) {
  const Color us = position_.side();
  const Square from = move.from();
  if (!position_.inCheck() && !next.inCheck()) {
    const Bitboard stayed = next.board().pieces(us) & position_.board().pieces(us);
    for (const Square square : Squares(stayed)) {
      if (contains(after.atRisk, square)) note(square, Tell::LeftExposed);
      if (contains(after.muchAtRisk, square)) note(square, Tell::Abandoned);
      const bool guarded = contains(before.soleGuards, square);
      if (contains(after.soleGuards, square)) {
        note(square, guarded ? Tell::KeptGuard : Tell::Guarded);
      } else if (guarded) {
        note(square, Tell::Distrusted);
      }
    }
  }

  note(from, Tell::Moved);
  if (contains(after.atRisk, move.to())) {
    note(from, Tell::Offered);
  } else if (contains(before.atRisk, from)) {
    note(from, Tell::Fled);
  }
  if (contains(after.soleGuards, move.to())) note(from, Tell::Guarded);
  if (relativeRank(us, rankOf(move.to()), 8) < relativeRank(us, rankOf(from), 8))
    note(from, Tell::Retreated);
  if (relativeRank(us, rankOf(move.to()), 8) >= 4) note(from, Tell::Advanced);
  if (next.inCheck()) note(from, Tell::Checked);
  if (position_.inCheck()) note(from, Tell::Interposed);
}

}  // namespace toothless::engine
