#include "support/helpers.hpp"

namespace toothless {
namespace {

using enum Variant;

TEST(IllegalMoves, AreExplainedInTheGamesOwnTerms) {
  struct Example {
    Variant variant;
    const char *fen, *moves, *tried, *reason;
  };
  for (const auto& [variant, fen, moves, tried, reason] : std::initializer_list<Example>{
           {Feeble, "", "", "b1a3", "the knight on b1 faces north and can only leap to c3"},
           {Feeble, "", "", "a1=ne",
            "the rook on a1 faces north and can only turn to east or west"},
           {Feeble, "", "", "a2=e", "pawns never turn"},
           {Feeble, "", "a1=e a4 f1=w b4 c1=e e4 d1=ne f4", "b1=ne",
            "you have turned four times in a row"},
           {Feeble, "", "a3 f4 a1=e a6=e a1=n", "a6=s", "that repeats the position after move 1"},
           {Feeble, "", "a1=e a6=e a1=n", "a6=s", "that repeats the starting position"},
           {Feeble, "k1r3/3K2/6/6/6/6 w - - 0 1 c6=e", "", "Kd6",
            "in check on d6 from the rook on c6"},
           {Feint, "r3R1k1/5pp1/8/8/8/8/8/6K1 b - - 0 1 umMuuM", "", "Rxe8",
            "your rook is unmarked, so it cannot capture the checking piece"},
           {Feint, "4r1k1/8/8/8/8/8/4R3/4K3 w - - 0 1 mMuM", "", "Rxe8",
            "expose your king to the rook on e8"},
           {Chess, "", "e4 e5 d3 Bb4+ Nc3 a6", "Nd5",
            "the knight on c3 is pinned to your king by the bishop on b4"},
           {Chess, "", "", "O-O", "the bishop on f1 is in the way"},
           {Chess, "", "", "e1h1", "the bishop on f1 is in the way"},
           {Chess, "", "", "e7e5", "the pawn on e7 is Black's"},
           {Chess, "8/P6k/8/8/8/8/8/K7 w - -", "", "a8", "say whether the pawn becomes"},
           {Chess, "", "d4 a6 Nf3 a5", "Nd2", "say which knight goes to d2"},
           {Chess, "", "f3 e5 g4 Qh4", "a3", "the game is over"},
           {Chess, "", "", "hello", "\"hello\" is not a move"},
           {LosAlamos, "", "", "a4", "can only advance one square"},
           {LosAlamos, "", "", "g3", "off the board"},
           {LosAlamos, "6/P4k/6/6/6/K5 w - -", "", "a6=B",
            "a pawn promotes to a queen, rook or knight"},
       }) {
    Game game = gameAfter(variant, fen, moves);
    const std::string before = game.view(Viewer::Referee).fen;
    EXPECT_THAT(refusalOf([&, move = tried] { game.play(move); }), HasSubstr(reason));
    EXPECT_EQ(game.view(Viewer::Referee).fen, before);
  }
}

TEST(Castling, MayBeWrittenAsTheKingsMoveOntoItsRook) {
  for (const Variant variant : {Chess, Feint}) {
    const Game game = gameAfter(variant, "r3k2r/8/8/8/8/8/8/R3K2R w KQkq -", "e1h1 e8a8");
    EXPECT_EQ(game.history()[0].recorded + ' ' + game.history()[1].recorded, "e1g1 e8c8");
  }
  EXPECT_NE(Game(Chess, "k7/8/8/8/8/8/8/4K2R w - -").objectionTo("e1h1"), "");
  EXPECT_NE(Game(Chess, "k7/8/8/8/8/8/K7/4R2R w - -").objectionTo("e1h1"), "");
}

TEST(BadFens, NameTheFieldAndTheCause) {
  for (const auto& [variant, fen, reason] :
       std::initializer_list<std::tuple<Variant, const char*, const char*>>{
           {Chess, "8/8/8/8/8/8/8/K7 w - -", "Black needs one king"},
           {Chess, "k7/8/8/8/8/8/8/K8 w - -", "rank 1"},
           {Chess, "k7/8/8/8/8/8/8/K7 x - -", "field 2"},
           {Chess, "k7/8/8/8/8/8/8/K7 w K -", "field 3"},
           {Chess, "k7/8/8/8/8/8/8/K7 w - e6", "field 4"},
           {Chess, "k7/8/8/8/8/8/8/K7 w - - -1 1", "field 5"},
           {Chess, "k6R/8/8/8/8/8/8/K7 w - -", "Black is in check"},
           {LosAlamos, "kb4/6/6/6/6/K5 w - -", "bishop"},
           {Feeble, "kr4/6/6/6/6/K5 w - - 0 1 b6=se", "cannot face a diagonal"},
           {Feeble, "k5/6/6/6/6/K5 w - - 0 1 - 5,0", "field 8"},
           {Feint, "k7/8/8/8/8/8/8/KR6 w - - 0 1 MM", "3 status letters"},
           {Feint, "k7/8/8/8/8/8/8/KR6 w - - 0 1 Mum", "must be M"},
           {Feint,
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 "
            "????M???????????mmmmmmmmmmmmMmmm",
            "exactly 8"},
       }) {
    EXPECT_THAT(refusalOf([kind = variant, text = fen] { Game(kind, text); }), HasSubstr(reason));
  }
}

TEST(BadMarkings, NameTheCause) {
  for (const auto& [marks, reason] : std::initializer_list<std::pair<const char*, const char*>>{
           {"a1,b1,c1,d1,f1,a2,b2,c2", "at least 4 pawns, not 3"},
           {"a2,b2,c2,d2", "exactly 8"},
           {"e1,b1,c1,d1,a2,b2,c2,d2", "the king is always marked"},
           {"a8,b1,c1,d1,a2,b2,c2,d2", "no piece to mark on a8"},
           {"a1,a1", "twice"},
           {"a9", "not a square"},
       }) {
    EXPECT_THAT(refusalOf([text = marks] { Game(Feint).mark(White, feint::parseMarking(text)); }),
                HasSubstr(reason));
  }
  EXPECT_EQ(feint::allMarkings(White).size(), 5055);
}

TEST(Endings, AnUnusableEnPassantSquareDoesNotHideARepetition) {
  const char* shuffle = "Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8 Ng1";
  EXPECT_EQ(gameAfter(Chess, "", std::string("e4 ") + shuffle).outcome().reason,
            Reason::Repetition);
  const Game loaded =
      gameAfter(Chess, "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3", shuffle);
  EXPECT_EQ(loaded.outcome().reason, Reason::Repetition);
}

TEST(Endings, AFlagFallDrawsAgainstMaterialThatCannotMate) {
  for (const auto& [pieces, isDrawn] : std::initializer_list<std::pair<const char*, bool>>{
           {"kn6/8/8/8/8/8/8/KQ6", true},
           {"kn6/8/8/8/8/8/8/KR6", false},
           {"kn6/8/8/8/8/8/P7/KQ6", false},
           {"knn5/8/8/8/8/8/8/KQ6", false},
           {"kb6/8/8/8/8/8/8/KRB5", true},
           {"kb1b4/8/8/8/8/8/8/KQ6", true},
           {"kb6/8/8/8/8/8/8/KB6", false},
           {"kbb5/8/8/8/8/8/8/KQ6", false},
           {"kb6/8/8/8/8/8/8/KN6", false},
           {"kb6/8/8/8/8/8/P7/K7", false},
           {"k7/p7/8/8/8/8/8/KQ6", false},
       }) {
    for (const Variant variant : {Chess, Feint}) {
      Game game(variant, fmt::format("{} w - -", pieces));
      game.flag(White);
      EXPECT_EQ(game.outcome().result,
                isDrawn && variant == Chess ? Result::Draw : Result::BlackWins)
          << pieces;
    }
  }
  Game small(LosAlamos, "kn4/6/6/6/6/KQ4 w - -");
  small.flag(White);
  EXPECT_EQ(small.outcome().result, Result::Draw);
}

TEST(Endings, AFlagFallDrawsAgainstABareKingExceptInFeeble) {
  for (const Variant variant : {LosAlamos, Feeble}) {
    Game game(variant, "k5/6/6/6/P5/K5 w - -");
    game.flag(White);
    EXPECT_EQ(game.outcome().result, variant == Feeble ? Result::BlackWins : Result::Draw);
  }
  EXPECT_THAT(refusalOf([] { Game(Feeble).agreeDraw(); }), HasSubstr("no draws"));
}

}  // namespace
}  // namespace toothless
