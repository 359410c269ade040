#include <set>

#include "support/helpers.hpp"
#include "support/json.hpp"
#include "toothless/lab/match/player.hpp"
#include "toothless/lab/mining/drill_miner.hpp"

namespace toothless::lab {
namespace {

std::vector<Drill> drillsOf(DrillKind kind) {
  std::vector<Drill> drills = shippedDrills();
  std::erase_if(drills, [&](const Drill& drill) { return drill.kind != kind; });
  return drills;
}

double chanceOf(const Drill::Choice& choice, double marked) {
  return std::lerp(choice.ifUnmarked, choice.ifMarked, marked);
}

bool isMarkedIn(const Drill& drill) {
  return *drill.game().view(Viewer::Referee).pieceOn(drill.square)->marked;
}

TEST(Drills, EachAsksOfASecretInAGameOfItsOwn) {
  std::set<std::string> games;
  for (const Drill& drill : shippedDrills()) {
    SCOPED_TRACE(drill.id());
    const Game game = drill.game();
    const View view = game.view(viewerFor(game.turn()));
    ASSERT_FALSE(view.outcome.isOver());
    EXPECT_TRUE(view.hasQuota);
    EXPECT_FALSE(knownStatus(*game.view(Viewer::Spectator).pieceOn(drill.square)));
    const PieceView& piece = *view.pieceOn(drill.square);
    EXPECT_EQ(piece.marked, drill.kind == DrillKind::Bluff ? std::optional(false) : std::nullopt);
    // An attempt's outcome would tell a status.
    for (const Drill::Choice& choice : drill.choices)
      EXPECT_THAT(kindOf(view, game.parse(choice.move)),
                  testing::AnyOf(MoveKind::Quiet, MoveKind::Castle));
    EXPECT_TRUE(games.insert(game.viewAt(Viewer::Referee, 10).fen).second);
  }
}

TEST(Drills, AnswersAreClearAndEvenlySpread) {
  EXPECT_GE(drillsOf(DrillKind::Read).size(), 150U);
  for (const DrillKind kind : {DrillKind::Call, DrillKind::Bluff}) {
    const std::vector<Drill> drills = drillsOf(kind);
    ASSERT_GE(drills.size(), 150U);
    double safe = 0;
    for (const Drill& drill : drills) {
      std::vector<double> chances;
      chances.reserve(drill.choices.size());
      for (const Drill::Choice& choice : drill.choices)
        chances.push_back(chanceOf(choice, drill.belief));
      safe += std::ranges::max(chances) == chances.at(1);
      std::ranges::sort(chances, std::greater());
      // The files round to three places.
      EXPECT_GE(chances[0] - chances[1], kDrillMargin - 0.002) << drill.id();
      if (kind != DrillKind::Call) continue;
      EXPECT_NEAR(chanceOf(drill.choices[0], *drill.breakEven),
                  chanceOf(drill.choices[1], *drill.breakEven), 0.002);
      EXPECT_GT(drill.choices[0].ifUnmarked, drill.choices[1].ifUnmarked) << drill.id();
    }
    EXPECT_NEAR(safe / drills.size(), 0.5, 0.1) << nameOf(kind);
  }
}

// Scored by the true marks, which the miner never looks at.
TEST(Drills, FollowingTheOddsBeatsAlwaysCallingAndAlwaysGivingWay) {
  const std::vector<Drill> drills = drillsOf(DrillKind::Call);
  double byOdds = 0;
  std::array<double, 2> byHabit{};
  for (const Drill& drill : drills) {
    const double truth = isMarkedIn(drill);
    byOdds += chanceOf(drill.choices[drill.belief < *drill.breakEven ? 0 : 1], truth);
    for (const int habit : {0, 1}) byHabit[habit] += chanceOf(drill.choices[habit], truth);
  }
  for (const double score : byHabit) EXPECT_GT((byOdds - score) / drills.size(), 0.02);
}

TEST(Drills, TheEnginesReadingScoresAboveTheCountingOdds) {
  double byReading = 0;
  double byCounting = 0;
  for (const Drill& drill : drillsOf(DrillKind::Read)) {
    const double counted = *drill.game().view(Viewer::Spectator).pieceOn(drill.square)->odds;
    byReading += std::pow(drill.belief - isMarkedIn(drill), 2);
    byCounting += std::pow(counted - isMarkedIn(drill), 2);
  }
  EXPECT_LT(byReading, 0.8 * byCounting);
}

TEST(Drills, AreFoundAndRenewedAlikeWhateverTheSolverCannotSee) {
  Random random(1);
  for (const DrillKind kind : kDrillKinds) {
    int renewed = 0;
    for (const Drill& drill : drillsOf(kind)) {
      DrillMiner miner({.nodes = 300});
      if (!miner.renew(drill)) continue;
      const Json kept = Json::parse(miner.found(kind).at(0));
      EXPECT_EQ(kept["id"], drill.id());
      EXPECT_FALSE(miner.mine(drill.game())) << "a game gives one drill";

      const Game game = drill.game();
      const auto other = withMarksRedrawn(game, ~game.turn(), random);
      if (!other) continue;
      Drill twin = drill;
      twin.fen = other->viewAt(Viewer::Referee, 0).fen;
      DrillMiner second({.nodes = 300});
      ASSERT_TRUE(second.renew(twin));
      EXPECT_EQ(Json::parse(second.found(kind).at(0))["card"], kept["card"]);
      if (++renewed == 2) break;
    }
    EXPECT_EQ(renewed, 2) << nameOf(kind);
  }
}

TEST(Drills, EachKindIsFoundInWholeGames) {
  DrillMiner miner({.nodes = 600, .each = 1});
  const auto isFull = [&](DrillKind kind) { return miner.isFull(kind); };
  for (const Drill& drill : drillsOf(DrillKind::Bluff)) {
    Game game = drill.game();
    game.replay(drill.choices[1].move);
    miner.mine(game);
    if (std::ranges::all_of(kDrillKinds, isFull)) break;
  }
  for (const DrillKind kind : kDrillKinds) {
    ASSERT_THAT(miner.found(kind), testing::SizeIs(1)) << nameOf(kind);
    EXPECT_EQ(parseDrills(miner.found(kind)[0]).at(0).kind, kind);
  }
}

TEST(Drills, AnIdDependsOnTheGameAlone) {
  const Drill drill{DrillKind::Read, "fen", {"e2e4", "e7e5"}};
  EXPECT_EQ(drill.id(), "read-7b53aab9");
}

TEST(ScriptedCaller, FollowsItsRuleWhereThereIsAThreat) {
  const auto moveBy = [](const char* rule, const Game& game) {
    const PlayerSpec spec{
        .command = "caller", .options = {{"Rule", rule}}, .limits = {.nodes = 500}};
    const auto player = Player::start(spec, Variant::Feint, {});
    player->newGame(1);
    return player->chooseMove(game.view(viewerFor(game.turn())), {}).move;
  };
  std::set<bool> called;
  for (const Drill& drill : drillsOf(DrillKind::Call)) {
    const Game game = drill.game();
    const std::string call = moveBy("call", game);
    const std::string retreat = moveBy("give-way", game);
    const std::string byOdds = moveBy("odds", game);
    EXPECT_THAT(byOdds, testing::AnyOf(call, retreat));
    if (call != retreat) called.insert(byOdds == call);
    if (called.size() == 2) break;
  }
  EXPECT_EQ(called.size(), 2U);
  EXPECT_THROW(moveBy("guess", feintGame()), InputError);
}

}  // namespace
}  // namespace toothless::lab
