#include "toothless/study/review/review.hpp"

#include "support/helpers.hpp"
#include "toothless/game/pgn/replay.hpp"
#include "toothless/study/choices.hpp"
#include "toothless/study/review/annotation.hpp"

namespace toothless::study {
namespace {

const ReviewPlan kQuick{.nodes = 3000};

TEST(Review, FindsABlunderAndTheBetterMove) {
  const Review found = review(gameAfter(Variant::Chess, "", "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7"), kQuick);
  ASSERT_EQ(found.moves.size(), 7);
  EXPECT_EQ(found.moves[5].judgement, Judgement::Blunder);
  EXPECT_EQ(found.moves[5].actual.mateIn, 1);
  EXPECT_THAT(found.moves[5].better.at(0).san, testing::AnyOf("g6", "Qe7", "Qf6", "Nh6"));
  EXPECT_EQ(found.moves[6].judgement, Judgement::Sound);
}

TEST(Review, JudgesAFeintMoveOnlyByWhatItsPlayerKnew) {
  const Game game = feintGame("e4 e5 Nf3 Nc6 Bb5 Nf6 Nc3 Bc5 d3 d6");
  Random random(5);
  const Review first = review(game, kQuick);
  const Review second = review(withMarksRedrawn(game, Black, random).value(), kQuick);
  std::array<int, 2> differences{};
  for (int ply = 0; ply < game.ply(); ++ply)
    differences.at(ply % 2) +=
        first.moves[ply].actual.centipawns != second.moves[ply].actual.centipawns;
  EXPECT_EQ(differences[White], 0);
  EXPECT_GT(differences[Black], 0);
}

TEST(Review, SaysHowABetterAttemptWouldGoOnlyIfTheRecordKnows) {
  const Game game = feintGame("e4 e5 Qh5 a6 Qg5 a5");
  EXPECT_EQ(review(game, kQuick).moves.back().better.at(0).san, "Qxg5:mm");
  EXPECT_EQ(review(gameOf(game.view(Viewer::Black)), kQuick).moves.back().better.at(0).san, "Qxg5");
}

TEST(Review, DoesNotUseWhatTheEndOfAGameRevealed) {
  Game game = feintGame("e4 e5 Nf3 Nc6 Bb5");
  const Review ongoing = review(game, kQuick);
  game.resign(Black);
  const Review decided = review(game, kQuick);
  EXPECT_EQ(decided.moves.back().actual.centipawns, ongoing.moves.back().actual.centipawns);
  EXPECT_EQ(decided.odds[0].counted, ongoing.odds[0].counted);
}

TEST(Review, TellsBluffsFromThreatsAndWhetherTheyWereBelieved) {
  const auto threatAt = [](const char* moves, int ply) {
    const auto threat = threatMadeBy(feintGame(moves), ply);
    return threat ? describe(*threat) : "none";
  };
  EXPECT_EQ(threatAt("e4 Nf6 e5", 1),
            "A bluff: the unmarked knight on f6 attacks the pawn on e4. White believed it.");
  EXPECT_EQ(threatAt("e4 Nf6 d3", 1),
            "A bluff: the unmarked knight on f6 attacks the pawn on e4. White believed it.");
  EXPECT_EQ(threatAt("e4 d5 a3", 1),
            "A real threat: the marked pawn on d5 attacks the pawn on e4. White ignored it.");
  EXPECT_EQ(threatAt("e4 d5 a3 a6", 3), "none");
}

TEST(Review, FollowsTheOddsUntilAPieceIsRevealed) {
  const Review found = review(feintGame("e4 d5 exd5 e6 a3"), kQuick);
  const auto historyOf = [&](const char* square) {
    return *std::ranges::find(found.odds, *parseSquare(square),
                              [](const OddsHistory& history) { return history.piece.origin; });
  };
  EXPECT_EQ(historyOf("d7").counted.size(), 3);
  const std::vector<double> neighbour = historyOf("c7").counted;
  ASSERT_EQ(neighbour.size(), 5);
  EXPECT_LT(neighbour[3], neighbour[2]);
}

TEST(Review, StopsWhenAsked) {
  const std::stop_source stop;
  const ReviewPlan plan{3000, stop.get_token(), [&](int done, int /*total*/) {
                          if (done == 2) stop.request_stop();
                        }};
  EXPECT_EQ(review(gameAfter(Variant::Feeble, "", "a3 f4 b3 e4"), plan).moves.size(), 2);
}

class ReviewOfAnyGame : public EachVariant {};
INSTANTIATE_TEST_SUITE_P(, ReviewOfAnyGame, testing::ValuesIn(kVariants));

TEST_P(ReviewOfAnyGame, ReplaysKeepsTheAuthorsNotesAndAddsNothingTheSecondTime) {
  for (const Viewer viewer : {Viewer::Referee, Viewer::White, Viewer::Spectator}) {
    Random random(static_cast<int>(viewer));
    Game game = randomStart(GetParam(), random);
    while (game.ply() < 40 && !game.outcome().isOver())
      game.play(randomMove(game.view(Viewer::Referee), random));
    pgn::Record record = pgn::recordOf(game.view(viewer));
    record.moves.plies[0].comment = "Mine";
    const Review found = review(pgn::replay(record), {.nodes = 300});
    annotate(record, found);
    const std::string once = toText(record);
    annotate(record, found);
    EXPECT_EQ(toText(record), once);
    EXPECT_EQ(pgn::replay(record).ply(), game.ply());
    EXPECT_THAT(once, testing::ContainsRegex(R"(\{\[%eval [-0-9.]+\] Mine)"));
    EXPECT_THAT(once, HasSubstr(" was better."));
  }
}

}  // namespace
}  // namespace toothless::study
