#include "toothless/lab/training/optimism.hpp"

#include "toothless/engine/search/chance.hpp"
#include "toothless/rules/feint/position.hpp"

namespace toothless::lab {
namespace {

void forEachValue(auto& game, const auto& action) {
  auto position = feint::Position::fromFen(game.startFen);
  for (auto& [move, value] : game.moves) {
    const Color us = position.side();
    if (value != ScoredMove::kUnscored && !engine::isDecisive(value))
      action(count(position.board().pieces(~us) & ~position.revealed()), us, value);
    position.play(move);
  }
}

}  // namespace

void Optimism::measure(const TrainingGame& game) {
  forEachValue(game, [&](int secrets, Color mover, int value) {
    const double score = game.result == Result::Draw ? 0.5 : game.result == winFor(mover);
    const double expected = engine::kTrainingScale.scoreOf(value);
    excess_[secrets] += expected - score;
    spread_[secrets] += expected * (1 - expected);
  });
}

void Optimism::remove(TrainingGame& game) const {
  constexpr double kCaution = 50;
  forEachValue(game, [&](int secrets, Color /*mover*/, std::int16_t& value) {
    const double logit = excess_[secrets] / (spread_[secrets] + kCaution);
    value = static_cast<std::int16_t>(value - std::lround(logit * engine::kCentipawnsPerLogit));
  });
}

}  // namespace toothless::lab
