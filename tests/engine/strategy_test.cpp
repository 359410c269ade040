#include <cmath>
#include <map>

#include "support/helpers.hpp"
#include "toothless/engine/engine.hpp"
#include "toothless/engine/search/techniques.hpp"

namespace toothless::engine {
namespace {

class EachStrategy : public EachVariant {
 protected:
  Random random_{1};
  const View view_ = randomStart(GetParam(), random_).view(Viewer::White);
};
INSTANTIATE_TEST_SUITE_P(All, EachStrategy, testing::ValuesIn(kVariants));

TEST_P(EachStrategy, IsADistributionOverLegalMovesThatHoldsTheMove) {
  for (const int level : {1, 4, 7, 8}) {
    for (const std::uint64_t nodes : {1, 90, 3000}) {
      Engine engine({.hashMegabytes = 1, .level = level, .seed = 1});
      const auto [move, report] = engine.search(view_, {.nodes = nodes});
      double total = 0;
      for (const Choice& choice : report.strategy) {
        EXPECT_THAT(view_.legal, testing::Contains(choice.move));
        EXPECT_EQ(choice.line.moves.at(0), choice.move);
        EXPECT_GT(choice.chance, 0);
        total += choice.chance;
      }
      EXPECT_NEAR(total, 1, 1e-9);
      EXPECT_EQ(std::ranges::count(report.strategy, move, &Choice::move), 1);
      EXPECT_EQ(report.lines.at(0).moves.at(0), move);
    }
  }
}

TEST_P(EachStrategy, IsWhatTheSeedsPlay) {
  constexpr int kSeeds = 300;
  Engine engine({.hashMegabytes = 1});
  std::map<std::uint16_t, double> shares;
  std::vector<Choice> strategy;
  for (std::uint64_t seed = 0; seed < kSeeds; ++seed) {
    engine.configure({.hashMegabytes = 1, .level = 3, .seed = seed});
    engine.reset();
    const Decision decision = engine.search(view_, {});
    shares[decision.move.bits()] += 1.0 / kSeeds;
    if (seed == 0) strategy = decision.report.strategy;
    ASSERT_EQ(decision.report.strategy[0].chance, strategy[0].chance);
  }
  EXPECT_GT(strategy.size(), 1);
  for (const Choice& choice : strategy)
    EXPECT_NEAR(shares[choice.move.bits()], choice.chance,
                0.01 + 3 * std::sqrt(choice.chance / kSeeds));
}

// The knight on f6 guards the pawn that the rook could take.
const char* const kGuardedPawn = "k7/pp6/5n2/3p4/8/8/PP6/K2R4 w - - 0 1 MMM?MMMMm";

TEST(GivenBeliefs, DecideWhetherAGuardIsFeared) {
  const Game game(Variant::Feint, kGuardedPawn);
  const Square knight = *parseSquare("f6");
  for (const Techniques switched : {Techniques{0}, only(Technique::ChanceNodes)}) {
    Engine engine({.hashMegabytes = 1, .seed = 1, .switched = switched});
    const auto valueAt = [&](double chance) {
      const Limits limits{
          .depth = 4, .searchMoves = {game.parse("Rxd5")}, .beliefs = {{knight, chance}}};
      const Report report = engine.search(game.view(Viewer::White), limits).report;
      EXPECT_EQ(report.beliefs.at(0).marked, chance);
      return report.lines[0].score.winProbability;
    };
    EXPECT_GT(valueAt(0), valueAt(1) + 0.5);
    EXPECT_GT(valueAt(0.1), valueAt(0.9) + 0.3);
  }
}

TEST(GivenBeliefs, InAnalysisMayBeThePublicsAndNeverChangeATrueMark) {
  // The marked pawn takes the queen, even if the public is sure that it cannot.
  const Game game(Variant::Feint, "k7/8/8/3q4/4P3/8/8/K7 w - - 0 1 MMmM");
  const Analysis analysis =
      Engine({.hashMegabytes = 1})
          .analyse(game.view(Viewer::White), {.depth = 4, .beliefs = {{*parseSquare("e4"), 0}}});
  EXPECT_EQ(analysis.strategy.at(0).move, game.parse("exd5"));
  EXPECT_GT(analysis.score.centipawns, -200);
}

TEST(GivenBeliefs, AreRefusedUnlessTheyAreChancesOfSecretEnemyPieces) {
  const auto refusal = [](const Game& game, const char* square, double chance) {
    return refusalOf([&] {
      Engine({.hashMegabytes = 1})
          .search(game.view(Viewer::White),
                  {.depth = 1, .beliefs = {{*parseSquare(square), chance}}});
    });
  };
  for (const char* square : {"e4", "e8", "d1"})
    EXPECT_THAT(refusal(feintGame(), square, 0.5), HasSubstr("holds no secret enemy piece"));
  for (const double chance : {-0.1, 1.1, std::nan("")})
    EXPECT_THAT(refusal(feintGame(), "d8", chance), HasSubstr("from 0 to 1"));
  EXPECT_THAT(refusal(Game(Variant::Chess), "d8", 0.5), HasSubstr("only Feint"));
}

}  // namespace
}  // namespace toothless::engine
