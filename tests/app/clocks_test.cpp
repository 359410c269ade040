#include "support/app_fixture.hpp"

namespace toothless::app {
namespace {

using Clocks = AppFixture;
constexpr Outcome kAborted{Result::Undecided, Reason::Aborted};

TEST_F(Clocks, WaitUntilBothSidesHaveMovedAndThenChargeTheMover) {
  open("chess");
  for (const char* move : {"e4", "e5"}) {
    wait(20'000);
    EXPECT_EQ(view()["clock"]["running"], nullptr);
    play(move);
  }
  EXPECT_THAT(clocks(), ElementsAre(60'000, 60'000));
  wait(5000);
  play("Nf3");
  wait(1500);
  EXPECT_THAT(clocks(), ElementsAre(57'000, 58'500));
  EXPECT_EQ(view()["abortIn"], nullptr);
}

TEST_F(Clocks, WhoeverMakesNoFirstMoveHasTheGameAborted) {
  for (const char* moves : {"", "e4"}) {
    open("chess");
    wait(10'000);
    play(moves);
    const Millis left = view()["abortIn"].integer();
    EXPECT_EQ(left, *moves ? 30'000 : 20'000);
    wait(left - 1);
    EXPECT_FALSE(storedOutcome().isOver());
    wait(1);
    EXPECT_EQ(storedOutcome(), kAborted);
  }
}

TEST_F(Clocks, MarkingHasLongerAndItsAbortRevealsNothing) {
  open("feint");
  wait(100'000);
  mark(White);
  EXPECT_EQ(view()["abortIn"], 20'000);
  wait(20'000);
  EXPECT_EQ(storedOutcome(), kAborted);
  EXPECT_EQ(view(Black)["fen"], info(Variant::Feint).startFen);
}

TEST_F(Clocks, ASlowGameAllowsMoreForAFirstMoveAndAnUntimedOneHasNoLimit) {
  open("chess", {{"clock", {{"initial", 4000}, {"increment", 86'400}}}});
  EXPECT_EQ(view()["abortIn"], 86'500'000);
  open("chess", {{"clock", nullptr}});
  wait(Millis{40} * 86'400'000);
  wait(kMinute);
  EXPECT_EQ(app_->statistics().gamesLoaded, 0);
  play("e4");
}

TEST_F(Clocks, AFlagFallsWithNobodyAskingAndAMoveCannotBeatIt) {
  open("chess");
  play("e4 e5");
  wait(60'000);
  EXPECT_EQ(storedOutcome(), (Outcome{Result::BlackWins, Reason::Timeout}));
  open("chess");
  play("e4 e5");
  now_ += 60'000;
  EXPECT_THAT(post("moves", White, {{"move", "d4"}, {"ply", 2}})["error"].text(),
              HasSubstr("on time"));
}

TEST_F(Clocks, AFlagAgainstALoneKnightIsADraw) {
  open("chess", {{"fen", "kn6/8/8/8/8/8/8/K1Q5 w - - 0 1"}});
  play("Kb1 Ka7");
  wait(60'000);
  EXPECT_EQ(storedOutcome(), (Outcome{Result::Draw, Reason::Timeout}));
}

TEST_F(Clocks, ATakebackRestoresThem) {
  open("chess", {{"clock", {{"initial", 60}, {"increment", 30}}}});
  play("e4 e5");
  wait(1000);
  play("Nf3 Nc6");
  for (const char* moves : {"d4", "d4 d5", "d4"}) {
    wait(4000);
    play(moves);
    for (const Color color : kColors) post("takeback", color, {{"agree", true}});
    EXPECT_THAT(clocks(), ElementsAre(89'000, 90'000));
  }
  restart();
  EXPECT_EQ(view()["history"], Json({"e4", "e5", "Nf3", "Nc6"}));
}

TEST_F(Clocks, ChargeForThinkingBeforeACrashButNotForTheDowntime) {
  open("feeble");
  play("b3 e4 a3");
  wait(10'000);
  for (int crash = 0; crash < 2; ++crash) {
    restart(86'400'000);
    EXPECT_THAT(clocks(), ElementsAre(62'000, 50'000));
  }
}

}  // namespace
}  // namespace toothless::app
