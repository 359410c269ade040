#include "toothless/engine/strategy.hpp"

#include <cmath>
#include <future>
#include <utility>

#include "toothless/core/error.hpp"
#include "toothless/engine/feint/cover.hpp"
#include "toothless/engine/feint/disguise.hpp"
#include "toothless/engine/feint/sampler.hpp"
#include "toothless/engine/levels.hpp"
#include "toothless/engine/temperament.hpp"

namespace toothless::engine {
namespace {

bool isWanted(Move move, const Limits& limits) {
  return limits.searchMoves.empty() || std::ranges::count(limits.searchMoves, move) > 0;
}

std::vector<RootMove> rootMoves(const View& view, const Limits& limits) {
  std::vector<RootMove> moves;
  for (const Move move : view.legal) {
    if (isWanted(move, limits)) moves.push_back({move});
  }
  if (view.outcome.isOver())
    refuse("game-over"_code, "the game is over: {outcome}", describe(view.outcome));
  if (view.legal.empty())
    refuse("status-unknown"_code, "the marks of {side:c}, who is to move, are not known",
           colorName(view.turn));
  if (moves.empty()) refuse("illegal-move"_code, "none of the moves to search is legal");
  return moves;
}

template <GamePosition Position>
std::vector<RootMove> movesToAnalyse(const Position& position, Past<Position> past,
                                     const Limits& limits) {
  const MoveList legal = legalMoves(position, past);
  // Deduced statuses can end a game that the view takes to go on.
  if (legal.empty())
    refuse("game-over"_code, "the game is over: {outcome}", describe(position.outcome(past)));
  std::vector<RootMove> moves;
  for (const Move move : legal) {
    if (isWanted(move, limits)) moves.push_back({move});
  }
  if (moves.empty()) refuse("illegal-move"_code, "none of the moves to search is legal");
  return moves;
}

/// Moves the odds of this side's secret pieces, by this share, towards their all being marked.
void overrate(UncertainPosition& position, Color color, double share) {
  for (const Square square : Squares(position.board().pieces(color) & ~position.open())) {
    const double odds = 1.0 * position.odds(square) / kCertain;
    if (odds > 0) position.believe(square, std::lerp(odds, 1.0, share));
  }
}

/// For each side, whether the view shows a status of its that is not public.
std::array<bool, 2> secretsIn(const View& view) {
  std::array<bool, 2> secrets{};
  for (const PieceView& piece : view.pieces)
    secrets[piece.color] |= piece.marked.has_value() && !piece.revealed;
  return secrets;
}

/// Lazy SMP: every thread searches the same root, and they help each other only through the table.
/// The deepest finished search answers, unless the first has moves to mix.
template <class Searchers, class Think>
Report inParallel(Searchers& searchers, const SearchTask& task, const Think& think) {
  const SearchTask help{task.moves, task.lines, task.control, {}, true, task.winsQuickly};
  std::vector<std::future<Report>> helpers;
  helpers.reserve(searchers.size());
  std::vector<Report> reports;
  try {
    for (std::size_t i = 1; i < searchers.size(); ++i) {
      helpers.push_back(
          std::async(std::launch::async, [&, i] { return think(searchers[i], help); }));
    }
    reports.push_back(think(searchers[0], task));
  } catch (...) {
    // The helpers that did start are waited for, and never stop by themselves.
    task.control.finish();
    throw;
  }
  if (!helpers.empty()) task.control.finish();
  for (auto& helper : helpers) reports.push_back(helper.get());
  for (auto& searcher : searchers) searcher.poll();
  if (reports[0].strategy.size() > 1) return reports[0];
  return *std::ranges::max_element(reports, {}, &Report::depth);
}

template <GamePosition Position>
Report deepenAll(std::deque<Searcher<Position>>& team, const Position& position,
                 Past<Position> past, SearchTask& task) {
  prepareForUnclaimedDraw(team[0], position, past, task);
  return inParallel(team, task, [&](Searcher<Position>& searcher, const SearchTask& own) {
    searcher.setRoot(position, past);
    return deepen(searcher, own);
  });
}

/// Searches as a level does, which may be without looking at the reply.
template <GamePosition Position>
Report deepenAs(Level level, std::deque<Searcher<Position>>& team, const Position& position,
                Past<Position> past, SearchTask& task) {
  Report report = deepenAll(team, position, past, task);
  if (level.haste > 0) addHaste(report.strategy, level.haste / 100.0, team[0], task);
  return report;
}

}  // namespace

void Strategy::configure(const Options& options) {
  table_.resize(options.hashMegabytes);
  options_ = options;
}

void Strategy::forget() {
  // The table is empty while there is no team.
  if (team_.index() != 0) table_.clear();
  team_.emplace<0>();
}

void Strategy::thinkWith(std::array<bool, 2> secrets) {
  if (std::exchange(secrets_, secrets) != secrets) forget();
}

template <GamePosition Position>
auto Strategy::readyTeam(Variant variant, Control& control) -> Team<Position>& {
  if (!std::holds_alternative<Team<Position>>(team_)) {
    forget();
    team_.emplace<Team<Position>>();
  }
  auto& team = std::get<Team<Position>>(team_);
  const int threads = options_.level < kMaxLevel ? 1 : options_.threads;
  while (std::ssize(team) < threads) team.emplace_back(table_);
  while (std::ssize(team) > threads) team.pop_back();
  table_.age();
  for (auto& searcher : team) searcher.start(control, settingsFor(variant, options_));
  return team;
}

Level Strategy::level(Variant variant) const {
  // Lines that are compared by eye must be in the order of their values.
  const bool isSteady = options_.level == kMaxLevel && options_.multiPv > 1;
  return isSteady ? Level{} : levelOf(variant, options_.level);
}

Report Strategy::withTotals(Report report, const Control& control) const {
  report.nodes = control.nodes();
  report.elapsed = control.elapsed();
  report.hashPermille = table_.permilleFull();
  return report;
}

template <GamePosition Position>
Report Strategy::playOpenly(const View& view, SearchTask& task) {
  const auto [position, past] = replays_.timeline<Position>(view);
  auto& team = readyTeam<Position>(view.variant, task.control);
  const Level tempered = temper(task, level(view.variant), team[0], position, past);
  return deepenAs(tempered, team, position, past, task);
}

Report Strategy::playFeint(const View& view, const Reading& reading, SearchTask& task,
                           Random& random) {
  Timeline timeline = replays_.timeline<feint::Position>(view);
  feint::Position& seen = timeline.position;
  seen.hide(seen.board().pieces(~view.turn));
  auto& team = readyTeam<feint::Position>(view.variant, task.control);
  auto& first = team[0];
  if (!first.uses(Technique::ChanceNodes)) {
    task.temperature = level(view.variant).temperature;
    const int number = std::min(2 + options_.level, 1 << count(seen.unknown()));
    const auto worlds = sampleWorlds(seen, *reading.observer, reading.beliefs, number, random);
    return inParallel(team, task, [&](auto& searcher, const SearchTask& own) {
      return searchWorlds(searcher, worlds, timeline.past, own);
    });
  }
  UncertainPosition position = reading.appliedTo(seen);
  overrate(position, view.turn, reading.heedless * first.margins().heedlessFear / 100);
  if (!first.uses(Technique::Secrecy)) position.layOpen(view.turn);
  const Level tempered = temper(task, level(view.variant), first, position, timeline.past);
  if (first.uses(Technique::Secrecy) && first.uses(Technique::Bluffing) && options_.multiPv == 1) {
    // A level's temperature would drown the usual taste for bluffs.
    favourDisguise(task.moves, position, *reading.observer, *reading.habits,
                   first.margins().disguise + 3 * tempered.temperature / 2);
    // Nothing needs hiding from an opponent who ignores the marks.
    favourCover(task.moves, reading.prospects, position, *reading.observer,
                (1 - reading.heedless) * first.margins().cover / 100);
  }
  return deepenAs(tempered, team, position, timeline.past, task);
}

Report Strategy::play(const View& view, const Reading& reading, const Limits& limits,
                      Control& control, Random& random, const ReportCallback& onReport) {
  SearchTask task{rootMoves(view, limits), options_.multiPv, control};
  task.winsQuickly = options_.level == kMaxLevel;
  if (onReport)
    task.onReport = [&](const Report& report) { onReport(withTotals(report, control)); };
  std::array<bool, 2> secrets = secretsIn(view);
  secrets[~view.turn] = false;
  thinkWith(secrets);
  Report report = withPositionType(view.variant, [&]<class Position>() {
    if constexpr (Position::kHasMarks) {
      return playFeint(view, reading, task, random);
    } else {
      return playOpenly<Position>(view, task);
    }
  });
  return withTotals(std::move(report), control);
}

/// `overall` is set, before each report, if the best line holds only for a marked piece.
Report Strategy::analyseFeint(const View& view, const Reading& reading, const Limits& limits,
                              SearchTask task, std::optional<Score>& overall) {
  const Timeline timeline = replays_.timeline<feint::Position>(view);
  const UncertainPosition root = reading.appliedTo(timeline.position);
  auto& team = readyTeam<feint::Position>(view.variant, task.control);
  task.moves = movesToAnalyse(root, timeline.past, limits);
  task.onReport = [&, onReport = task.onReport](const Report& report) {
    if (!root.isGamble(report.lines[0].moves[0])) {
      overall.reset();
    } else if (const Value value = team[0].searchRoot(report.depth); !team[0].isStopped()) {
      overall = team[0].reported(value, report.lines[0].moves);
    }
    onReport(report);
  };
  Report report = deepenAll(team, root, timeline.past, task);
  // A search that was cut short may end on another move than its last report did.
  const Line& best = report.lines[0];
  if (!root.isGamble(best.moves[0])) {
    overall.reset();
  } else if (!overall) {
    const double chance = 1.0 * root.odds(best.moves[0].from()) / kCertain;
    const Value value =
        scaleOf(view.variant).mixed(chance, best.score.centipawns, team[0].rootEvaluation());
    overall = toScore(value, view.variant);
  }
  return report;
}

Analysis Strategy::analyse(const View& view, const Reading& reading, const Limits& limits,
                           Control& control, const AnalysisCallback& onAnalysis) {
  thinkWith(secretsIn(view));
  std::optional<Score> overall;
  const auto completed = [&](const Report& report) {
    return Analysis{withTotals(report, control), overall.value_or(report.lines[0].score)};
  };
  SearchTask task{
      {}, options_.multiPv, control, [&](const Report& report) { onAnalysis(completed(report)); }};
  return completed(withPositionType(view.variant, [&]<class Position>() {
    if constexpr (Position::kHasMarks) {
      return analyseFeint(view, reading, limits, task, overall);
    } else {
      const auto [position, past] = replays_.timeline<Position>(view);
      task.moves = movesToAnalyse(position, past, limits);
      return deepenAll(readyTeam<Position>(view.variant, control), position, past, task);
    }
  }));
}

}  // namespace toothless::engine
