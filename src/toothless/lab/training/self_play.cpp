#include "toothless/lab/training/self_play.hpp"

#include <deque>

#include "toothless/core/error.hpp"
#include "toothless/core/file_lock.hpp"
#include "toothless/core/files.hpp"
#include "toothless/core/in_order.hpp"
#include "toothless/core/text.hpp"
#include "toothless/engine/temperament.hpp"
#include "toothless/lab/training/digest.hpp"
#include "toothless/lab/training/self_play_game.hpp"

namespace toothless::lab {
namespace {

template <GamePosition Position>
class SelfPlayer {
 public:
  explicit SelfPlayer(const SelfPlayPlan& plan)
      : plan_(plan), settings_(engine::settingsFor(plan.variant, plan.engine)) {
    table_.resize(1);
  }

  TrainingGame operator()(int number) {
    table_.clear();
    // What one side's search has learned would tell the other of its marks.
    std::deque<engine::Searcher<engine::Searched<Position>>> searchers;
    while (std::ssize(searchers) < 1 + plan_.isHidden) searchers.emplace_back(table_);
    const Conduct conduct{plan_.isHidden, settings_.margins.disguise, plan_.shuffles,
                          plan_.isMixed};
    SelfPlayGame<Position> game(plan_.variant, conduct, Random(plan_.seed, number));
    while (auto question = game.nextQuestion()) {
      const std::optional<Level>& level = question->level;
      const engine::Limits limits{
          .nodes = plan_.nodes * 10,
          .softNodes = std::min(plan_.nodes, level ? level->nodes : plan_.nodes)};
      engine::Control control(limits, {});
      table_.age();
      auto& searcher = searchers.at(plan_.isHidden ? question->root.side() : White);
      searcher.start(control, settings_);
      searcher.setRoot(question->root, game.timeline().past);
      engine::SearchTask task{std::move(question->moves), 1, control};
      if (level)
        game.sway(task, temper(task, *level, searcher, question->root, game.timeline().past),
                  searcher);
      const engine::Line line = deepen(searcher, task).lines[0];
      game.answer({line.moves[0], static_cast<std::int16_t>(line.score.centipawns)});
    }
    return game.record();
  }

 private:
  const SelfPlayPlan& plan_;
  engine::SearchSettings settings_;
  engine::Table table_;
};

std::string headerOf(const SelfPlayPlan& plan) {
  std::string evaluation = "handwritten";
  if (const engine::Network* network = engine::settingsFor(plan.variant, plan.engine).network) {
    evaluation = digestOf(network->file.toBytes() +
                          (info(plan.variant).hasMarks ? engine::builtInHabits().toText() : ""));
  }
  return gameFileHeader(plan.variant, fmt::format("seed {} nodes {} evaluation {}{}{}", plan.seed,
                                                  plan.nodes, evaluation,
                                                  plan.shuffles  ? " shuffled"
                                                  : plan.isMixed ? " mixed"
                                                                 : "",
                                                  plan.isHidden ? " values own hidden" : ""));
}

}  // namespace

void selfPlay(const SelfPlayPlan& plan, const SelfPlayCallback& onGame,
              const WarningCallback& warn) {
  if (plan.engine.network && !plan.engine.network->serves(plan.variant)) {
    refuse("that network is for {}", info(plan.engine.network->variant).id);
  }
  if (plan.isHidden && !info(plan.variant).hasMarks) refuse("only Feint Chess has marks to hide");
  if (plan.isMixed && !plan.isHidden) refuse("a mixed field is for hidden games");
  if (plan.shuffles && !info(plan.variant).hasFacings)
    refuse("{} has no facings to shuffle", info(plan.variant).title);
  const std::string header = headerOf(plan);
  const auto lock = FileLock::tryOn(plan.output);
  if (!lock)
    refuse("another run is writing {}: wait for it, or choose another file and seed",
           plan.output.string());
  std::ofstream file = openForAppending(plan.output);
  if (!is_regular_file(plan.output)) refuse("{} is not an ordinary file", plan.output.string());
  if (is_empty(plan.output)) append(file, plan.output, header);
  GameFileSummary done = readGameFile(plan.output, {}, warn);
  if (done.header != header) {
    refuse("{} was begun as \"{}\", and this run is \"{}\": choose another file",
           plan.output.string(), trim(done.header), trim(header));
  }
  resize_file(plan.output, done.wholeBytes);
  onGame(done.games, done.plies);

  withPositionType(plan.variant, [&]<class Position>() {
    runInOrder(
        done.games, plan.games, plan.threads, [&] { return SelfPlayer<Position>(plan); },
        [&](const TrainingGame& game) {
          append(file, plan.output, toBytes(game));
          onGame(++done.games, done.plies += game.moves.size());
          return true;
        });
  });
}

}  // namespace toothless::lab
