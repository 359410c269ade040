#pragma once

#include <filesystem>
#include <functional>

#include "toothless/lab/training/samples.hpp"

namespace toothless::gpu {

struct ReinforcementPlan {
  Variant variant = Variant::Feeble;
  /// A folder. It gets VARIANT-UNITS.nnue, some of the last games, and for Feint Chess the habits.
  std::filesystem::path output;
  /// The built-in network if empty.
  std::filesystem::path start;
  int rounds = 30;
  double secondsPerRound = 10;
  int nodes = 1000;
  int threads = 16;
  int gamesPerThread = 1024;
  lab::Targets targets{.resultWeight = 0.1, .lookahead = 0.8};
  double learningRate = 0.001;
  int batch = 16384;
  /// After each round, the samples that are learned from for each one that it added.
  double replays = 8;
  /// After the last round a network of each of these widths has so many passes over the samples.
  std::vector<int> widths{256};
  double epochs = 5;
  std::uint64_t mostSamples = 500'000'000;
  std::uint64_t seed = 1;
};

/// Takes turns at self-play and training, each round being played by the newest network. Throws an
/// InputError.
void reinforce(const ReinforcementPlan& plan,
               const std::function<void(const std::string&)>& report);

}  // namespace toothless::gpu
