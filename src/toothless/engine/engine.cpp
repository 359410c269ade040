#include "toothless/engine/engine.hpp"

#include <any>
#include <cmath>
#include <deque>
#include <future>
#include <utility>

#include "toothless/core/error.hpp"
#include "toothless/engine/feint/disguise.hpp"
#include "toothless/engine/feint/move_reader.hpp"
#include "toothless/engine/feint/rematches.hpp"
#include "toothless/engine/feint/sampler.hpp"
#include "toothless/engine/levels.hpp"
#include "toothless/engine/replay_cache.hpp"
#include "toothless/engine/temperament.hpp"
#include "toothless/game/registry.hpp"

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
  if (view.outcome.isOver()) refuse("the game is over: {}", describe(view.outcome));
  if (view.legal.empty())
    refuse("the marks of {}, who is to move, are not known", playerName(view.turn));
  if (moves.empty()) refuse("none of the moves to search is legal");
  return moves;
}

template <GamePosition Position>
std::vector<RootMove> movesToAnalyse(const Position& position, Past<Position> past,
                                     const Limits& limits) {
  std::vector<RootMove> moves;
  for (const Move move : legalMoves(position, past)) {
    if (isWanted(move, limits)) moves.push_back({move});
  }
  if (moves.empty()) refuse("none of the moves to search is legal");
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
/// The deepest finished search answers.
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
  task.control.finish();
  for (auto& helper : helpers) reports.push_back(helper.get());
  for (auto& searcher : searchers) searcher.poll();
  return *std::ranges::max_element(reports, {}, &Report::depth);
}

}  // namespace

struct Engine::State {
  Options options;
  Table table;
  /// A shared pointer to the searchers, one a thread, of the variant that was searched last.
  std::any team;
  /// It outlives `newGame`, since it changes no result.
  ReplayCache replays;
  MoveReader reader;
  /// Empty unless there are earlier games to go by.
  std::optional<Habits> learnedHabits;
  /// Whose secrets the table and the searchers may hold.
  std::array<bool, 2> secrets{};
  /// The games since the seed was set. One counts only if the engine made a choice in it.
  struct Run {
    std::uint64_t earlierGames = 0;
    bool hasChosen = false;
  } run;

  Random randomFor(std::uint64_t stream) {
    run.hasChosen = true;
    return Random(options.seed ? *options.seed + scramble(run.earlierGames) : unpredictableSeed(),
                  stream);
  }

  void forget() {
    // The table is empty while there is no team.
    if (team.has_value()) table.clear();
    team.reset();
  }

  void thinkWith(std::array<bool, 2> known) {
    if (std::exchange(secrets, known) != known) forget();
  }

  template <GamePosition Position>
  std::deque<Searcher<Position>>& searchers(int number) {
    using Team = std::deque<Searcher<Position>>;
    if (team.type() != typeid(std::shared_ptr<Team>)) {
      forget();
      team = std::make_shared<Team>();
    }
    Team& members = *std::any_cast<std::shared_ptr<Team>&>(team);
    while (std::ssize(members) < number) members.emplace_back(table);
    while (std::ssize(members) > number) members.pop_back();
    return members;
  }

  bool uses(Technique technique) const {
    return ((usualTechniques(Variant::Feint) ^ options.switched) & only(technique)) != 0;
  }
  bool infers() const { return uses(Technique::Inference) && uses(Technique::ChanceNodes); }
  const Habits& habits() const {
    static const Habits kNone;
    return infers() ? builtInHabits() : kNone;
  }
  /// What to expect of the side that is not to move.
  Reading readOpponent(const View& view, Control& control) {
    if (!info(view.variant).hasMarks) return {};
    const Habits& usual = learnedHabits && infers() ? *learnedHabits : habits();
    // It costs more than a lower level's whole search.
    if (!infers() || !uses(Technique::Reading) || options.level < kMaxLevel) return {usual};
    return reader.read(usual, view, ~view.turn, settingsFor(view.variant, options).margins,
                       searchers<UncertainPosition>(options.threads)[0], control);
  }

  std::vector<PieceBelief> beliefsAbout(const View& view, Color color, const Habits& expected) {
    std::vector<PieceBelief> beliefs;
    if (!info(view.variant).hasMarks) return beliefs;
    const Belief belief(replays.observer(view), color, expected);
    for (const PieceView& piece : view.pieces) {
      if (piece.color == color && !piece.revealed) {
        beliefs.push_back({piece.square, belief.chanceOf(piece.origin)});
      }
    }
    return beliefs;
  }

  template <GamePosition Position>
  auto& readySearchers(Variant variant, Control& control) {
    auto& members = searchers<Position>(options.level < kMaxLevel ? 1 : options.threads);
    for (auto& searcher : members) searcher.start(control, settingsFor(variant, options));
    return members;
  }

  template <GamePosition Position>
  static Report deepenAll(std::deque<Searcher<Position>>& members, const Position& position,
                          Past<Position> past, SearchTask& task) {
    prepareForUnclaimedDraw(members[0], position, past, task);
    return inParallel(members, task, [&](Searcher<Position>& searcher, const SearchTask& own) {
      searcher.setRoot(position, past);
      return deepen(searcher, own);
    });
  }

  Level level(Variant variant) const {
    // Lines that are compared by eye must be in the order of their values.
    const bool isSteady = options.level == kMaxLevel && options.multiPv > 1;
    return isSteady ? Level{} : levelOf(variant, options.level);
  }

  Report searchFeint(const View& view, const Reading& opponent, SearchTask& task, Random& random) {
    Timeline timeline = replays.timeline<feint::Position>(view);
    feint::Position& seen = timeline.position;
    seen.hide(seen.board().pieces(~view.turn));
    const Observer observer = replays.observer(view);
    auto& members = readySearchers<UncertainPosition>(view.variant, task.control);
    if (!uses(Technique::ChanceNodes)) {
      addNoise(task.moves, level(view.variant).temperature, random);
      const int number = std::min(2 + options.level, 1 << count(seen.unknown()));
      const auto worlds = sampleWorlds(seen, observer, number, random);
      return inParallel(members, task, [&](auto& searcher, const SearchTask& own) {
        return searchWorlds(searcher, worlds, timeline.past, own);
      });
    }
    UncertainPosition position(seen);
    givePublicOdds(position, view.turn, observer, habits());
    givePublicOdds(position, ~view.turn, observer, opponent.habits);
    overrate(position, view.turn, opponent.heedless * members[0].margins().heedlessFear / 100);
    if (!uses(Technique::Secrecy)) position.layOpen(view.turn);
    const Level tempered = temper(task, level(view.variant), members[0], position, timeline.past,
                                  builtInPolicy(view.variant), random);
    if (uses(Technique::Secrecy) && uses(Technique::Bluffing) && options.multiPv == 1) {
      // A level's noise would drown the usual taste for bluffs.
      favourDisguise(task.moves, position, observer, habits(),
                     members[0].margins().disguise + 3 * tempered.temperature / 2);
    }
    return deepenAll(members, position, timeline.past, task);
  }

  template <GamePosition Position>
  Report search(const View& view, const Reading& opponent, SearchTask& task, Random& random) {
    if constexpr (Position::kHasMarks) {
      return searchFeint(view, opponent, task, random);
    } else {
      const Timeline<Position> timeline = replays.timeline<Position>(view);
      auto& members = readySearchers<Position>(view.variant, task.control);
      temper(task, level(view.variant), members[0], timeline.position, timeline.past,
             builtInPolicy(view.variant), random);
      return deepenAll(members, timeline.position, timeline.past, task);
    }
  }

  /// `overall` is set, before each report, if the best line holds only for a marked piece.
  Report analyseFeint(const View& view, const Limits& limits, SearchTask task,
                      std::optional<Score>& overall) {
    const Timeline timeline = replays.timeline<feint::Position>(view);
    const UncertainPosition root =
        withPublicOdds(timeline.position, replays.observer(view), habits());
    auto& members = readySearchers<UncertainPosition>(view.variant, task.control);
    task.moves = movesToAnalyse(root, timeline.past, limits);
    task.onReport = [&, onReport = task.onReport](const Report& report) {
      if (!root.isGamble(report.lines[0].moves[0])) {
        overall.reset();
      } else if (const Value value = members[0].searchRoot(report.depth); !members[0].isStopped()) {
        overall = members[0].reported(value, report.lines[0].moves);
      }
      onReport(report);
    };
    Report report = deepenAll(members, root, timeline.past, task);
    // A search that was cut short may end on another move than its last report did.
    const Line& best = report.lines[0];
    if (!root.isGamble(best.moves[0])) {
      overall.reset();
    } else if (!overall) {
      const double chance = 1.0 * root.odds(best.moves[0].from()) / kCertain;
      const Value value =
          scaleOf(view.variant).mixed(chance, best.score.centipawns, members[0].rootEvaluation());
      overall = toScore(value, view.variant);
    }
    return report;
  }

  template <GamePosition Position>
  Report analyse(const View& view, const Limits& limits, SearchTask& task,
                 std::optional<Score>& overall) {
    if constexpr (Position::kHasMarks) {
      return analyseFeint(view, limits, task, overall);
    } else {
      const Timeline<Position> timeline = replays.timeline<Position>(view);
      task.moves = movesToAnalyse(timeline.position, timeline.past, limits);
      return deepenAll(readySearchers<Position>(view.variant, task.control), timeline.position,
                       timeline.past, task);
    }
  }

  Report withTotals(Report report, const Control& control,
                    const std::vector<PieceBelief>& beliefs) const {
    report.beliefs = beliefs;
    report.nodes = control.nodes();
    report.elapsed = control.elapsed();
    report.hashPermille = table.permilleFull();
    return report;
  }
};

Engine::Engine(const Options& options) : state_(std::make_unique<State>()) {
  configure(options);
}

Engine::~Engine() = default;

const Options& Engine::options() const {
  return state_->options;
}

void Engine::configure(const Options& options) {
  checkLevel(options.level);
  if (options.threads < 1 || options.multiPv < 1) refuse("threads and lines are counted from 1");
  Margins().with(options.margins);
  std::optional<Habits> learned;
  if (!options.opponentMarkings.empty())
    learned = adaptedTo(options.opponentMarkings, builtInHabits());
  state_->table.resize(options.hashMegabytes);
  state_->learnedHabits = std::move(learned);
  if (options.seed != state_->options.seed) state_->run = {};
  state_->options = options;
}

void followOneGame(Engine& engine) {
  engine.state_->replays.followOneGame();
}

void Engine::newGame() {
  state_->forget();
  if (std::exchange(state_->run.hasChosen, false)) ++state_->run.earlierGames;
}

void Engine::reset() {
  state_->forget();
  state_->run = {};
}

Decision Engine::search(const View& view, const Limits& limits, const std::stop_token& stop,
                        const ReportCallback& onReport) {
  const Options& options = state_->options;
  const Level level = levelOf(view.variant, options.level);
  Limits capped = limits;
  std::optional<std::uint64_t> levelNodes;
  if (options.level < kMaxLevel) {
    const std::uint64_t most = *limitsForLevel(view.variant, options.level).nodes;
    capped.nodes = std::min(most, limits.nodes.value_or(most));
    levelNodes = level.nodes;
    // That is only `limitsForLevel` saying the same.
    if (limits.softNodes == level.nodes) capped.softNodes.reset();
  }
  Control control(capped, timeBudget(limits, options.moveOverhead, view.variant), stop, levelNodes);
  std::array<bool, 2> secrets = secretsIn(view);
  secrets[~view.turn] = false;
  state_->thinkWith(secrets);

  std::uint64_t stream = 0;
  for (const PlayedMove& played : view.history) stream = scramble(stream + played.move.bits());
  Random random = state_->randomFor(stream);
  const Reading opponent = state_->readOpponent(view, control);
  const std::vector<PieceBelief> beliefs = state_->beliefsAbout(view, ~view.turn, opponent.habits);
  const auto withTotals = [&](const Report& report) {
    return state_->withTotals(report, control, beliefs);
  };
  SearchTask task{rootMoves(view, limits), options.multiPv, control};
  task.winsQuickly = options.level == kMaxLevel;
  if (onReport) task.onReport = [&](const Report& report) { onReport(withTotals(report)); };

  state_->table.age();
  const Report report = withPositionType(view.variant, [&]<class Position>() {
    return state_->search<Position>(view, opponent, task, random);
  });
  return {report.lines[0].moves[0], withTotals(report)};
}

Analysis Engine::analyse(const View& view, const Limits& limits, const std::stop_token& stop,
                         const AnalysisCallback& onAnalysis) {
  if (view.outcome.isOver()) refuse("the game is over: {}", describe(view.outcome));
  Control control(limits, timeBudget(limits, Milliseconds(0), view.variant), stop);
  state_->thinkWith(secretsIn(view));
  std::vector<PieceBelief> beliefs = beliefsAbout(view, White);
  std::ranges::copy(beliefsAbout(view, Black), std::back_inserter(beliefs));
  std::optional<Score> overall;
  const auto completed = [&](const Report& report) {
    return Analysis{state_->withTotals(report, control, beliefs),
                    overall.value_or(report.lines[0].score)};
  };
  SearchTask task{{}, state_->options.multiPv, control, [&](const Report& report) {
                    if (onAnalysis) onAnalysis(completed(report));
                  }};
  state_->table.age();
  return completed(withPositionType(view.variant, [&]<class Position>() {
    return state_->analyse<Position>(view, limits, task, overall);
  }));
}

std::vector<PieceBelief> Engine::beliefsAbout(const View& view, Color color) const {
  return state_->beliefsAbout(view, color, state_->habits());
}

Bitboard Engine::chooseMarks(const View& view, Color color) {
  if (!info(view.variant).hasMarks) refuse("only Feint Chess has marks");
  Random random = state_->randomFor(color + 1);
  return drawOwnMarks(feint::Position::fromFen(view.startFen), color, builtInHabits(), random);
}

}  // namespace toothless::engine
