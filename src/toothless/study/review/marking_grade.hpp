#pragma once

#include "toothless/engine/engine.hpp"
#include "toothless/game/game.hpp"

namespace toothless::study {

/// Feint: what a marking is worth before the first move, as its owner's winning chances from their
/// own view.
struct MarkingGrade {
  Color color = White;
  double chance = 0.5;
  /// The mean for markings that the engine would have chosen.
  double usual = 0.5;

  /// One mark, moved from the piece that strong players mark least to the one that they mark most.
  struct Swap {
    PieceView from;
    PieceView to;
    double chance = 0.5;
  };
  /// Only if it clearly gains.
  std::optional<Swap> swap;
};

/// For each side whose whole marking the record knows, in a game with the quota. It makes six
/// searches of that many nodes for each.
std::vector<MarkingGrade> gradesOfMarkings(const Game& game, std::uint64_t nodes);

}  // namespace toothless::study
