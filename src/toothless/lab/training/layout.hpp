#pragma once

#include <vector>

#include "toothless/engine/eval/inputs.hpp"

namespace toothless::lab {

/// How a variant's rows are related.
struct Layout {
  struct Term {
    /// The first row of a plane.
    int offset;
    float share;
  };

  Variant variant = Variant::Feeble;
  int rows = 0;
  int planeRows = 0;
  /// By guise: the planes that it is a blend of.
  std::vector<std::vector<Term>> guises;
  /// By the row in a plane: the same piece in the other side's view.
  std::vector<std::uint16_t> forOpponent;
  /// Likewise, the same piece with the files reversed; empty if that would change the game.
  std::vector<std::uint16_t> reflected;
  /// A piece's row is trained as the sum of these factors, the most widely shared first. So a rare
  /// facing or status learns from all the positions of its piece. A row that cannot occur has none.
  std::vector<std::vector<int>> factors;
  int factorCount = 0;
};

/// The variant must have a network.
Layout layoutOf(Variant variant);

}  // namespace toothless::lab
