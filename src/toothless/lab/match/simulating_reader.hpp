#pragma once

#include "toothless/core/random.hpp"
#include "toothless/engine/engine.hpp"
#include "toothless/lab/match/player.hpp"

namespace toothless::lab {

/// The yardstick for how much the Feint engine gives away. It plays as that engine does, but first
/// replays each enemy move under sampled markings, with the engine standing in for the enemy at the
/// same node limit. The markings under which that move is likely gain its belief.
class SimulatingReader final : public Player {
 public:
  /// Its options are `Samples` for each move, and the `Margins` that it takes the enemy to have.
  /// Throws an InputError for any other, another variant, or a limit that is not of nodes.
  SimulatingReader(const PlayerSpec& spec, Variant variant);

  std::string name() const override { return "Simulating reader"; }
  void newGame(std::uint64_t seed) override;
  std::string chooseMarks(const View& view, Color color) override;
  MoveReply chooseMove(const View& view, const std::array<MoveLimits, 2>& sideLimits) override;

 private:
  /// Weighs the enemy's move at this ply.
  void read(const View& view, int ply);
  /// The engine's own beliefs about the enemy, moved by the evidence.
  std::vector<engine::PieceBelief> beliefsIn(const View& view);
  /// The chance that the enemy would have made that move, had it so marked.
  double likelihoodOf(const View& view, int ply, Bitboard marking);

  int samples_ = 100;
  std::uint64_t nodes_;
  engine::Engine player_{{.hashMegabytes = 1}};
  engine::Engine standIn_{{.hashMegabytes = 1}};
  Random random_{0};
  bool hasMoved_ = false;
  /// By origin: log-likelihood ratios, marked to unmarked.
  std::array<double, 64> evidence_{};
};

}  // namespace toothless::lab
