#include "toothless/lab/training/self_play.hpp"

#include "toothless/core/error.hpp"
#include "toothless/core/files.hpp"
#include "toothless/core/text.hpp"
#include "toothless/engine/feint/belief.hpp"
#include "toothless/engine/search/deepening.hpp"
#include "toothless/game/timeline.hpp"
#include "toothless/lab/in_order.hpp"
#include "toothless/lab/match/adjudicator.hpp"
#include "toothless/rules/feint/marking.hpp"

namespace toothless::lab {
namespace {

/// Most games are as the engine would mark them. The rest teach a network other markings, open
/// statuses, and chess.
feint::Position feintStart(bool isHidden, Random& random) {
  constexpr Bitboard kAll = ~Bitboard{0};
  auto start = feint::Position::fromFen(info(Variant::Feint).startFen);
  const int kind = isHidden ? 2 + random.below(6) : random.below(8);
  Bitboard marks = kind == 0 ? kAll : 0;
  for (const Color color : kColors) {
    marks |= random.below(4) == 0
                 ? feint::randomMarking(color, random)
                 : engine::drawOwnMarks(start, color, engine::builtInHabits(), random);
  }
  start.settle(kAll, marks);
  std::string fen = start.fen();
  if (kind < 2)
    std::ranges::transform(fen.begin() + fen.rfind(' '), fen.end(), fen.begin() + fen.rfind(' '),
                           [](char letter) { return upperCase(letter); });
  return feint::Position::fromFen(fen);
}

template <GamePosition Position>
class SelfPlayer {
 public:
  explicit SelfPlayer(const SelfPlayPlan& plan) : plan_(plan) { table_.resize(1); }

  TrainingGame operator()(int number) {
    Random random(plan_.seed, number);
    table_.clear();
    searcher_ = std::make_unique<engine::Searcher<Searched>>(table_);
    TrainingGame game;
    timeline_ = {Position::fromFen(info(plan_.variant).startFen), {}};
    Position& position = timeline_.position;
    if constexpr (Position::kHasMarks) {
      position = feintStart(plan_.isHidden, random);
      game.startFen = position.fen();
      observer_.emplace(position);
    }
    const int randomPlies = Position::kHasFacings ? 6 + random.below(14) : 4 + random.below(6);
    // A game whose result is clear teaches little. Some go on, so that a network learns to finish.
    const bool playsOut = random.below(6) == 0;
    Adjudicator adjudicator({}, Position::kHasDraws);

    for (int ply = 0; game.result == Result::Undecided; ++ply) {
      game.result = position.outcome(timeline_.past).result;
      if (game.result != Result::Undecided) break;
      const MoveList legal = legalMoves(position, timeline_.past);
      if (ply < randomPlies) {
        game.moves.push_back({randomMove(legal, random), ScoredMove::kUnscored});
      } else {
        const auto [best, value] = choose(legal, false);
        game.moves.push_back({best, value});
        const int forWhite = position.side() == White ? value : -value;
        if (!playsOut) game.result = adjudicator.after(forWhite, ply);
        if (engine::isDecisive(value)) game.result = winFor(forWhite > 0 ? White : Black);
        if (plan_.isHidden) {
          game.moves.back() = {
              choose(legal, true).move,
              best.to() == targetOf(position.board(), best) ? ScoredMove::kUnscored : value};
        }
      }
      if constexpr (Position::kHasMarks) observer_->watch(position, game.moves.back().move);
      timeline_.play(game.moves.back().move);
    }
    return game;
  }

 private:
  using Searched = engine::Searched<Position>;

  /// A random failed attempt would only throw a piece away.
  Move randomMove(MoveList moves, Random& random) const {
    if constexpr (Position::kHasMarks) {
      const Position& position = timeline_.position;
      const Move any = moves[0];
      moves.removeIf([&](Move move) {
        return !contains(position.marked(), move.from()) &&
               targetOf(position.board(), move) != kNoSquare;
      });
      if (moves.empty()) return any;
    }
    return moves[random.below(moves.size())];
  }

  Searched root(bool isHidden) const {
    Position position = timeline_.position;
    if constexpr (Position::kHasMarks) {
      if (isHidden) position.hide(position.board().pieces(~position.side()));
      return engine::withPublicOdds(position, *observer_, engine::builtInHabits());
    } else {
      return position;
    }
  }

  ScoredMove choose(const MoveList& legal, bool isHidden) {
    const engine::Limits limits{.nodes = plan_.nodes * 10, .softNodes = plan_.nodes};
    engine::Control control(limits, {});
    engine::Assignment assignment{{}, 1, control};
    assignment.moves.reserve(legal.size());
    for (const Move move : legal) assignment.moves.push_back({move});
    table_.age();
    searcher_->start(control, engine::methodFor(plan_.variant, plan_.engine));
    searcher_->setRoot(root(isHidden), timeline_.past);
    const engine::Line line = deepen(*searcher_, assignment).lines[0];
    return {line.moves[0], static_cast<std::int16_t>(line.score.centipawns)};
  }

  const SelfPlayPlan& plan_;
  engine::Table table_;
  std::unique_ptr<engine::Searcher<Searched>> searcher_;
  Timeline<Position> timeline_;
  std::optional<engine::Observer> observer_;
};

std::string headerOf(const SelfPlayPlan& plan) {
  std::string evaluation = "handwritten";
  if (const engine::Network* network = engine::methodFor(plan.variant, plan.engine).network) {
    Key digest = 0;
    for (const char byte :
         network->toBytes() + (info(plan.variant).hasMarks ? engine::builtInHabits().toText() : ""))
      digest = scramble(digest + static_cast<unsigned char>(byte));
    evaluation = fmt::format("{:016x}", digest);
  }
  return gameFileHeader(plan.variant,
                        fmt::format("seed {} nodes {} evaluation {}{}", plan.seed, plan.nodes,
                                    evaluation, plan.isHidden ? " hidden" : ""));
}

}  // namespace

void selfPlay(const SelfPlayPlan& plan, const SelfPlayCallback& onGame) {
  if (plan.engine.network && !plan.engine.network->serves(plan.variant)) {
    refuse("that network is for {}", info(plan.engine.network->variant).id);
  }
  if (plan.isHidden && !info(plan.variant).hasMarks) refuse("only Feint Chess has marks to hide");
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
