#include "toothless/engine/engine.hpp"

#include <utility>

#include "toothless/core/error.hpp"
#include "toothless/engine/feint/belief.hpp"
#include "toothless/engine/levels.hpp"
#include "toothless/engine/strategy.hpp"

namespace toothless::engine {
namespace {

/// A level below the top has node limits of its own.
Limits limitsAtLevel(Limits limits, Variant variant, int level) {
  if (level == kMaxLevel) return limits;
  const Limits own = limitsForLevel(variant, level);
  limits.nodes = std::min(*own.nodes, limits.nodes.value_or(*own.nodes));
  limits.softNodes = std::min(*own.softNodes, limits.softNodes.value_or(*own.softNodes));
  return limits;
}

/// Draws a move from the report's strategy, and brings its line to the front.
Decision decide(Report report, Random& random) {
  const Line& drawn = draw(report.strategy, random).line;
  const Move move = drawn.moves[0];
  const std::size_t lines = report.lines.size();
  std::erase_if(report.lines, [&](const Line& line) { return line.moves[0] == move; });
  report.lines.insert(report.lines.begin(), drawn);
  report.lines.resize(lines);
  return {move, std::move(report)};
}

}  // namespace

struct Engine::State {
  Reader reader;
  Strategy strategy;
  /// The games since the seed was set. One counts only if the engine made a choice in it.
  struct Run {
    std::uint64_t earlierGames = 0;
    bool hasChosen = false;
  } run;

  Random randomFor(std::uint64_t stream) {
    run.hasChosen = true;
    const auto& seed = strategy.options().seed;
    return Random(seed ? *seed + scramble(run.earlierGames) : unpredictableSeed(), stream);
  }
};

Engine::Engine(const Options& options) : state_(std::make_unique<State>()) {
  configure(options);
}

Engine::~Engine() = default;

const Options& Engine::options() const {
  return state_->strategy.options();
}

void Engine::configure(const Options& options) {
  checkLevel(options.level);
  if (options.threads < 1 || options.multiPv < 1) refuse("threads and lines are counted from 1");
  const Reader::Settings reading(options);
  const bool isNewRun = options.seed != this->options().seed;
  state_->strategy.configure(options);
  state_->reader.configure(reading);
  if (isNewRun) state_->run = {};
}

void followOneGame(Engine& engine) {
  engine.state_->reader.followOneGame();
  engine.state_->strategy.followOneGame();
}

void Engine::newGame() {
  state_->strategy.forget();
  if (std::exchange(state_->run.hasChosen, false)) ++state_->run.earlierGames;
}

void Engine::reset() {
  state_->strategy.forget();
  state_->run = {};
}

Decision Engine::search(const View& view, const Limits& limits, const std::stop_token& stop,
                        const ReportCallback& onReport) {
  const Limits capped = limitsAtLevel(limits, view.variant, options().level);
  Control control(capped, timeBudget(limits, options().moveOverhead, view.variant), stop);
  Reading reading = state_->reader.readForMover(view, control);
  reading.overrule(limits.beliefs, view, ~view.turn);
  const auto withBeliefs = [&](Report report) {
    report.beliefs = reading.beliefsAbout(view, ~view.turn);
    return report;
  };
  ReportCallback tell;
  if (onReport) tell = [&](const Report& report) { onReport(withBeliefs(report)); };

  std::uint64_t stream = 0;
  for (const PlayedMove& played : view.history) stream = scramble(stream + played.move.bits());
  Random random = state_->randomFor(stream);
  return decide(withBeliefs(state_->strategy.play(view, reading, limits, control, random, tell)),
                random);
}

Analysis Engine::analyse(const View& view, const Limits& limits, const std::stop_token& stop,
                         const AnalysisCallback& onAnalysis) {
  if (view.outcome.isOver())
    refuse("game-over"_code, "the game is over: {outcome}", describe(view.outcome));
  Control control(limits, timeBudget(limits, Milliseconds(0), view.variant), stop);
  Reading reading = state_->reader.read(view);
  reading.overrule(limits.beliefs, view);
  const auto withBeliefs = [&](Analysis analysis) {
    analysis.beliefs = reading.beliefs;
    return analysis;
  };
  return withBeliefs(
      state_->strategy.analyse(view, reading, limits, control, [&](const Analysis& analysis) {
        if (onAnalysis) onAnalysis(withBeliefs(analysis));
      }));
}

std::vector<PieceBelief> Engine::beliefsAbout(const View& view, Color color) const {
  return state_->reader.read(view).beliefsAbout(view, color);
}

Bitboard Engine::chooseMarks(const View& view, Color color) {
  if (!info(view.variant).hasMarks) refuse("no-marks"_code, "only Feint Chess has marks");
  Random random = state_->randomFor(color + 1);
  return drawOwnMarks(feint::Position::fromFen(view.startFen), color, builtInHabits(), random);
}

}  // namespace toothless::engine
