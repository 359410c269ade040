#include "toothless/study/coach/dilemma.hpp"

#include "support/helpers.hpp"
#include "toothless/study/coach/dilemma_json.hpp"

namespace toothless::study {
namespace {

const DilemmaPlan kBrief{.nodes = 2000};

std::string textOf(const Dilemma& dilemma) {
  return jsonObject([&](JsonWriter& json) { writeDilemma(json, dilemma); });
}

Dilemma dilemmaAt(const Game& game, const char* square, const DilemmaPlan& plan = kBrief) {
  engine::Engine engine({.hashMegabytes = 1});
  return dilemmaOver(engine, game.view(Viewer::Referee), *parseSquare(square), plan);
}

// White may take a rook that only the secret knight on f6 guards.
const char* const kGuardedRook =
    "r5k1/ppp2ppp/5n2/3r4/8/1Q6/PPP2PPP/6K1 w - - 0 1 MMMMMMMMuMMMMMMMMM";

TEST(Dilemma, WeighsTheCallAgainstGivingWay) {
  const Dilemma dilemma = dilemmaAt(gameAfter(Variant::Feint, kGuardedRook), "f6");
  ASSERT_EQ(dilemma.choices.size(), 2);
  const auto &call = dilemma.choices[0], &safe = dilemma.choices[1];
  EXPECT_EQ(coordinates(call.move.move), "b3d5");
  EXPECT_GT(call.ifUnmarked, safe.ifUnmarked);
  EXPECT_LT(call.ifMarked, safe.ifMarked);
  EXPECT_NEAR(call.at(dilemma.breakEven.value()), safe.at(*dilemma.breakEven), 1e-9);
}

TEST(Dilemma, IsFoundOnlyWhereAChoiceTurnsOnASecret) {
  engine::Engine engine({.hashMegabytes = 1});
  const auto found =
      dilemmaIn(engine, gameAfter(Variant::Feint, kGuardedRook).view(Viewer::White), kBrief);
  EXPECT_EQ(found.value().piece.square, parseSquare("f6"));
  EXPECT_FALSE(dilemmaIn(engine, feintGame("a3 a6").view(Viewer::White), kBrief));
}

TEST(Dilemma, ABluffGainsOnlyIfItIsBelieved) {
  // The bishop hangs, unless Black must first see to the queen.
  const Game game =
      gameAfter(Variant::Feint, "4q1k1/5p1p/8/3N2p1/7B/8/5PPP/3Q2K1 w - - 0 1 MMMMuMMMMMMM");
  const Move threat = game.parse("Nc7");
  EXPECT_THAT(threatsBy(game.view(Viewer::White), *parseSquare("d5")), testing::Contains(threat));
  const Dilemma dilemma = dilemmaAt(game, "d5", {.nodes = 2000, .moves = {threat}});
  const Prospect& bluff = *std::ranges::find(
      dilemma.choices, threat, [](const Prospect& choice) { return choice.move.move; });
  EXPECT_GT(bluff.ifMarked, bluff.ifUnmarked + 0.03);
  EXPECT_GE(dilemma.choices.size(), 2);
}

TEST(Dilemma, ACheckThatOnlyAMarkedPieceCouldAnswerMayBeMate) {
  const Game game = gameAfter(Variant::Feint, "r5k1/5ppp/8/8/8/8/1K6/4R3 w - - 0 1 mMMMMMu");
  const Dilemma dilemma = dilemmaAt(game, "e1", {.nodes = 500, .moves = {game.parse("Re8")}});
  const auto isCheck = [](const Prospect& choice) { return choice.move.san == "Re8+"; };
  EXPECT_NEAR(std::ranges::find_if(dilemma.choices, isCheck)->ifMarked, 0.5, 0.05);
}

TEST(Dilemma, HoldsNothingThatItsMoverCouldNotKnow) {
  Random random(3);
  const Game game = feintGame("e4 e5 Nf3 Nc6 Bb5 Nf6 Nc3 Bb4");
  for (const char* square : {"f6", "b4", "c3"}) {
    const std::string text = textOf(dilemmaAt(game, square));
    for (int twin = 0; twin < 3; ++twin)
      EXPECT_EQ(textOf(dilemmaAt(withMarksRedrawn(game, Black, random).value(), square)), text);
  }
}

TEST(Dilemma, NamesTheMoveThatLoweredTheBelief) {
  const engine::Engine engine({.hashMegabytes = 1});
  const View view = feintGame("e4 e5 Qh5 Nf6 a3 a6").view(Viewer::White);
  const Suspicion suspicion = suspicionOf(engine, view, *parseSquare("f6"));
  const auto clue = std::ranges::find(suspicion.clues, 5, &Clue::ply);
  ASSERT_NE(clue, suspicion.clues.end());
  EXPECT_EQ(clue->kind, ClueKind::PassedUp);
  EXPECT_LT(clue->after, clue->before);
  EXPECT_EQ(clue->after, suspicion.belief);
  EXPECT_EQ(suspicion.counted, view.pieceOn(*parseSquare("f6"))->odds);
}

TEST(Dilemma, IsRefusedForASquareWithNoSecret) {
  EXPECT_EQ(refusalOf([] { dilemmaAt(feintGame(), "e8"); }), "e8 holds no secret piece");
  EXPECT_EQ(refusalOf([] { dilemmaAt(feintGame(), "e4"); }), "e4 holds no secret piece");
}

}  // namespace
}  // namespace toothless::study
