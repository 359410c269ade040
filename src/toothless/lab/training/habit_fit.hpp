#pragma once

#include <filesystem>
#include <functional>
#include <span>

#include "toothless/engine/feint/habits.hpp"
#include "toothless/lab/warning.hpp"

namespace toothless::lab {

struct HabitFit {
  engine::Habits habits;
  /// By how much, in log-odds, each marking seems to beat the built-in mixture. The best is first.
  std::vector<std::pair<double, Bitboard>> markings;
};

/// Learns habits from files of hidden Feint self-play. Tells get the weights under which the true
/// markings are likeliest. The built-in mixture, which the files should have been played with,
/// moves towards the markings that won. After each pass it reports the log-loss of a secret piece.
/// If some files are `.pgn`, those alone move the mixture, and they teach no tells. Throws an
/// InputError.
HabitFit fitHabits(std::span<const std::filesystem::path> files,
                   const std::function<void(int pass, double loss)>& onPass,
                   const WarningCallback& warn = {});

}  // namespace toothless::lab
