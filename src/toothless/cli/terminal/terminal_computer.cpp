#include "toothless/cli/terminal/terminal_computer.hpp"

#include <thread>

#include "toothless/opponent/pace.hpp"

namespace toothless::cli {

void TerminalComputer::sitDown(const LocalGame& local) {
  engine_.configure(
      {.level = local.level, .seed = settings_.seed, .opponentMarkings = local.knownMarkings});
  engine_.newGame();
  reconsider(local);
}

std::optional<Move> TerminalComputer::chooseMove(const View& own, const View& open) {
  const int level = engine_.options().level;
  const opponent::Pace pace =
      settings_.skipsPauses ? opponent::Pace{}
                            : opponent::paceOf(open, level, std::nullopt, outlook_.expectsToWin());
  const auto due = std::chrono::steady_clock::now() + pace.pause;
  engine::Limits limits = engine::limitsForLevel(own.variant, level);
  // A search that a clock can end is not repeatable.
  if (!settings_.seed) limits.moveTime = pace.longestSearch;
  const engine::Decision decision = engine_.search(own, limits);
  outlook_.note(decision.report.lines.at(0).score);
  std::this_thread::sleep_until(due);
  return outlook_.resigns(level, std::nullopt) ? std::nullopt : std::optional(decision.move);
}

}  // namespace toothless::cli
