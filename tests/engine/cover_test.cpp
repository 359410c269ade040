#include "toothless/engine/feint/cover.hpp"

#include <cmath>

#include "support/helpers.hpp"
#include "toothless/rules/feint/marking.hpp"

namespace toothless::engine {
namespace {

constexpr Square kKnight = 6;
constexpr Square kQueen = 3;

TEST(FitSum, FindsEachMarksEffectAndSaysWhatIsLeft) {
  Random random(1);
  std::vector<Trial> additive;
  std::vector<Trial> joint;
  for (int i = 0; i < 200; ++i) {
    const Bitboard marking = feint::randomMarking(White, random);
    const bool knight = contains(marking, kKnight);
    const bool queen = contains(marking, kQueen);
    additive.push_back({marking, 7.0 + 40 * knight - 25 * queen});
    joint.push_back({marking, knight == queen ? 30.0 : -30.0});
  }
  const FittedSum fitted = fitSum(additive);
  for (const auto& [marking, value] : additive) EXPECT_NEAR(fitted.sum.under(marking), value, 2);
  EXPECT_LT(fitted.misfit, 1);
  EXPECT_GT(fitSum(joint).misfit, 25);
}

/// By how much Nf3 seems better than e4 to a player under cover, if a marked knight gains by it.
double leadOfKnightMove(double gain, bool isMarked) {
  auto position = feint::Position::fromFen(info(Variant::Feint).startFen);
  const Observer observer(position);
  position.settle(position.board().pieces(White), isMarked ? bit(kKnight) : 0);
  std::array prospects{Prospect{Move::step(kKnight, *parseSquare("f3"))},
                       Prospect{Move::step(*parseSquare("e2"), *parseSquare("e4"))}};
  prospects[0].worth.sum.effects[kKnight] = gain;
  std::array moves{RootMove{prospects[0].move}, RootMove{prospects[1].move}};
  favourCover(moves, prospects, UncertainPosition(position), observer, 1);
  return (isMarked ? gain : 0) + moves[0].bias - moves[1].bias;
}

TEST(Cover, HidesMostOfASmallDifferenceAndLittleOfALargeOne) {
  const auto shown = [](double gain) {
    return (leadOfKnightMove(gain, true) - leadOfKnightMove(gain, false)) / gain;
  };
  EXPECT_NEAR(shown(20), 0.3, 0.1);
  EXPECT_NEAR(shown(-20), 0.3, 0.1);
  EXPECT_GT(shown(400), 0.85);
}

/// How many pairs of markings choose differently, in the positions of a few quiet openings.
int choicesThatTell(const std::string& margins) {
  const std::array<std::vector<const char*>, 3> openings{
      {{"e2e4", "e7e6", "g1f3", "b7b6", "d2d3", "c8b7", "g2g3", "g8e7", "f1g2", "g7g6"},
       {"d2d4", "g8f6", "c2c4", "g7g6", "b1c3", "d7d6", "e2e3", "f8g7", "f1e2", "b8d7"},
       {"c2c4", "c7c5", "b2b3", "b8c6", "g1f3", "e7e6", "e2e3", "d7d6", "f1e2", "g8f6"}}};
  Engine engine({.hashMegabytes = 1, .seed = 1, .margins = margins});
  int differences = 0;
  for (const auto& opening : openings) {
    for (std::size_t plies = 0; plies < opening.size(); ++plies) {
      std::vector<Move> choices;
      for (int marking = 0; marking < 6; ++marking) {
        Game game(Variant::Feint);
        Random random(marking);
        for (const Color color : kColors) {
          game.mark(color, drawOwnMarks(feint::Position::fromFen(info(Variant::Feint).startFen),
                                        color, builtInHabits(), random));
        }
        for (const char* move : std::span(opening).first(plies)) game.play(move);
        const Report report = engine.search(game.view(viewerFor(game.turn())), {.depth = 1}).report;
        choices.push_back(report.strategy[0].move);
        differences += static_cast<int>(
            std::ranges::count_if(choices, [&](Move move) { return move != choices.back(); }));
      }
    }
  }
  return differences;
}

TEST(Cover, MakesTheEnginesChoiceDependLessOnItsMarks) {
  EXPECT_LT(choicesThatTell("disguise=0"), 0.85 * choicesThatTell("disguise=0,cover=0"));
}

}  // namespace
}  // namespace toothless::engine
