#include "toothless/lab/match/match.hpp"

#include <cmath>

#include "support/helpers.hpp"
#include "toothless/core/text.hpp"
#include "toothless/engine/eval/network.hpp"
#include "toothless/engine/feint/marking_table.hpp"
#include "toothless/game/pgn/replay.hpp"
#include "toothless/lab/match/adjudicator.hpp"
#include "toothless/lab/match/chess_reading.hpp"

namespace toothless::lab {
namespace {

const std::string kOurEngine = "'" TOOTHLESS_EXECUTABLE "' uci";

/// A UCI engine in the shell, which answers `go` by running `onGo`.
std::string scripted(std::string_view onGo) {
  return fmt::format(
      "while read word rest; do case $word in uci) echo uciok;; isready) echo readyok;; go) {};; "
      "esac; done",
      onGo);
}

struct Played {
  Tally tally;
  std::vector<MatchGame> games;
};

MatchPlan planOf(Variant variant, const std::string& first, const std::string& second,
                 MoveLimits limits = {.nodes = 1500}) {
  return {variant,
          {{{first, "", {}, limits}, {second, "", {}, limits}}},
          randomOpenings(variant, 2, 2, 1),
          2,
          2};
}

Played play(const MatchPlan& plan) {
  Played played;
  played.tally = playMatch(plan, [&](const GamePair& pair, const MatchScore& /*score*/) {
                   played.games.insert(played.games.end(), pair.games.begin(), pair.games.end());
                 }).first;
  return played;
}

TEST(SimulatingReader, ReadsTheEngineBetterThanItDoesWithNoSamples) {
  // Both readers watch the same games.
  std::array<double, 2> losses{};
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    const MoveLimits limits{.nodes = 200};
    const std::array readers{
        Player::start({"reader", "", {{"Samples", "0"}}, limits}, Variant::Feint, {}),
        Player::start({"reader", "", {{"Samples", "24"}}, limits}, Variant::Feint, {})};
    engine::Engine enemy({.hashMegabytes = 1, .seed = seed});
    Random random(seed);
    Game game = randomStart(Variant::Feint, random);
    while (game.ply() < 16 && !game.outcome().isOver()) {
      const View view = game.view(Viewer::White);
      std::string move;
      for (const int i : {0, 1}) {
        const MoveReply reply = readers[i]->chooseMove(view, {});
        losses[i] += judgeBeliefs(reply.beliefs, view, game.view(Viewer::Referee)).believed;
        move = reply.move;
      }
      game.play(move);
      if (!game.outcome().isOver())
        game.play(enemy.search(game.view(Viewer::Black), {.nodes = 200}).move);
    }
  }
  EXPECT_LT(losses[1], losses[0]);
  EXPECT_THAT(refusalOf([] { play(planOf(Variant::Feint, "reader", "random", {.depth = 1})); }),
              HasSubstr("--nodes"));
}

TEST(Match, DealsOtherRandomMarksForEachPair) {
  MatchPlan plan = planOf(Variant::Feint, kOurEngine, "random", {.nodes = 50});
  plan.players[0].options = {{"Seed", "1"}, {"Skill Level", "5"}};
  plan.players[0].marksAtRandom = true;
  plan.pairs = 6;
  plan.decidingLead = 400;
  int unmarkedQueens = 0;
  for (const MatchGame& game : play(plan).games)
    unmarkedQueens += !contains(engine::asWhites(game.color, *game.marking), *parseSquare("d1"));
  EXPECT_GT(unmarkedQueens, 0);
}

TEST(Rematches, TheSecondKeepsItsMarkingThroughARunAndTheFirstIsToldIt) {
  const ScratchFolder folder;
  MatchPlan plan =
      planOf(Variant::Feint, fmt::format("tee '{}' | {}", folder / "heard", kOurEngine), "random",
             {.nodes = 50});
  plan.pairsInRun = 2;
  plan.concurrency = 1;
  plan.players[0].marking = feint::parseMarking("a1,c1,d1,h1,b2,d2,e2,g2");
  const std::vector<MatchGame> games = play(plan).games;
  ASSERT_EQ(games.size(), 4);
  const auto secondsMarking = [&](int game) {
    const Color color = ~games[game].color;
    return engine::parseEitherSidesMarking(
        *games[game].record.tag(color == White ? "WhiteMarks" : "BlackMarks"));
  };
  EXPECT_EQ(games[0].record.tag("Round"), "3");
  EXPECT_EQ(games[1].record.tag("BlackMarks"), "b7,d7,e7,g7,a8,c8,d8,h8");
  EXPECT_EQ(secondsMarking(0), secondsMarking(1));
  EXPECT_NE(secondsMarking(1), secondsMarking(2));
  EXPECT_THAT(readFile(folder / "heard"),
              HasSubstr(fmt::format("Markings value {0} {0} {0}\n",
                                    feint::markingText(secondsMarking(0)))));
  plan.variant = Variant::Chess;
  EXPECT_THAT(refusalOf([&] { play(plan); }), HasSubstr("need Feint Chess"));
}

class EachMatch : public EachVariant {};

TEST_P(EachMatch, PlaysEachOpeningFromBothSidesAndRecordsIt) {
  auto [tally, games] = play(planOf(GetParam(), kOurEngine, "random"));
  EXPECT_EQ(tally.wins(), 4);
  ASSERT_EQ(games.size(), 4);
  const auto opening = [](const MatchGame& game) {
    return game.record.moves.plies[0].san + game.record.moves.plies[1].san;
  };
  EXPECT_EQ(opening(games[0]), opening(games[1]));
  EXPECT_NE(opening(games[0]), opening(games[2]));
  EXPECT_EQ(games[0].record.tag("White"), games[1].record.tag("Black"));
  for (MatchGame& game : games) {
    EXPECT_EQ(game.fault, "");
    EXPECT_EQ(pgn::replay(game.record).outcome(), game.outcome);
  }
}

INSTANTIATE_TEST_SUITE_P(All, EachMatch, testing::ValuesIn(kVariants));

TEST(Match, ACrashAHangOrAnIllegalMoveForfeitsOnlyThatGame) {
  for (const auto& [onGo, fault] : std::initializer_list<std::pair<const char*, const char*>>{
           {"exit 1", "stopped running"},
           {"sleep 60", "did not answer in time"},
           {"yes noise", "did not answer in time"},
           {"echo bestmove a1h8", "played the illegal move \"a1h8\""},
       }) {
    MatchPlan plan = planOf(Variant::Chess, scripted(onGo), "random");
    plan.patience = Milliseconds(std::string_view(fault).starts_with("did not") ? 200 : 20'000);
    const auto [tally, games] = play(plan);
    EXPECT_EQ(tally.losses(), 4);
    for (const MatchGame& game : games) EXPECT_THAT(game.fault, HasSubstr(fault));
  }
}

std::unique_ptr<Player> playerThat(std::string_view onGo, Milliseconds patience) {
  return Player::start({scripted(onGo)}, Variant::Chess, patience);
}

TEST(Match, AnEngineThatSendsInfoHasNotHung) {
  const View view = Game(Variant::Chess).view(Viewer::White);
  const auto player =
      playerThat("for i in $(seq 30); do echo info nodes $i; sleep 0.1; done; echo bestmove e2e4",
                 Milliseconds(2500));
  EXPECT_EQ(player->chooseMove(view, {{{.depth = 30}, {.depth = 30}}}).move, "e2e4");
}

TEST(Match, AnEngineThatSendsInfoForEverCannotStallIt) {
  const View view = Game(Variant::Chess).view(Viewer::White);
  const auto player = playerThat("yes info", Milliseconds(10));
  EXPECT_THROW(player->chooseMove(view, {{{.depth = 30}, {.depth = 30}}}), EngineTimeout);
}

TEST(Match, AnEvalFileForAnotherVariantIsRefused) {
  const ScratchFolder folder;
  MatchPlan plan = planOf(Variant::LosAlamos, kOurEngine, "random");
  plan.players[0].options = {
      {"EvalFile", folder.write("net", engine::builtInNetwork(Variant::Feeble)->file.toBytes())}};
  EXPECT_THAT(refusalOf([&] { play(plan); }), HasSubstr("a network for feeble, not for losalamos"));
  plan.variant = Variant::Feeble;
  plan.openings = {{}};
  plan.pairs = 1;
  EXPECT_EQ(play(plan).tally.wins(), 2);
}

TEST(Match, IdenticalPairsAreScoredOnceAndColoursAreScoredApart) {
  MatchPlan plan = planOf(Variant::Chess, kOurEngine, kOurEngine);
  const Opening whiteMates{"7k/8/6K1/8/8/8/8/R7 w - - 0 1"};
  plan.openings = {
      whiteMates, whiteMates, {"", {"f2f3", "e7e5", "g2g4"}}, {"7k/8/6K1/8/8/8/8/1R6 w - - 0 1"}};
  plan.pairs = 6;
  std::vector<bool> repeats;
  const MatchScore score = playMatch(plan, [&](const GamePair& pair, const MatchScore& /*score*/) {
    repeats.push_back(pair.isRepeat);
  });
  EXPECT_THAT(repeats, ElementsAre(false, true, false, false, true, true));
  EXPECT_EQ(score.first.games(), 6);
  EXPECT_EQ(score.first.wins(), 3);
  EXPECT_EQ(score.repeatedPairs, 3);
  EXPECT_EQ(score.mirroredPairs, 3);
  EXPECT_EQ(score.white.wins(), 4);
  EXPECT_EQ(score.white.losses(), 2);
}

TEST(Match, PlaysOnFromALineThatPassedADrawOrHoldsANullMove) {
  MatchPlan plan = planOf(Variant::Feint, kOurEngine, kOurEngine, {.nodes = 50});
  plan.players[1].visibility = Visibility::Chess;
  plan.decidingLead = 50;
  plan.openings = {
      {"",
       {"g1f3", "g8f6", "f3g1", "f6g8", "g1f3", "g8f6", "f3g1", "f6g8", "e2e4", "0000", "d2d4"}}};
  plan.pairs = 1;
  for (const MatchGame& game : play(plan).games) {
    EXPECT_EQ(game.fault, "");
    ASSERT_GT(game.record.moves.plies.size(), 11);
    EXPECT_EQ(game.record.moves.plies[10].san, "d4");
  }
}

TEST(Match, ASilentEngineLosesOnTime) {
  const auto [tally, games] =
      play(planOf(Variant::Chess, scripted("true"), "random", {.clock = Milliseconds(300)}));
  EXPECT_EQ(tally.losses(), 4);
  EXPECT_EQ(games.at(0).outcome.reason, Reason::Timeout);
}

TEST(Match, AnEngineThatCannotPlayIsRefusedBeforeAnyGame) {
  EXPECT_THAT(refusalOf([] { play(planOf(Variant::Chess, "exit", "random")); }),
              HasSubstr("no working UCI engine"));
  EXPECT_THAT(refusalOf([] { play(planOf(Variant::Feeble, scripted("true"), "random")); }),
              HasSubstr("does not offer feeble"));
  MatchPlan plan = planOf(Variant::Chess, kOurEngine, "random");
  plan.players[0].options = {{"Hash", "lots"}};
  EXPECT_THAT(refusalOf([&] { play(plan); }), HasSubstr("Hash is a number"));
}

TEST(Match, AFeintEngineIsToldOnlyItsOwnMarks) {
  const ScratchFolder folder;
  MatchPlan plan =
      planOf(Variant::Feint, fmt::format("tee '{}' | {}", folder / "heard", kOurEngine), "random");
  plan.pairs = plan.concurrency = 1;
  play(plan);
  const std::string heard = readFile(folder / "heard");
  int positions = 0;
  for (const std::string_view line : split(heard, "\n")) {
    if (!line.starts_with("position")) continue;
    const std::string_view statuses = split(line).at(8);
    EXPECT_TRUE(statuses.starts_with("????M???????????") || statuses.ends_with("????????????M???"))
        << line;
    ++positions;
  }
  EXPECT_GT(positions, 8);
}

TEST(Match, AChessEngineCanPlayFeintAndAnotherCanBeShownAll) {
  const ScratchFolder folder;
  MatchPlan plan = planOf(Variant::Feint,
                          fmt::format("tee '{}' | {}", folder / "heard", kOurEngine), kOurEngine);
  plan.players[0].visibility = Visibility::BothMarkings;
  plan.players[1].visibility = Visibility::Chess;
  plan.concurrency = 1;
  for (const MatchGame& game : play(plan).games) EXPECT_EQ(game.fault, "");
  const std::string heard = readFile(folder / "heard");
  int positions = 0;
  for (const std::string_view line : split(heard, "\n")) {
    if (line.find(" moves ") == std::string_view::npos) continue;
    EXPECT_THAT(line, Not(HasSubstr("?")));
    ++positions;
  }
  EXPECT_GT(positions, 8);
  plan.variant = Variant::Chess;
  EXPECT_THAT(refusalOf([&] { play(plan); }), HasSubstr("only in Feint Chess"));
}

TEST(ChessReading, StartsAgainAfterAFailedAttemptAndThrowsNothingAway) {
  const View view = feintGame("e4 d5 exd5 e5 f4").view(Viewer::Black);
  EXPECT_EQ(positionAsChess(view),
            "fen rnbqkbnr/ppp1pppp/8/3p4/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2 moves e7e5 f2f4");
  EXPECT_THAT(movesForChessEngine(view), Not(testing::Contains("e5f4")));
  EXPECT_EQ(movesForChessEngine(view).size(), view.legal.size() - 1);
  const Game forced(Variant::Feint, "1rn4k/2P5/8/8/8/8/2q5/K7 w - - 0 1 MMMuMM");
  EXPECT_THAT(movesForChessEngine(forced.view(Viewer::White)), ElementsAre("c7b8q"));
  Random random(1);
  const Bitboard marks = marksForChessEngine(Black, random);
  EXPECT_TRUE(contains(marks, *parseSquare("d8")));
  EXPECT_EQ(count(marks & feint::homePawns(Black)), 4);
}

TEST(Match, AdjudicationNeedsBothEnginesToAgree) {
  MatchPlan plan = planOf(Variant::LosAlamos, kOurEngine, "random");
  plan.decidingLead = 100;
  for (const MatchGame& game : play(plan).games) EXPECT_EQ(game.outcome.reason, Reason::Checkmate);
  plan.decidingLead = 400;
  plan.players[0].limits = {.nodes = 3000};
  plan.players[1] = {kOurEngine, "", {{"Skill Level", "1"}}, {.nodes = 1}};
  const auto [tally, games] = play(plan);
  EXPECT_EQ(tally.wins(), 4);
  EXPECT_TRUE(std::ranges::any_of(games, [](const MatchGame& game) {
    return game.record.tag("Termination") == "adjudication";
  }));

  Adjudicator adjudicator({.lead = 500, .leadPlies = 2, .levelPlies = 2, .leastPlies = 6}, true);
  std::vector<Result> results;
  for (const int value : {600, -600, 600, 0, 0, 600, 600, 0, 0}) {
    results.push_back(adjudicator.after(value, static_cast<int>(results.size())));
  }
  EXPECT_EQ(std::ranges::count(results, Result::Undecided), 7);
  EXPECT_EQ(results[6], Result::WhiteWins);
  EXPECT_EQ(results[8], Result::Draw);
}

TEST(FeintTally, ScoresBeliefsAgainstTheCountingOdds) {
  const Game game(Variant::Feint, "k7/pp6/8/8/8/8/8/K7 w - - 0 1 MmuM");
  const BeliefLoss loss = judgeBeliefs({{*parseSquare("a7"), 0.8}}, game.view(Viewer::White),
                                       game.view(Viewer::Referee));
  EXPECT_NEAR(loss.believed, -std::log(0.8 * 0.5), 1e-9);
  EXPECT_NEAR(loss.counted, -std::log(0.5 * 0.5), 1e-9);

  FeintTally tally;
  tally.addLoss({3, 4, 5});
  tally.addLoss({1, 4, 5});
  EXPECT_DOUBLE_EQ(tally.saving().value, 0.5);
  EXPECT_NEAR(tally.saving().high, 0.5 + 1.96 * std::sqrt(2) / 8, 1e-4);
  tally.addMarking(White, feint::parseMarking(kWhiteMarks));
  tally.addMarking(Black, feint::parseMarking(kBlackMarks));
  tally.addMarking(Black, 0);
  EXPECT_DOUBLE_EQ(tally.commonestMarking(), 2.0 / 3);
}

TEST(Match, AnSprtStopsItEarly) {
  MatchPlan plan = planOf(Variant::LosAlamos, kOurEngine, "random");
  plan.pairs = 200;
  plan.sprt = {0, 100};
  const Tally tally = play(plan).tally;
  EXPECT_LT(tally.games(), 40);
  EXPECT_GT(tally.logLikelihoodRatio(*plan.sprt), plan.sprt->bound());
}

TEST(Statistics, MatchAWorkedExample) {
  Tally tally;
  for (int i = 0; i < 100; ++i) tally.addPair(2, i % 2 == 0 ? 2 : 0);
  EXPECT_DOUBLE_EQ(tally.score().value, 0.75);
  EXPECT_NEAR(tally.elo().value, 190.85, 0.01);
  // Pairs score 0.5 or 1, so the mean's deviation is 0.25 / sqrt(100).
  EXPECT_NEAR(tally.score().high, 0.75 + 1.96 * 0.025, 0.001);
  EXPECT_NEAR(tally.logLikelihoodRatio({0, 10}), 0.014387 * (1.5 - 1.014387) / (2 * 0.025 * 0.025),
              0.15);
  EXPECT_NEAR(Sprt().bound(), 2.944, 0.001);
}

}  // namespace
}  // namespace toothless::lab
