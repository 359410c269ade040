#include "toothless/lab/training/self_play.hpp"

#include "toothless/core/error.hpp"
#include "toothless/core/files.hpp"
#include "toothless/core/text.hpp"
#include "toothless/engine/search/deepening.hpp"
#include "toothless/game/timeline.hpp"
#include "toothless/lab/in_order.hpp"
#include "toothless/rules/feint/marking.hpp"

namespace toothless::lab {
namespace {

using engine::Value;

/// Ends games whose result is no longer in doubt, since their positions teach little.
class Adjudicator {
 public:
  /// Some games are played out all the same, so that a network learns to finish.
  Adjudicator(bool hasDraws, bool playsOut) : hasDraws_(hasDraws), playsOut_(playsOut) {}

  Result after(Value forWhite, int ply) {
    const Result leader = winFor(forWhite > 0 ? White : Black);
    if (engine::isDecisive(forWhite)) return leader;
    lopsidedFor_ = std::abs(forWhite) >= 900 ? lopsidedFor_ + 1 : 0;
    levelFor_ = std::abs(forWhite) <= 20 ? levelFor_ + 1 : 0;
    if (playsOut_) return Result::Undecided;
    if (lopsidedFor_ >= 4) return leader;
    return hasDraws_ && ply >= 50 && levelFor_ >= 12 ? Result::Draw : Result::Undecided;
  }

 private:
  bool hasDraws_;
  bool playsOut_;
  int lopsidedFor_ = 0;
  int levelFor_ = 0;
};

template <GamePosition Position>
class SelfPlayer {
 public:
  explicit SelfPlayer(const SelfPlayPlan& plan) : plan_(plan) { table_.resize(1); }

  TrainingGame operator()(int number) {
    Random random(plan_.seed, number);
    table_.clear();
    const auto searcher = std::make_unique<engine::Searcher<Position>>(table_);
    TrainingGame game;
    Timeline<Position> timeline{Position::fromFen(info(plan_.variant).startFen), {}};
    Position& position = timeline.position;
    if constexpr (Position::kHasMarks) {
      const Bitboard white = feint::randomMarking(White, random);
      position.settle(position.unknown(), white | feint::randomMarking(Black, random));
      game.startFen = position.fen();
    }
    const int randomPlies = Position::kHasFacings ? 6 + random.below(14) : 4 + random.below(6);
    Adjudicator adjudicator(Position::kHasDraws, random.below(6) == 0);

    for (int ply = 0; game.result == Result::Undecided; ++ply) {
      game.result = position.outcome(timeline.past).result;
      if (game.result != Result::Undecided) break;
      const MoveList legal = legalMoves(position, timeline.past);
      if (ply < randomPlies) {
        game.moves.push_back({legal[random.below(legal.size())], ScoredMove::kUnscored});
      } else {
        game.moves.push_back(choose(*searcher, timeline, legal));
        const Value value = game.moves.back().value;
        game.result = adjudicator.after(position.side() == White ? value : -value, ply);
      }
      timeline.play(game.moves.back().move);
    }
    return game;
  }

 private:
  ScoredMove choose(engine::Searcher<Position>& searcher, const Timeline<Position>& timeline,
                    const MoveList& legal) {
    const engine::Limits limits{.nodes = plan_.nodes * 10, .softNodes = plan_.nodes};
    engine::Control control(limits, {});
    engine::Assignment assignment{{}, 1, control};
    assignment.moves.reserve(legal.size());
    for (const Move move : legal) assignment.moves.push_back({move});
    table_.age();
    searcher.start(control, engine::methodFor(plan_.variant, plan_.engine));
    searcher.setRoot(timeline.position, timeline.past);
    const engine::Line line = deepen(searcher, assignment).lines[0];
    return {line.moves[0], static_cast<std::int16_t>(line.score.centipawns)};
  }

  const SelfPlayPlan& plan_;
  engine::Table table_;
};

std::string headerOf(const SelfPlayPlan& plan) {
  std::string evaluation = "handwritten";
  if (const engine::Network* network = engine::methodFor(plan.variant, plan.engine).network) {
    Key digest = 0;
    for (const char byte : network->toBytes())
      digest = scramble(digest + static_cast<unsigned char>(byte));
    evaluation = fmt::format("{:016x}", digest);
  }
  return gameFileHeader(plan.variant, fmt::format("seed {} nodes {} evaluation {}", plan.seed,
                                                  plan.nodes, evaluation));
}

}  // namespace

void selfPlay(const SelfPlayPlan& plan, const SelfPlayCallback& onGame) {
  if (plan.engine.network && plan.engine.network->variant != plan.variant) {
    refuse("that network is for {}", info(plan.engine.network->variant).id);
  }
  const std::string header = headerOf(plan);
  if (!exists(plan.output)) replaceFile(plan.output, header);
  GameFileSummary done = readGameFile(plan.output);
  if (done.header != header) {
    refuse("{} was begun as \"{}\", and this run is \"{}\": choose another file",
           plan.output.string(), trim(done.header), trim(header));
  }
  resize_file(plan.output, done.wholeBytes);
  std::ofstream file = openForAppending(plan.output);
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
