#include "toothless/engine/feint/disguise.hpp"

#include <cmath>

#include "toothless/engine/eval/material.hpp"

namespace toothless::engine {

Disguise::Disguise(const UncertainPosition& position, const Observer& observer,
                   const Habits& habits)
    : position_(position), observer_(observer), habits_(habits) {
  for (const Square square : Squares(position.board().pieces(position.side()))) {
    if (position.odds(square) % kCertain == 0) continue;
    doubted_ |= bit(square);
    leanings_[square] = leaningOf(observer, observer.originOf(square), habits);
  }
}

std::array<double, 64> Disguise::risesAfter(Move move) const {
  const Board& board = position_.board();
  std::array<double, 64> rises{};
  // The search itself weighs what an attempt reveals.
  if (!doubted_ || targetOf(board, move) != kNoSquare) return rises;
  Observer watcher = observer_;
  watcher.watch(move, std::nullopt);
  for (const Square square : Squares(doubted_)) {
    const double shift =
        leaningOf(watcher, observer_.originOf(square), habits_) - leanings_[square];
    if (shift == 0) continue;
    const double now = 1.0 * position_.odds(square) / kCertain;
    const PieceType type = board[square].type();
    rises[square] = (1 / (1 + (1 / now - 1) * std::exp(-shift)) - now) *
                    (kChessWorths[type] - kUnmarkedWorths[type]);
  }
  return rises;
}

void favourDisguise(std::span<RootMove> moves, const UncertainPosition& position,
                    const Observer& observer, const Habits& habits, int percent) {
  if (percent == 0) return;
  const Disguise disguise(position, observer, habits);
  for (RootMove& root : moves) {
    const std::array<double, 64> rises = disguise.risesAfter(root.move);
    double gain = 0;
    for (const Square square : Squares(position.board().pieces(position.side())))
      gain += contains(position.marked(), square) ? -rises[square] : rises[square];
    root.bias += static_cast<Value>(gain * percent / 100);
  }
}

}  // namespace toothless::engine
