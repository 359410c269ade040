#include <set>

#include "support/helpers.hpp"
#include "support/json.hpp"
#include "toothless/lab/mining/chase.hpp"
#include "toothless/lab/mining/explorer.hpp"
#include "toothless/lab/mining/miner.hpp"
#include "toothless/lab/mining/prover.hpp"
#include "toothless/lab/mining/survey.hpp"
#include "toothless/rules/feint/marking.hpp"

namespace toothless::lab {
namespace {

std::optional<study::Puzzle> puzzleIn(Variant variant, const std::string& fen,
                                      Reveals reveals = Reveals::AsPlayed) {
  return Miner({2000, 8000, 20'000}).puzzleAt(variant, fen, reveals);
}

TEST(Mining, TakesAMateOnlyIfNoMarkingParriesIt) {
  const std::string board = "2r3k1/5ppp/8/8/8/8/5PPP/4R1K1 w - - 0 1 ";
  const auto puzzle = puzzleIn(Variant::Feint, board + "UMmmmmmmuM");
  ASSERT_TRUE(puzzle);
  EXPECT_THAT(puzzle->solution, ElementsAre("e1e8"));
  EXPECT_THAT(puzzle->themes,
              ElementsAre("checkmate", "hollow-guard", "marks-matter", "unmarked-check"));
  EXPECT_FALSE(puzzleIn(Variant::Feint, board + "uMmmmmmmuM"));
}

TEST(Mining, TakesAGainOnlyIfNoMarkingPunishesIt) {
  const std::string board = "6k1/5pp1/5n1p/3r4/8/1Q6/5PPP/r4NK1 w - - 0 1 ";
  EXPECT_TRUE(puzzleIn(Variant::Feint, board + "MMMUMMMMMMMMM"));
  EXPECT_FALSE(puzzleIn(Variant::Feint, board + "MMMuMMMMMMMMM"));
}

TEST(Mining, RevealsOnlyTheStatusesThatAPuzzleNeeds) {
  const std::string mate = "2r3k1/5ppp/8/8/8/8/5PPP/4R1K1 w - - 0 1 ";
  EXPECT_EQ(puzzleIn(Variant::Feint, mate + "uMmummmmuM", Reveals::AsNeeded).value().fen,
            mate + "UMmummmmuM");
  const std::string gain = "6k1/5pp1/5n1p/3r4/8/1Q6/5PPP/r4NK1 w - - 0 1 ";
  EXPECT_EQ(puzzleIn(Variant::Feint, gain + "MMMuMMMMMMMMM", Reveals::AsNeeded).value().fen,
            gain + "MMMUMMMMMMMMM");
}

TEST(Mining, RefusesAPositionWithTwoAnswers) {
  const std::string board = "6k1/5ppp/8/8/8/8/5PPP/";
  EXPECT_THAT(puzzleIn(Variant::Feint, board + "4R1K1 w - - 0 1 MUUUMMMMM").value().themes,
              ElementsAre("checkmate"));
  EXPECT_FALSE(puzzleIn(Variant::Feint, board + "3RR1K1 w - - 0 1 MMMMMMMMMM"));
  EXPECT_FALSE(puzzleIn(Variant::Feeble, "1RkR2/6/6/6/6/K5 w - - 0 1 c6=n"));
}

TEST(ShippedPuzzles, AreManyDistinctGradedAndTagged) {
  for (const Variant variant : {Variant::Feint, Variant::Feeble}) {
    std::set<std::string> ids;
    std::set<int> grades;
    for (const study::Puzzle& puzzle : study::shippedPuzzles()) {
      if (puzzle.variant != variant) continue;
      EXPECT_TRUE(ids.insert(puzzle.id()).second) << puzzle.fen;
      EXPECT_FALSE(puzzle.themes.empty()) << puzzle.fen;
      grades.insert(puzzle.difficulty);
    }
    EXPECT_GE(ids.size(), 200);
    EXPECT_THAT(grades, ElementsAre(1, 2, 3, 4, 5));
  }
}

TEST(ShippedPuzzles, OftenTurnOnTheMarks) {
  const auto marksMatter = [](const study::Puzzle& puzzle) {
    return std::ranges::count(puzzle.themes, "marks-matter") > 0;
  };
  EXPECT_GE(std::ranges::count_if(study::shippedPuzzles(), marksMatter), 150);
}

TEST(ShippedPuzzles, PlayOutAlikeUnderOtherMarkings) {
  Random random(1);
  for (const study::Puzzle& puzzle : study::shippedPuzzles()) {
    const Game truth(puzzle.variant, puzzle.fen);
    for (int trial = 0; trial < (info(puzzle.variant).hasMarks ? 8 : 1); ++trial) {
      std::string fen = truth.view(viewerFor(truth.turn())).fen;
      for (char& letter : fen)
        letter = letter == '?' ? "mu"[trial < 2 ? trial : random.below(2)] : letter;
      Game game(puzzle.variant, fen);
      for (const std::string& move : puzzle.solution) game.play(move);
      ASSERT_EQ(game.outcome().result, puzzle.wins ? winFor(truth.turn()) : Result::Undecided)
          << fen;
    }
  }
}

TEST(ShippedPuzzles, WinByOneMoveAloneAtEachOfTheLastTwoSteps) {
  int checked = 0;
  for (const study::Puzzle& puzzle : study::shippedPuzzles()) {
    Game game(puzzle.variant, puzzle.fen);
    for (const std::string& move : puzzle.solution) {
      const int left = puzzle.solverMoves() - game.ply() / 2;
      if (puzzle.wins && game.ply() % 2 == 0 && left <= 2) {
        ASSERT_THAT(winningMoves(game.view(viewerFor(game.turn())), left),
                    ElementsAre(game.parse(move)))
            << puzzle.fen;
        ++checked;
      }
      game.play(move);
    }
  }
  EXPECT_GT(checked, 200);
}

// The chasing lesson quotes these.
TEST(Chase, AKingCatchesRooksAndKingsThatRunStraightButSeldomQueens) {
  const auto counts = [](PieceType quarry) {
    const auto [fleeing, crossing] = chase(quarry, 6);
    return std::array{fleeing.caught, fleeing.starts, crossing.caught, crossing.starts};
  };
  EXPECT_THAT(counts(Rook), ElementsAre(88, 93, 118, 548));
  EXPECT_THAT(counts(King), ElementsAre(139, 153, 347, 1038));
  EXPECT_THAT(counts(Queen), ElementsAre(12, 171, 37, 915));
}

TEST(Surveys, CountAGameOnce) {
  Survey survey;
  for (const char* moves : {"f3 e5 g4 Qh4", "f3 e5 g4 Qh4", "e4 f6 d4 g5 Qh5", "f3 e5 g4 Qh4"})
    survey.add(gameAfter(Variant::Chess, "", moves));
  EXPECT_EQ(survey.duplicates(), 2);
  EXPECT_THAT(survey.report(), HasSubstr(R"("white":{"games":2,"score":0.5,)"));
}

TEST(Surveys, RecoverTheWorthsBehindMadeUpResults) {
  // An extra pawn wins two games in three, and an extra rook eight in nine: three times the
  // log-odds.
  Survey survey;
  for (const auto& [fen, wins] :
       {std::pair("k5/6/6/6/P5/K5 w - - 0 ", 120), std::pair("k5/6/6/6/6/K1R3 w - - 0 ", 160)}) {
    for (int number = 0; number < 180; ++number) {
      Game game = gameAfter(Variant::LosAlamos, fen + std::to_string(number + 1),
                            "Kb1 Kb6 Kb2 Kb5 Kc2 Ka5 Kd2 Ka6 Ke2 Kb6 Kf2");
      game.resign(number < wins ? Black : White);
      survey.add(game);
    }
  }
  const auto report = Json::parse(survey.report());
  EXPECT_NEAR(report["white"]["score"].number(), 280.0 / 360, 0.001);
  EXPECT_EQ(report["endings"]["resignation"], 360);
  EXPECT_NEAR(report["worths"][1]["pawns"].number(), 3, 0.1);
  EXPECT_THAT(refusalOf([&] { survey.add(Game(Variant::Chess)); }), HasSubstr("not a game of"));
}

TEST(Surveys, SayWhatAMarkAddsToAPiece) {
  // In log-odds, a marked rook is worth three marked pawns, and an unmarked one is worth one.
  Survey survey;
  for (const auto& [board, statuses, wins] :
       {std::tuple("k7/8/8/8/8/8/P7/K7", "MmM", 120), std::tuple("k7/8/8/8/8/8/8/K6R", "MMm", 160),
        std::tuple("k7/8/8/8/8/8/8/K6R", "MMu", 120)}) {
    for (int number = 0; number < 180; ++number) {
      Game game =
          gameAfter(Variant::Feint, fmt::format("{} w - - 0 {} {}", board, number + 1, statuses),
                    "Kb1 Kb8 Kb2 Kb7 Kc2 Ka7 Kd2 Ka6 Ke2 Kb6 Kf2");
      game.resign(number < wins ? Black : White);
      survey.add(game);
    }
  }
  const Json marks = Json::parse(survey.report())["markWorths"];
  ASSERT_EQ(marks.size(), 1);
  EXPECT_EQ(marks[0]["piece"], "rook");
  EXPECT_NEAR(marks[0]["pawns"].number(), 2, 0.1);
}

Game wonBy(Color winner, const char* moves, const char* whiteMarks = "a1,b1,d1,f1,a2,b2,d2,e2") {
  Game game(Variant::Feint);
  game.mark(White, feint::parseMarking(whiteMarks));
  game.mark(Black, feint::parseMarking("a8,c8,d8,f8,a7,b7,c7,d7"));
  replayAll(game, moves);
  game.resign(~winner);
  return game;
}

TEST(Surveys, CountBothSidesMarksByWhitesSquares) {
  Survey survey;
  survey.add(wonBy(White, "e4"));
  const Json shares = Json::parse(survey.report())["markedShares"];
  EXPECT_EQ(shares.fields().size(), 15);
  EXPECT_EQ(shares["d1"], 1);
  EXPECT_EQ(shares["c2"], 0.5);
  EXPECT_EQ(shares["h1"], 0);
}

TEST(Explorers, JoinOrdersOfMovesAndStopWhereGamesAreFew) {
  Explorer explorer;
  explorer.add(wonBy(White, "Nf3 Nf6 e4 e5 Nc3 a6"));
  explorer.add(wonBy(Black, "e4 e5 Nf3 Nf6 Nc3 h6"));
  explorer.add(wonBy(Black, "e4 e5 Nf3 Nf6 Nc3 h6"));
  explorer.add(wonBy(White, "d4 d5"));
  const Json report = Json::parse(explorer.report(2));
  EXPECT_EQ(report["games"], 3);
  ASSERT_EQ(report["positions"].fields().size(), 3);
  const Json met = report["positions"]
                         ["rnbqkb1r/pppp1ppp/5n2/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 3 "
                          "????M????????????????????????M??"];
  EXPECT_EQ(met["results"], Json({1, 0, 1}));
  EXPECT_EQ(met["moves"].dump(), R"({"Nc3":[1,0,1]})");
  EXPECT_EQ(report["models"].dump(), R"([{"moves":"Nf3 Nf6 e4 e5 Nc3 a6","result":"1-0"}])");
  EXPECT_EQ(met["models"][0], 0);
}

TEST(Explorers, TellGamesApartOnlyByWhatWasRevealed) {
  const auto reportWith = [](const char* marks) {
    Explorer explorer;
    explorer.add(wonBy(White, "e4 d5 exd5 Nf6"));
    explorer.add(wonBy(Black, "e4 d5 exd5 Nf6", marks));
    return explorer.report(1);
  };
  const std::string report = reportWith("c1,g1,h1,e2,f2,g2,h2,a2");
  EXPECT_THAT(report, HasSubstr(R"("moves":{"exd5:mm":[1,0,1]})"));
  EXPECT_EQ(report, reportWith("a1,b1,c1,d1,b2,c2,d2,e2"));
  EXPECT_THAT(reportWith("a1,b1,c1,d1,a2,b2,c2,d2"),
              HasSubstr(R"("moves":{"exd5:mm":[1,0,0],"exd5:um":[0,0,1]})"));
}

TEST(Explorers, RefuseAGameFromAnotherStart) {
  Game game = gameAfter(Variant::LosAlamos, "k5/6/6/6/P5/K5 w - - 0 1", "Kb1");
  game.resign(Black);
  EXPECT_THAT(refusalOf([&] { Explorer().add(game); }), HasSubstr("usual start"));
}

}  // namespace
}  // namespace toothless::lab
