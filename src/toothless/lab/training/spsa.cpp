#include "toothless/lab/training/spsa.hpp"

#include <cmath>

#include "toothless/core/bytes.hpp"
#include "toothless/core/error.hpp"
#include "toothless/core/file_lock.hpp"
#include "toothless/core/files.hpp"
#include "toothless/core/random.hpp"
#include "toothless/engine/search/margins.hpp"
#include "toothless/game/game.hpp"
#include "toothless/lab/match/adjudicator.hpp"
#include "toothless/lab/match/openings.hpp"

namespace toothless::lab {
namespace {

constexpr int kPairsBetweenSaves = 20;

/// White's score, less Black's.
int playTuningGame(const TuningPlan& plan, const Opening& opening,
                   std::array<engine::Engine*, 2> players) {
  Game game(plan.variant);
  for (const Color color : kColors) {
    players[color]->reset();
    if (game.needsMarks(color))
      game.mark(color, players[color]->chooseMarks(game.view(viewerFor(color)), color));
  }
  for (const std::string& move : opening.moves) game.play(move);
  Adjudicator adjudicator({600, 6, 12, 70}, info(plan.variant).hasDraws);
  Result result = game.outcome().result;
  while (result == Result::Undecided) {
    const Color us = game.turn();
    const engine::Decision decision = players[us]->search(game.view(viewerFor(us)), plan.limits);
    game.play(decision.move);
    const int value = decision.report.lines[0].score.centipawns;
    result = game.outcome().isOver() ? game.outcome().result
                                     : adjudicator.after(us == White ? value : -value, game.ply());
  }
  return (result == Result::WhiteWins) - (result == Result::BlackWins);
}

engine::Margins marginsAt(std::span<const double> values) {
  engine::Margins margins;
  const double* value = values.data();
  for (const engine::MarginInfo& margin : engine::allMargins()) {
    margins.*margin.field =
        std::clamp(static_cast<int>(std::lround(*value++)), margin.least, margin.most);
  }
  return margins;
}

}  // namespace

void tuneMargins(const TuningPlan& plan, const std::function<void(int pairs)>& onProgress) {
  const auto lock = FileLock::tryBeside(plan.output);
  if (!lock)
    refuse("another run is tuning {}: wait for it, or choose another output", plan.output.string());
  const auto margins = engine::allMargins();
  const engine::Margins first = engine::usualMargins(plan.variant).with(plan.engine.margins);
  std::vector<double> guess;
  for (const engine::MarginInfo& margin : margins) guess.push_back(first.*margin.field);

  const std::filesystem::path checkpoint = plan.output.string() + ".checkpoint";
  const std::string header = fmt::format("toothless tuning 1 {} margins {} seed {}\n",
                                         info(plan.variant).id, margins.size(), plan.seed);
  int pair = 0;
  if (exists(checkpoint)) {
    const std::string saved = readFile(checkpoint);
    std::string_view rest = std::string_view(saved).substr(std::min(header.size(), saved.size()));
    if (!saved.starts_with(header) || !takeValue(rest, pair) ||
        !takeBytes(rest, std::span(guess))) {
      refuse("{} is from a run with other settings: remove it, or choose another output",
             checkpoint.string());
    }
  }

  engine::Options options = plan.engine;
  options.hashMegabytes = 2;
  options.moveOverhead = {};
  engine::Engine raised(options);
  engine::Engine lowered(options);
  while (pair < plan.pairs) {
    Random random(plan.seed, pair);
    std::vector<double> steps;
    for (const engine::MarginInfo& margin : margins)
      steps.push_back(random.below(2) == 0 ? margin.step : -margin.step);
    // With one seed, each side marks alike in the two games.
    options.seed = random.next();
    for (engine::Engine* player : {&raised, &lowered}) {
      std::vector<double> values = guess;
      for (std::size_t i = 0; i < values.size(); ++i)
        values[i] += player == &raised ? steps[i] : -steps[i];
      options.margins = marginsAt(values).toText();
      player->configure(options);
    }
    const Opening opening = randomOpenings(plan.variant, 1, 6, random.next()).at(0);
    const int lead = playTuningGame(plan, opening, {&raised, &lowered}) -
                     playTuningGame(plan, opening, {&lowered, &raised});
    // The rate keeps chance alone from moving a margin much more than a step in the whole run.
    const double rate = (1.2 - 1.0 * pair / plan.pairs) / std::sqrt(plan.pairs);
    for (std::size_t i = 0; i < guess.size(); ++i)
      guess[i] =
          std::clamp<double>(guess[i] + rate * lead * steps[i], margins[i].least, margins[i].most);

    ++pair;
    if (pair % kPairsBetweenSaves != 0 && pair < plan.pairs) continue;
    std::string state = header;
    appendValue(state, pair);
    appendBytes(state, std::span<const double>(guess));
    replaceFile(checkpoint, state);
    replaceFile(plan.output, marginsAt(guess).toText());
    onProgress(pair);
  }
  remove(checkpoint);
}

}  // namespace toothless::lab
