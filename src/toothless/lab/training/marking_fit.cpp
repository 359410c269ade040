#include "toothless/lab/training/marking_fit.hpp"

#include <cmath>

#include "toothless/rules/feint/marking.hpp"

namespace toothless::lab {
namespace {

using engine::Habits;

constexpr Bitboard kMarkable = feint::homeOfficers(White) | feint::homePawns(White);
/// In the end a marking that wins this much more, in log-odds, is e times as frequent.
constexpr double kTemperature = 0.015;

double gainOf(const Habits& gains, Bitboard marking) {
  double gain = 0;
  for (const Square square : Squares(marking)) {
    gain += gains.marks[square];
    for (const Square other : Squares(marking & (bit(square) - 1)))
      gain += gains.pairs[square][other];
  }
  return gain;
}

}  // namespace

Habits gainsOfMarks(std::span<const TrainingGame> games, const Habits& mixture) {
  // How far a gain is expected to lie from the one that its favour implies. Pairs need much
  // evidence.
  constexpr double kPieceSpread = 0.15;
  constexpr double kPairSpread = 0.025;
  constexpr int kSweeps = 40;
  struct Trial {
    std::array<Bitboard, 2> markings;
    double score;
    double lead = 0;
  };
  std::vector<Trial> trials;
  for (const TrainingGame& game : games) {
    const Bitboard marked = feint::Position::fromFen(game.startFen).marked();
    trials.push_back({{marked & kMarkable, engine::asWhites(Black, marked) & kMarkable},
                      game.result == Result::Draw ? 0.5 : game.result == Result::WhiteWins});
  }

  // Coordinate descent: a step for one weight at a time, by a bound on its curvature.
  const auto refit = [&](double& weight, Bitboard squares, double favour, double spread) {
    const auto sign = [&](const Trial& trial) {
      return int{(trial.markings[White] & squares) == squares} -
             int{(trial.markings[Black] & squares) == squares};
    };
    double curvature = 1 / (spread * spread);
    double slope = (favour * kTemperature - weight) * curvature;
    for (const Trial& trial : trials) {
      if (sign(trial) == 0) continue;
      slope += sign(trial) * (trial.score - 1 / (1 + std::exp(-trial.lead)));
      curvature += 0.25;
    }
    weight += slope / curvature;
    for (Trial& trial : trials) trial.lead += sign(trial) * slope / curvature;
  };
  Habits gains;
  for (int sweep = 0; sweep < kSweeps; ++sweep) {
    for (const Square square : Squares(kMarkable))
      refit(gains.marks[square], bit(square), mixture.marks[square], kPieceSpread);
    for (const Square square : Squares(kMarkable)) {
      for (const Square other : Squares(kMarkable & (bit(square) - 1))) {
        refit(gains.pairs[square][other], bit(square) | bit(other), mixture.pairs[square][other],
              kPairSpread);
      }
    }
  }
  return gains;
}

void respond(Habits& mixture, const Habits& gains) {
  // A mark that is expected is worth less, so at twice this step the rounds swing back and forth.
  constexpr double kStep = 0.03;
  // The most that a file of habits may hold. A low limit would let the officers catch the queen up.
  static constexpr double kMostFavour = 20;
  const auto blend = [](double& favour, double gain) {
    favour = std::clamp(std::lerp(favour, gain / kTemperature, kStep), -kMostFavour, kMostFavour);
  };
  for (const Square square : Squares(kMarkable)) {
    blend(mixture.marks[square], gains.marks[square]);
    for (const Square other : Squares(kMarkable & (bit(square) - 1)))
      blend(mixture.pairs[square][other], gains.pairs[square][other]);
  }
  mixture.tiePairs();
}

std::vector<std::pair<double, Bitboard>> rankMarkings(const Habits& gains, const Habits& mixture) {
  const engine::MarkingTable chances = mixture.mixture();
  double mean = 0;
  for (const Bitboard marking : feint::allMarkings(White))
    mean += chances[marking] * gainOf(gains, marking);
  std::vector<std::pair<double, Bitboard>> ranked;
  for (const Bitboard marking : feint::allMarkings(White))
    ranked.emplace_back(gainOf(gains, marking) - mean, marking);
  std::ranges::sort(ranked, std::greater());
  return ranked;
}

}  // namespace toothless::lab
