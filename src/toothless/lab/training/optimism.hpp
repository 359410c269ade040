#pragma once

#include <array>

#include "toothless/lab/training/game_file.hpp"

namespace toothless::lab {

/// A search of a Feint player's own view is too hopeful, since the opponent in it cannot plan by
/// its own marks. This measures by how much, for each number of secret enemy pieces, so that a
/// network does not learn the error and add it again.
class Optimism {
 public:
  void measure(const TrainingGame& game);
  void remove(TrainingGame& game) const;

 private:
  std::array<double, 65> excess_{};
  std::array<double, 65> spread_{};
};

}  // namespace toothless::lab
