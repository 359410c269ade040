#include "toothless/engine/engine.hpp"

#include "toothless/lab/match/statistics.hpp"
#include "toothless/python/bindings/convert.hpp"
#include "toothless/python/bindings/interruptible.hpp"
#include "toothless/python/bindings/sole_use.hpp"
#include "toothless/python/transcript.hpp"

// toothless.engine checks the numbers, and has threads that share an engine take turns.
namespace toothless::python {

struct GuardedEngine {
  engine::Engine engine;
  bool isInUse = false;

  explicit GuardedEngine(const engine::Options& options) : engine(options) {}
};

namespace {

std::unique_ptr<GuardedEngine> makeEngine(int level, py::handle seed, int threads,
                                          int hashMegabytes, int multiPv) {
  engine::Options options{
      .hashMegabytes = hashMegabytes, .threads = threads, .multiPv = multiPv, .level = level};
  if (!seed.is_none()) options.seed = toSeed(seed);
  return std::make_unique<GuardedEngine>(options);
}

/// Times are in milliseconds. With no limit, the effort is the level's.
engine::Limits toLimits(const py::dict& given, const View& view, int level) {
  engine::Limits limits;
  const auto time = [&](const char* key) { return engine::Milliseconds(toInteger(given[key])); };
  if (given.contains("depth")) limits.depth = static_cast<int>(toInteger(given["depth"]));
  if (given.contains("nodes")) limits.nodes = toInteger(given["nodes"]);
  if (given.contains("time")) limits.moveTime = time("time");
  if (given.contains("clock")) limits.timeLeft = time("clock");
  if (!limits.depth && !limits.nodes && !limits.moveTime && !limits.timeLeft)
    limits = engine::limitsForLevel(view.variant, level);
  if (given.contains("increment")) limits.increment = time("increment");
  if (given.contains("moves")) {
    const Game game = gameOf(transcriptOf(view));
    for (const py::handle move : given["moves"])
      limits.searchMoves.push_back(game.parsePlayingOn(toText(move)));
  }
  if (given.contains("beliefs")) limits.beliefs = toBeliefs(given["beliefs"]);
  return limits;
}

py::dict describeBeliefs(const std::vector<engine::PieceBelief>& beliefs) {
  py::dict bySquare;
  for (const auto& [square, marked] : beliefs) bySquare[py::str(squareName(square))] = marked;
  return bySquare;
}

py::object describeScore(const engine::Score& score) {
  return call(valueClass("Score"), score.centipawns, orNone(score.mateIn), score.winProbability);
}

py::object describeReport(Move move, const engine::Score& score, const engine::Report& report) {
  const py::list lines = listOf(report.lines, [](const engine::Line& line) {
    return call(valueClass("Line"), moveTexts(line.moves), describeScore(line.score));
  });
  py::dict strategy;
  for (const engine::Choice& choice : report.strategy)
    strategy[moveText(choice.move)] = choice.chance;
  return call(valueClass("Report"), moveText(move), describeScore(score), lines, report.depth,
              report.nodes, std::chrono::duration<double>(report.elapsed).count(),
              describeBeliefs(report.beliefs), strategy);
}

py::object search(engine::Engine& player, const View& view, const py::dict& given) {
  const engine::Limits limits = toLimits(given, view, player.options().level);
  engine::Decision decision;
  runInterruptibly(
      [&](const std::stop_token& stop) { decision = player.search(view, limits, stop); });
  return describeReport(decision.move, decision.report.lines.at(0).score, decision.report);
}

py::object analyse(engine::Engine& analyst, const View& view, const py::dict& given) {
  const engine::Limits limits = toLimits(given, view, engine::kMaxLevel);
  engine::Analysis analysis;
  runInterruptibly(
      [&](const std::stop_token& stop) { analysis = analyst.analyse(view, limits, stop); });
  return describeReport(analysis.lines.at(0).moves.at(0), analysis.score, analysis);
}

py::object beliefs(engine::Engine& player, const View& view, py::handle color) {
  return describeBeliefs(player.beliefsAbout(view, toColor(color)));
}

py::object chooseMarks(engine::Engine& player, const View& view, py::handle color) {
  return squareNames(player.chooseMarks(view, toColor(color)));
}

/// Takes how many pairs of games gave 0 to 4 half points, as `toothless match` counts them.
py::tuple scoreOfPairs(const py::tuple& pairs) {
  lab::Tally tally;
  for (int points = 0; points <= 4; ++points) {
    for (std::int64_t left = toInteger(pairs[points]); left > 0; --left)
      tally.addPair(points / 2, points - points / 2);
  }
  const auto [score, low, high] = tally.score();
  return py::make_tuple(score, low, high);
}

template <class Result, class... Arguments>
auto guarded(Result (*method)(engine::Engine&, Arguments...)) {
  return [method](GuardedEngine& self, Arguments... arguments) {
    const SoleUse use(self.isInUse);
    return method(self.engine, arguments...);
  };
}

}  // namespace

void bindEngine(py::module_& module) {
  module.attr("MIN_LEVEL") = engine::kMinLevel;
  module.attr("MAX_LEVEL") = engine::kMaxLevel;
  module.def("score_of_pairs", scoreOfPairs, "Use toothless.play_match.");
  bindClass<GuardedEngine>(module, "Engine", "Use toothless.Engine.")
      .def(py::init(&makeEngine))
      .def("new_game", guarded(+[](engine::Engine& player) { player.newGame(); }))
      .def("search", guarded(search))
      .def("analyse", guarded(analyse))
      .def("beliefs", guarded(beliefs))
      .def("choose_marks", guarded(chooseMarks));
}

}  // namespace toothless::python
