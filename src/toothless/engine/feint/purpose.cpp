#include "toothless/engine/feint/purpose.hpp"

#include "toothless/engine/policy/policy.hpp"

namespace toothless::engine {

void Purpose::watch(const UncertainPosition& position, const PlayedMove& played) {
  constexpr double kWhim = 0.05;
  // So that a lucky random mover is found out in the end. Level 2 earns twice as much a move.
  constexpr double kToll = 0.2;
  // The policy says less of endings.
  constexpr int kPliesWatched = 60;
  if (++plies_ > kPliesWatched) return;
  const MoveList moves = legalMoves(position, {});
  if (!moves.contains(played.move)) return;
  const std::vector<double> appeals =
      builtInPolicy(Variant::Feint)->appealsOf(position, {moves.begin(), moves.end()});
  double total = 0;
  double chosen = 0;
  for (int i = 0; i < moves.size(); ++i) {
    const double weight = std::exp(appeals[i]);
    total += weight;
    if (moves[i] == played.move && played.kind != MoveKind::Failed) chosen = weight;
  }
  evidence_[position.side()] +=
      std::log(std::lerp(moves.size() * chosen / total, 1.0, kWhim)) - kToll;
}

double Purpose::trustIn(Color color) const {
  // A few odd moves cost nothing.
  constexpr double kDoubted = -5;
  constexpr double kDismissed = -8;
  return std::clamp((evidence_[color] - kDismissed) / (kDoubted - kDismissed), 0.0, 1.0);
}

}  // namespace toothless::engine
