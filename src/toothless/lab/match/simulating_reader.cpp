#include "toothless/lab/match/simulating_reader.hpp"

#include <cmath>
#include <utility>

#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"
#include "toothless/engine/search/techniques.hpp"
#include "toothless/game/game.hpp"
#include "toothless/rules/feint/marking.hpp"

namespace toothless::lab {
namespace {

/// The engine's own reading has seen much of the same, so neither counts in full.
constexpr double kEvidenceWeight = 0.55;
constexpr double kOwnWeight = 0.6;
/// No sample is quite the true marking, so any move may come as a surprise.
constexpr double kSurprise = 0.03;
/// Samples stay nearer to even odds than the beliefs, so that both statuses are tried.
constexpr double kMostSampledLogit = 1.5;
constexpr double kDoubt = 0.01;

double logitOf(double chance) {
  return std::log(chance / (1 - chance));
}

}  // namespace

SimulatingReader::SimulatingReader(const PlayerSpec& spec, Variant variant)
    : nodes_(spec.limits.nodes.value_or(0)) {
  if (!info(variant).hasMarks || nodes_ == 0) refuse("the reader needs Feint Chess and --nodes");
  for (const auto& [name, value] : spec.options) {
    if (lowerCase(name) == "margins") {
      standIn_.configure({.hashMegabytes = 1, .margins = value});
    } else if (lowerCase(name) == "samples") {
      samples_ = parseNumber<int>(value).value_or(-1);
      if (samples_ < 0) refuse("Samples is a count, not {}", quote(value));
    } else {
      refuse("the reader has no option {}", quote(name));
    }
  }
}

void SimulatingReader::newGame(std::uint64_t seed) {
  // The same seed as an engine would be given, so that a pair's markings match.
  // It knows how the engine marks, and so need not hedge.
  player_.configure({.hashMegabytes = 1,
                     .seed = seed >> 33,
                     .switched = engine::only(engine::Technique::Hedging)});
  player_.reset();
  standIn_.reset();
  random_ = Random(seed);
  hasMoved_ = false;
  evidence_ = {};
}

std::string SimulatingReader::chooseMarks(const View& view, Color color) {
  if (!view.hasQuota) refuse("the reader needs the usual start");
  return feint::markingText(player_.chooseMarks(view, color));
}

MoveReply SimulatingReader::chooseMove(const View& view,
                                       const std::array<MoveLimits, 2>& /*sideLimits*/) {
  // Its first turn comes after the opening, which the enemy did not choose.
  if (std::exchange(hasMoved_, true) && view.hasQuota)
    read(view, static_cast<int>(view.history.size()) - 1);
  const auto [move, report] = player_.search(view, {.nodes = nodes_, .beliefs = beliefsIn(view)});
  const engine::Score& score = report.lines[0].score;
  MoveReply reply{coordinates(move), score.centipawns, score.winProbability};
  for (const auto& [square, marked] : report.beliefs) reply.beliefs[square] = marked;
  return reply;
}

void SimulatingReader::read(const View& view, int ply) {
  const Color enemy = ~view.turn;
  std::array<double, 64> logits{};
  for (const auto& [square, marked] : beliefsIn(view)) {
    logits[view.pieceOn(square)->origin] =
        std::clamp(logitOf(marked), -kMostSampledLogit, kMostSampledLogit);
  }
  // The markings that agree with every reveal, each with the weight of those up to it.
  const Bitboard army = feint::homePawns(enemy) | feint::homeOfficers(enemy);
  std::map<double, Bitboard> markings;
  double total = 0;
  for (const Bitboard marking : feint::allMarkings(enemy)) {
    if ((marking & view.shownUnmarked) || (view.shownMarked & army & ~marking)) continue;
    double logit = 0;
    for (const Square origin : Squares(marking)) logit += logits[origin];
    markings[total += std::exp(logit)] = marking;
  }
  if (markings.size() < 2 || samples_ == 0) return;

  struct Sum {
    double samples = 0;
    double likelihood = 0;
  };
  std::array<std::array<Sum, 2>, 64> byStatus{};
  double mean = 0;
  for (int sample = 0; sample < samples_; ++sample) {
    const Bitboard marking = markings.lower_bound(random_.unit() * total)->second;
    const double likelihood = kSurprise + likelihoodOf(view, ply, marking);
    mean += likelihood / samples_;
    for (const Square origin : Squares(army)) {
      Sum& sum = byStatus[origin][contains(marking, origin)];
      sum = {sum.samples + 1, sum.likelihood + likelihood};
    }
  }
  // A status that few samples had is drawn towards the mean.
  constexpr double kCaution = 3;
  const auto meanOf = [&](Sum sum) {
    return (sum.likelihood + kCaution * mean) / (sum.samples + kCaution);
  };
  for (const Square origin : Squares(army))
    evidence_[origin] += std::log(meanOf(byStatus[origin][1]) / meanOf(byStatus[origin][0]));
}

std::vector<engine::PieceBelief> SimulatingReader::beliefsIn(const View& view) {
  auto beliefs = player_.search(view, {.nodes = 1}).report.beliefs;
  for (auto& [square, marked] : beliefs) {
    const double evidence = evidence_[view.pieceOn(square)->origin];
    if (evidence == 0 || marked == 0 || marked == 1) continue;
    marked = 1 / (1 + std::exp(-kOwnWeight * logitOf(marked) - kEvidenceWeight * evidence));
    marked = std::lerp(marked, 0.5, kDoubt);
  }
  return beliefs;
}

double SimulatingReader::likelihoodOf(const View& view, int ply, Bitboard marking) {
  const Color enemy = ~view.turn;
  Game game(view.variant, view.startFen);
  try {
    game.mark(enemy, marking);
    for (const PlayedMove& played : std::span(view.history).first(ply))
      game.replay(played.recorded);
    const auto strategy =
        standIn_.search(game.viewInPlay(viewerFor(enemy), ply), {.nodes = nodes_}).report.strategy;
    const auto choice = std::ranges::find(strategy, view.history[ply].move, &engine::Choice::move);
    return choice == strategy.end() ? 0 : choice->chance;
  } catch (const InputError&) {
    // With that marking the game could not have come this far.
    return 0;
  }
}

}  // namespace toothless::lab
