#pragma once

#include "toothless/engine/engine.hpp"
#include "toothless/lab/training/game_file.hpp"

namespace toothless::lab {

struct SelfPlayPlan {
  Variant variant = Variant::Feeble;
  std::filesystem::path output;
  /// In the file at the end, counting any that are there already.
  int games = 0;
  std::uint64_t nodes = 0;
  std::uint64_t seed = 0;
  int threads = 1;
  /// Only its choice of evaluation counts.
  engine::Options engine;
  /// Feint: each side moves and values by its own view. Otherwise it sees all the marks, but
  /// still shuns a capture that would seem a mistake if it did not.
  bool isHidden = false;
  /// Feeble: each game starts from shuffled facings.
  bool shuffles = false;
  /// Feint, if hidden: the players are of every kind, for a reader to learn from.
  bool isMixed = false;
};

using SelfPlayCallback = std::function<void(int games, std::uint64_t positions)>;

/// Plays games into a file, or goes on with one that the same plan began. The file's bytes do not
/// depend on threads or interruptions. Throws an InputError, and leaves the file as it is, if it is
/// damaged or another run has it.
void selfPlay(const SelfPlayPlan& plan, const SelfPlayCallback& onGame,
              const WarningCallback& warn = {});

}  // namespace toothless::lab
