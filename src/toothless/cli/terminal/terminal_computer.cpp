#include "toothless/cli/terminal/terminal_computer.hpp"

#include <thread>

#include "toothless/opponent/turn.hpp"

namespace toothless::cli {

void TerminalComputer::sitDown(const LocalGame& local) {
  engine_.configure(
      {.level = local.level, .seed = settings_.seed, .opponentMarkings = local.knownMarkings});
  engine_.newGame();
  reconsider(local);
}

std::optional<Move> TerminalComputer::chooseMove(const View& own, const View& open) {
  const int level = engine_.options().level;
  auto [pace, limits] =
      opponent::planTurn(open, level, std::nullopt, outlook_, settings_.skipsPauses);
  const auto due = std::chrono::steady_clock::now() + pace.pause;
  // A search that a clock can end is not repeatable.
  if (settings_.seed) limits.moveTime.reset();
  const engine::Decision decision = engine_.search(own, limits);
  std::this_thread::sleep_until(due);
  return opponent::concludeTurn(decision, level, std::nullopt, outlook_);
}

}  // namespace toothless::cli
