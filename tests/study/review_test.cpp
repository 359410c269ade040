#include "toothless/study/review/review.hpp"

#include "support/helpers.hpp"
#include "toothless/game/pgn/replay.hpp"
#include "toothless/study/choices.hpp"
#include "toothless/study/review/accuracy.hpp"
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

TEST(Review, SeesAMateInOneWhateverItsEffort) {
  // With an unmarked kingside, White would have little to lose.
  const std::string feintStart =
      "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 mmumMmuummmmuuuuuuummummuuumMmmm";
  for (const std::uint64_t nodes : {100, 1000, 3000}) {
    for (const Game& game : {gameAfter(Variant::Chess, "", "f3 e5 g4 Qh4"),
                             gameAfter(Variant::Feint, feintStart, "f3 e5 g4 Qh4")}) {
      const ReviewedMove move = review(game, {.nodes = nodes}).moves.at(2);
      EXPECT_EQ(move.actual.mateIn, -1) << nodes;
      EXPECT_EQ(move.judgement, Judgement::Blunder) << nodes;
    }
  }
}

TEST(Review, AccuracyFallsWithTheChancesThatASideGaveUp) {
  // Each pair is White's chances with the best move, and with the one that was played.
  const auto accuracy = [](Color mover, const std::vector<std::pair<double, double>>& chances) {
    Review found;
    for (const auto& [best, actual] : chances)
      found.moves.push_back(
          {{.mover = mover}, {.winProbability = best}, {.winProbability = actual}});
    EXPECT_FALSE(accuracyOf(found, ~mover));
    return accuracyOf(found, mover);
  };
  EXPECT_EQ(accuracy(White, {{0.5, 0.5}, {0.9, 0.9}}), 100);
  EXPECT_EQ(accuracy(White, {{0.5, 0.4}}), 50);
  EXPECT_EQ(accuracy(Black, {{0.5, 0.7}}), 25);
  EXPECT_EQ(accuracy(White, {{0.5, 0.5}, {1, 0}}), 50);
  // Moves in a game that is already lost hardly make up for losing it.
  EXPECT_EQ(accuracy(White, {{0.5, 0}, {0, 0}, {0, 0}}), 12);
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
    const auto threat = tensionsIn(feintGame(moves)).at(ply).threat;
    return threat ? describe(*threat) : "none";
  };
  EXPECT_EQ(threatAt("e4 Nf6 e5", 1),
            "A bluff: the unmarked knight on f6 attacks the pawn on e4. White believed it.");
  EXPECT_EQ(threatAt("e4 Nf6 d3", 1), "A bluff: the unmarked knight on f6 attacks the pawn on e4.");
  EXPECT_EQ(threatAt("e4 d5 a3", 1),
            "A real threat: the marked pawn on d5 attacks the pawn on e4. White ignored it.");
  EXPECT_EQ(threatAt("e4 e5 a3 a6", 3), "none");
}

TEST(Review, CountsABluffThatStandsAndTheCallsOfIt) {
  // Black's queen walks into the unmarked bishop's attack, and stays there.
  const auto tensions = tensionsIn(feintGame("d3 e6 a3 Qg5 a4 a6 b3 Qd8"));
  EXPECT_EQ(describeCall(tensions[3].call.value()),
            "A right call: the unmarked bishop on c1 cannot take the queen on g5.");
  EXPECT_EQ(describe(tensions[4].threat.value()),
            "A bluff: the unmarked bishop on c1 attacks the queen on g5. Black ignored it.");
  EXPECT_EQ(tensions[5].call.value().since, 3);
  EXPECT_EQ(tensions[6].threat.value().since, 3);
  EXPECT_FALSE(tensions[7].call);
  EXPECT_EQ(describeCall(tensionsIn(feintGame("e4 d5 a3"))[2].call.value()),
            "A wrong call: the marked pawn on d5 can take the pawn on e4.");
  // An even trade doubts nothing.
  EXPECT_FALSE(tensionsIn(feintGame("Nc3 Nf6 a3 Ne4 a4 d5 Nxe4")).back().call);
}

TEST(Review, AThreatOfMateIsNamedAsOne) {
  const auto threatAfter = [](const char* fen, const char* moves) {
    return describe(tensionsIn(gameAfter(Variant::Feint, fen, moves))[0].threat.value());
  };
  // The bishop attacks the rook on f8, but the point is that it guards g7 for the queen.
  EXPECT_EQ(threatAfter("5rk1/5p1p/5Qp1/8/8/8/8/2B3K1 w - - 0 1 mMmmmmuM", "Bh6 Re8"),
            "It threatens mate with Qg7#, whatever the marks.");
  EXPECT_EQ(threatAfter("5rk1/5ppp/8/8/8/8/1B1Q4/6K1 w - - 0 1 mMmmmmuM", "Qg5 f6"),
            "A bluff: the unmarked queen on g5 threatens mate with Qxg7#. Black believed it.");
}

TEST(Review, SaysThatAKnightsTurnWinsTheQueen) {
  // On c3 her own rooks hem the queen in.
  const Game game = gameAfter(Variant::Feeble,
                              "r1qk1r/p4p/n1RR2/6/P1Q2P/3KN1 w - - 0 1 c4=s,d4=s,a4=e 0,0", "Qc3");
  EXPECT_THAT(
      describe(review(game, {.nodes = 20'000}).moves[0].why.value()),
      StartsWith("It allows the knight's turn Na4=SE, which goes on to win the queen on c3"));
}

TEST(Review, ALossThatNeedsAMarkSaysSo) {
  const ReviewedMove move = review(feintGame("e4 e5 Qh5 a6 Qg5"), kQuick).moves.back();
  EXPECT_EQ(describe(move.why.value()),
            "It allows Qxg5, which wins the queen on g5, given a mark on d8.");
}

TEST(Review, GradesAMarkingAndMendsItsWorstMark) {
  Game game(Variant::Feint);
  game.mark(White, feint::parseMarking("a2,b2,c2,d2,e2,f2,g2,h2"));
  game.mark(Black, feint::parseMarking("c7,d7,e7,f7,d8,a8,g8,c8"));
  const auto grades = gradesOfMarkings(game, 2000);
  ASSERT_EQ(grades.size(), 2);
  EXPECT_LT(grades[White].chance, grades[White].usual - 0.1);
  EXPECT_GT(grades[Black].chance, grades[Black].usual - 0.1);
  EXPECT_EQ(grades[White].swap.value().from.type, Pawn);
  EXPECT_NE(grades[White].swap->to.type, Pawn);
  EXPECT_EQ(gradesOfMarkings(gameOf(game.view(Viewer::Black)), 100).size(), 1);
}

TEST(Review, ReadsNoBeliefIntoAReplyThatHadAReasonOfItsOwn) {
  struct Example {
    const char *why, *fen, *moves;
    std::optional<bool> believed;
  };
  const char* rookAndKnight = "6k1/5ppp/8/1n6/8/8/7K/1B1R4 b - - 0 1 MmmmuMmm";
  for (const auto& [why, fen, moves, believed] : std::initializer_list<Example>{
           {"flees", rookAndKnight, "Nc3 Re1", true},
           {"blocks", "7k/8/8/8/7b/8/1N5K/3R4 b - - 0 1 MumMm", "Bf6 Rd4", true},
           {"guards", "7k/8/8/8/7b/8/1N5K/3R4 b - - 0 1 MumMm", "Bf6 Rd2", {}},
           {"stays", rookAndKnight, "Nc3 Kg2", false},
           {"mates", rookAndKnight, "Nc3 Rd8", {}},
           {"checks", rookAndKnight, "Nc3 Bxh7", {}},
           {"passes", rookAndKnight, "Nc3 --", {}},
           {"takes it", "7k/8/8/1n6/8/8/1P5K/3R4 b - - 0 1 MumMm", "Nc3 bxc3", {}},
           {"attempts it", "7k/8/8/1n6/8/8/1P5K/3R4 b - - 0 1 MuuMm", "Nc3 bxc3", {}},
           {"takes more", "7k/8/8/1n4q1/7P/8/7K/3R4 b - - 0 1 MummMm", "Nc3 hxg5", {}},
           {"takes less", "7k/8/8/1n4p1/7P/8/7K/3R4 b - - 0 1 MummMm", "Nc3 hxg5", false},
           {"takes with the target", "7k/3p4/8/1n6/8/8/7K/3R4 b - - 0 1 MmuMm", "Nc3 Rxd7", {}},
           {"flees another", "7k/8/8/1n5b/8/8/7K/3R4 b - - 0 1 MumMm", "Nc3 Re1", {}},
           {"is forced", "8/8/8/1n6/p7/8/P5r1/5k1K b - - 0 1 ummmMM", "Nc3 a3", {}},
       }) {
    const Game game = gameAfter(Variant::Feint, fen, moves);
    const auto threat = tensionsIn(game)[0].threat;
    ASSERT_TRUE(threat) << why;
    EXPECT_EQ(threat->believed, believed) << why;
    EXPECT_EQ(bluffsThatWorked(game).size(), believed == true) << why;
  }
}

TEST(Review, ListsOnlyTheBluffsThatWereBelieved) {
  const auto bluffs = bluffsThatWorked(feintGame("e4 Nf6 e5 d5 a3 a6 a4"));
  ASSERT_EQ(bluffs.size(), 1);
  EXPECT_EQ(bluffs[0].ply, 2);
  EXPECT_EQ(bluffs[0].threat.attacker.square, parseSquare("f6"));
  EXPECT_EQ(bluffs[0].threat.target.square, parseSquare("e4"));
}

TEST(Review, AnEvaluationDescribesThePositionAfterItsMove) {
  const auto noteFor = [](Color mover, int mateIn) {
    return noteOn({.played = {.mover = mover}, .actual = {.mateIn = mateIn}}).comment;
  };
  EXPECT_EQ(noteFor(White, 3), "[%eval #2]");
  EXPECT_EQ(noteFor(Black, -3), "[%eval #-2]");
  EXPECT_EQ(noteFor(White, -3), "[%eval #-3]");
  EXPECT_EQ(noteFor(Black, 1), "[%eval #1]");
  EXPECT_EQ(noteFor(Black, -1), "");
}

TEST(Review, AMovesNoteIsWhatTheAnnotatedRecordHas) {
  const Game game = gameAfter(Variant::Chess, "", "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7");
  pgn::Record record = pgn::recordOf(game.view(Viewer::Referee));
  const Review found = review(game, kQuick);
  annotate(record, found);
  const MoveNote note = noteOn(found.moves[5]);
  EXPECT_THAT(note.comment, StartsWith("[%eval #1] [%review blunder "));
  EXPECT_THAT(note.comment, HasSubstr("It allows Qxf7#, which mates."));
  EXPECT_THAT(note.nags, ElementsAre(4));
  EXPECT_EQ(record.moves.plies[5].comment, note.comment);
  EXPECT_EQ(record.moves.plies[6].comment, "");
}

TEST(Review, GoesOnPastUnclaimedDrawsAndNullMoves) {
  const char* moves = "Nc3 Nc6 Nb1 Nb8 Nc3 Nc6 Nb1 Nb8 e4 -- d4 e6";
  for (const Game& game : {gameAfter(Variant::Chess, "", moves), feintGame(moves),
                           gameAfter(Variant::Feint, "", moves)}) {
    const Review found = review(game, {.nodes = 300});
    ASSERT_EQ(found.moves.size(), 12);
    EXPECT_EQ(noteOn(found.moves[9]).comment, "");
  }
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
  EXPECT_EQ(historyOf("d7").revealedAt, 2);
  EXPECT_FALSE(historyOf("c7").revealedAt);
  EXPECT_FALSE(historyOf("e2").took);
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

TEST_P(ReviewOfAnyGame, IsTheSameOnAnyNumberOfThreads) {
  Random random(5);
  Game game = randomStart(GetParam(), random);
  while (game.ply() < 24 && !game.outcome().isOver())
    game.play(randomMove(game.view(Viewer::Referee), random));
  const auto annotatedOn = [&](int threads) {
    int reports = 0;
    const auto onProgress = [&](int done, int /*total*/) { EXPECT_EQ(done, reports++); };
    pgn::Record record = pgn::recordOf(game.view(Viewer::Referee));
    annotate(record, review(game, {.nodes = 2000, .onProgress = onProgress, .threads = threads}));
    EXPECT_EQ(reports, game.ply() + 1);
    return pgn::toText(record);
  };
  EXPECT_EQ(annotatedOn(3), annotatedOn(1));
}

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
    EXPECT_THAT(once, testing::ContainsRegex(R"(\{\[%eval [-0-9.]+\]\sMine)"));
    EXPECT_THAT(once, testing::ContainsRegex(R"(was\sbetter\.)"));
  }
}

}  // namespace
}  // namespace toothless::study
