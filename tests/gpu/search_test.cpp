#include "support/helpers.hpp"
#include "toothless/engine/eval/evaluator.hpp"
#include "toothless/gpu/batch_searcher.hpp"
#include "toothless/lab/training/model.hpp"
#include "toothless/lab/training/self_play_game.hpp"

namespace toothless::gpu {
namespace {

/// Of the width that plays, with weights at random.
engine::NetworkFile untrained(Variant variant) {
  const lab::Layout layout = lab::layoutOf(variant);
  engine::NetworkFile file = lab::Model(layout, kPlayingUnits, 1).quantised();
  Random random(2);
  for (std::int16_t& weight : file.rows) weight += random.below(41) - 20;
  for (std::int16_t& weight : file.weights) weight += random.below(41) - 20;
  for (std::int32_t& bias : file.outputBias) bias = random.below(9000);
  return file;
}

template <class Position>
Answer answerTo(const Position& root, std::span<const engine::RootMove> moves,
                const PlayerNetwork& network, int nodes) {
  static BatchSearcher<Position> searcher(1);
  searcher.ask(0, root, {}, moves);
  return searcher.answer(network, nodes)[0];
}

template <class Rules>
void expectTheEnginesEvaluations(Variant variant) {
  using Position = engine::Searched<Rules>;
  const engine::Network network(untrained(variant));
  const PlayerNetwork player(network);
  Random random(3);
  int compared = 0;
  for (int number = 0; compared < 300; ++number) {
    lab::SelfPlayGame<Rules> game(variant, {&engine::builtInHabits(), true}, Random(number));
    while (const auto question = game.nextQuestion()) {
      const auto special = std::ranges::find_if(question->moves, [](const engine::RootMove& root) {
        return !root.move.isPlainStep() && !root.move.isTurn();
      });
      const Move move = special != question->moves.end()
                            ? special->move
                            : question->moves[random.below(question->moves.size())].move;
      game.answer({move, 100});
      const Position next = after(question->root, move);
      MoveList noisy;
      next.template generate<MoveKinds::Noisy>(noisy, {});
      if constexpr (Rules::kHasMarks) {
        if (next.revealed() & next.unknown()) continue;
      }
      const bool hasKingsCompany =
          several(next.board().pieces(White)) && several(next.board().pieces(Black));
      if (!noisy.empty() || next.inCheck() || !hasKingsCompany ||
          game.timeline().position.outcome({}).isOver())
        continue;
      const std::array only{engine::RootMove{move}};
      ASSERT_NEAR(answerTo(question->root, only, player, 1).value,
                  -engine::Evaluator<Position>().setRoot(next, &network), 1)
          << question->root.fen() << " " << coordinates(move);
      ++compared;
    }
  }
}

TEST(WarpSearch, EvaluatesAsTheEngineDoes) {
  expectTheEnginesEvaluations<feint::Position>(Variant::Feint);
  expectTheEnginesEvaluations<feeble::Position>(Variant::Feeble);
  expectTheEnginesEvaluations<chess::LosAlamosPosition>(Variant::LosAlamos);
}

/// With a network to which all positions are level.
template <class Position>
Answer searched(Variant variant, const Position& root) {
  engine::NetworkFile file = untrained(variant);
  std::ranges::fill(file.weights, 0);
  file.outputBias = {};
  std::vector<engine::RootMove> moves;
  for (const Move move : legalMoves(root, {})) moves.push_back({move});
  return answerTo(root, moves, PlayerNetwork(engine::Network(file)), 300);
}

TEST(WarpSearch, FindsAMateInTwoAndAWalkToTheThrone) {
  const Answer mate = searched(Variant::LosAlamos,
                               chess::LosAlamosPosition::fromFen("4k1/6/R5/1R4/6/K5 w - - 0 1"));
  EXPECT_EQ(mate.value, engine::winIn(3));
  const Answer walk = searched(Variant::Feeble,
                               feeble::Position::fromFen("k5/6/3K2/6/6/6 w - - 0 1 a6=s,d4=n 0,0"));
  EXPECT_EQ(coordinates(walk.move), "d4d5");
  EXPECT_EQ(walk.value, engine::winIn(3));
}

TEST(WarpSearch, AMateThatAnUnknownPieceMightAnswerIsWorthItsOdds) {
  for (const double marked : {0.25, 0.75}) {
    auto root =
        engine::UncertainPosition::fromFen("6k1/2n2ppp/8/8/8/8/7P/4R1K1 w - - 0 1 M?uuummM");
    root.believe(*parseSquare("c7"), marked);
    const Answer answer = searched(Variant::Feint, root);
    EXPECT_NEAR(engine::scoreOf(answer.value), marked / 2 + (1 - marked), 0.01);
  }
}

}  // namespace
}  // namespace toothless::gpu
