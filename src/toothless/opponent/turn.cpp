#include "toothless/opponent/turn.hpp"

namespace toothless::opponent {

Turn planTurn(const View& open, int level, const std::optional<Clock>& clock,
              const Outlook& outlook, bool skipsPause) {
  Turn turn{skipsPause ? Pace{} : paceOf(open, level, clock, outlook.expectsToWin()),
            engine::limitsForLevel(open.variant, level)};
  turn.limits.moveTime = turn.pace.longestSearch;
  if (clock) {
    turn.limits.timeLeft = clock->timeLeft;
    turn.limits.increment = clock->increment;
  }
  return turn;
}

std::optional<Move> concludeTurn(const engine::Decision& decision, int level,
                                 const std::optional<Clock>& opponentsClock, Outlook& outlook) {
  outlook.note(decision.report.lines.at(0).score);
  return outlook.resigns(level, opponentsClock) ? std::nullopt : std::optional(decision.move);
}

bool takesDraw(int ply, const std::function<bool()>& isAhead) {
  constexpr int kEarliestDraw = 40;
  return ply >= kEarliestDraw && !isAhead();
}

}  // namespace toothless::opponent
