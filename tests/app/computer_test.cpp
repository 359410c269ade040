#include "support/app_fixture.hpp"

namespace toothless::app {
namespace {

class Computer : public AppFixture {
 protected:
  void challenge(const char* variant, const char* fen = "") {
    open(variant, {{"opponent", "computer"}, {"fen", fen}});
  }

  /// Answers the latest search with this move and score, after thinking for so long.
  void answer(std::string_view move, const engine::Score& score = {}, Millis thinking = 0) {
    const SearchRequest search = searches_.back();
    const auto legal = std::ranges::find(search.view.legal, move, coordinates);
    ASSERT_NE(legal, search.view.legal.end()) << move;
    app_->searchBegan(search.ticket, now_);
    wait(thinking);
    app_->searchEnded(search.ticket, {*legal, {.lines = {{score}}}}, now_);
    carryOut();
  }

  /// Twenty moves of the kings, with each side's queen left on the d-file. It scores them level.
  void shuffleKings() {
    challenge("chess", "3q3k/3p4/8/8/8/8/3P4/3Q3K w - - 0 1");
    const auto ours = split("h1 h2 g2 f2 f1 g1");
    const auto theirs = split("h8 h7 g7 g8");
    for (std::size_t i = 0; i < 20; ++i) {
      play(fmt::format("{}{}", ours[i % 6], ours[(i + 1) % 6]));
      answer(fmt::format("{}{}", theirs[i % 4], theirs[(i + 1) % 4]));
    }
  }
  Json offerDraw() { return post("draw", White, {{"agree", true}}); }

  /// With a clock of 10+0. Neither side takes anything.
  void challengePausing(const char* variant) {
    settings_.skipsPauses = false;
    restart();
    open(variant, {{"opponent", "computer"}, {"clock", {{"initial", 600}}}});
    if (info(parseVariant(variant)).hasMarks) mark(White);
    play("e3");
    answer("e7e6");
    wait(2000);
    play("d3");
  }
  /// Answers after thinking for so long, and gives the time from the search's start to the move.
  Millis timeToReply(Millis thinking) {
    const Millis start = now_;
    answer("d7d6", {}, thinking);
    while (app_->isComputerBusy() && now_ < start + 5000) wait(1);
    return now_ - start;
  }

  /// The computer, as Black, pushes its pawns with these chances.
  void pushPawns(std::initializer_list<double> chances) {
    for (const double chance : chances) {
      const auto file = static_cast<char>('a' + view()["history"].size() / 2);
      play(fmt::format("{}3", file));
      answer(fmt::format("{0}7{0}6", file), {.winProbability = chance});
    }
  }

  /// Ends the game, and goes to its rematch. The person has the host's side.
  void rematchAfter(const char* ending) {
    ASSERT_FALSE(post(ending, person_).contains("error"));
    id_ = post("rematch", person_, {{"agree", true}})["rematch"].text();
    std::swap(tokens_[White], tokens_[Black]);
    person_ = ~person_;
  }
  /// Gives the marking as White's.
  Bitboard markAtRandom() {
    const Bitboard marking = feint::randomMarking(White, random_);
    std::string squares = feint::markingText(marking);
    for (char& letter : squares) {
      if (person_ == Black && (letter == '1' || letter == '2')) letter = letter == '1' ? '8' : '7';
    }
    EXPECT_FALSE(post("marks", person_, {{"squares", split(squares, ",")}}).contains("error"));
    return marking;
  }

  Color person_ = White;
  Random random_{1};
};

TEST_F(Computer, IsNotChargedForWaitingInTheQueue) {
  challenge("chess");
  play("e4");
  wait(10 * kMinute);
  answer("e7e5");
  play("Nf3");
  wait(10 * kMinute);
  EXPECT_EQ(clocks()[Black], 60'000);
  EXPECT_EQ(searches_.back().limits.timeLeft->count(), 60'000);
  answer("b8c6", {}, 700);
  EXPECT_EQ(clocks()[Black], 61'300);
}

TEST_F(Computer, LosesOnTimeIfItThinksTooLong) {
  challenge("chess");
  play("e4");
  answer("e7e5");
  play("Nf3");
  answer("b8c6", {}, 60'000);
  EXPECT_EQ(storedOutcome(), (Outcome{Result::WhiteWins, Reason::Timeout}));
}

TEST_F(Computer, SearchesOnceWhateverIsOfferedMeanwhile) {
  challenge("chess");
  play("e4");
  answer("e7e5");
  play("Nf3");
  EXPECT_EQ(offerDraw()["declined"], Json({{"offer", "draw"}, {"by", "black"}}));
  for (int time = 0; time < 3; ++time) {
    EXPECT_THAT(offerDraw()["error"].text(), HasSubstr("declined"));
    post("transfer", White);
  }
  EXPECT_EQ(searches_.size(), 2);
  answer("b8c6");
  EXPECT_EQ(view()["history"].size(), 4);
}

TEST_F(Computer, TakesADrawWhenItIsNotAhead) {
  shuffleKings();
  play("Qe2");
  answer("d8e7");
  EXPECT_EQ(offerDraw()["reason"], "agreement");
}

TEST_F(Computer, DeclinesADrawAfterABlunderThatItHasNotSearchedYet) {
  shuffleKings();
  play("Qa4");
  answer("h8h7");
  play("Qa5");
  EXPECT_EQ(offerDraw()["result"], "*");
}

TEST_F(Computer, ResumesItsTurnAfterACrash) {
  challenge("feeble");
  play("a3");
  restart();
  ASSERT_EQ(searches_.size(), 1);
  engine::Engine engine;
  app_->searchEnded(searches_[0].ticket, runSearch(engine, searches_[0], {}), now_);
  EXPECT_EQ(view()["history"].size(), 2);
}

TEST_F(Computer, DropsItsSearchWhenTheMoveIsTakenBack) {
  challenge("chess");
  play("e4");
  post("takeback", White, {{"agree", true}});
  EXPECT_EQ(cancelled_, 1);
  play("d4");
  searches_.pop_back();
  answer("e7e5");
  EXPECT_EQ(view()["history"], Json({"d4"}));
}

TEST_F(Computer, PausesAndIsChargedTheSameHoweverLongItSearched) {
  for (const char* variant : {"chess", "feint"}) {
    challengePausing(variant);
    const Millis pause = timeToReply(0);
    EXPECT_THAT(pause, testing::AllOf(testing::Ge(250), testing::Le(1400)));
    EXPECT_EQ(clocks()[Black], 600'000 - pause);
    challengePausing(variant);
    EXPECT_EQ(timeToReply(200), pause);
    EXPECT_EQ(clocks()[Black], 600'000 - pause);
  }
}

TEST_F(Computer, HidesTheLengthOfASearchOnlyWhereThereAreMarks) {
  challengePausing("feint");
  const Millis allowed = searches_.back().limits.moveTime.value().count();
  EXPECT_LT(allowed, timeToReply(0));
  const Millis usual = clocks()[Black];
  challengePausing("feint");
  timeToReply(3000);
  EXPECT_EQ(clocks()[Black], usual);

  challengePausing("chess");
  EXPECT_FALSE(searches_.back().limits.moveTime);
  timeToReply(3000);
  EXPECT_EQ(clocks()[Black], 597'000);
}

TEST_F(Computer, HurriesItsOnlyMoveUnlessMarksDecideWhatIsLegal) {
  settings_.skipsPauses = false;
  restart();
  const auto movesBriskly = [&](const char* variant, const char* fen) {
    open(variant, {{"opponent", "computer"}, {"fen", fen}, {"clock", nullptr}});
    EXPECT_EQ(searches_.back().view.legal.size(), 1);
    answer("h8g7");
    wait(500);
    return view()["turn"] == "white";
  };
  EXPECT_TRUE(movesBriskly("chess", "2R4k/7p/8/8/8/8/8/7K b - - 0 40"));
  EXPECT_FALSE(movesBriskly("feint", "r1R4k/7p/8/8/8/8/8/7K b - - 0 40 UMMMM"));
}

TEST_F(Computer, DoesNotLoseOnTimeToALateTick) {
  challengePausing("chess");
  answer("d7d6");
  wait(60 * kMinute);
  EXPECT_EQ(view()["history"].size(), 4);
  EXPECT_GT(clocks()[Black], 598'000);
}

TEST_F(Computer, DropsAMoveThatWasTakenBackDuringItsPause) {
  challengePausing("chess");
  answer("d7d6");
  EXPECT_TRUE(app_->isComputerBusy());
  post("takeback", White, {{"agree", true}});
  wait(2000);
  EXPECT_EQ(view()["history"], Json({"e3", "e6"}));
  EXPECT_FALSE(app_->isComputerBusy());
}

TEST_F(Computer, ResignsAfterFourHopelessMovesInARowAndThenShowsItsMarks) {
  open("feint", {{"opponent", "computer"}, {"level", 3}});
  mark(White);
  pushPawns({0, 0, 0, 0.3, 0, 0, 0});
  EXPECT_EQ(view()["result"], "*");
  EXPECT_THAT(view()["fen"].text(), HasSubstr("?"));
  pushPawns({0});
  EXPECT_EQ(storedOutcome(), (Outcome{Result::WhiteWins, Reason::Resignation}));
  EXPECT_THAT(view()["fen"].text(), Not(HasSubstr("?")));
}

TEST_F(Computer, PlaysOnAgainstABeginnerOrAPlayerShortOfTime) {
  for (const Json& terms : {Json{{"level", 2}}, Json{{"level", 8}, {"clock", {{"initial", 59}}}}}) {
    open("chess", terms.with({{"opponent", "computer"}}));
    pushPawns({0, 0, 0, 0, 0, 0});
    EXPECT_EQ(view()["result"], "*");
  }
}

TEST_F(Computer, LearnsTheMarkingsOfDecidedGamesAndKeepsThemOverARestart) {
  challenge("feint");
  const Bitboard first = markAtRandom();
  rematchAfter("resign");
  const Bitboard second = markAtRandom();
  EXPECT_THAT(searches_.back().opponentMarkings, ElementsAre(first));
  rematchAfter("resign");
  markAtRandom();
  rematchAfter("abort");
  markAtRandom();
  EXPECT_THAT(searches_.back().opponentMarkings, ElementsAre(first, second));
  restart();
  EXPECT_THAT(searches_.at(0).opponentMarkings, ElementsAre(first, second));
  EXPECT_EQ(view(person_)["knownMarkings"], 2);
}

TEST_F(Computer, RemembersOnlyTheLastSixteenMarkings) {
  challenge("feint");
  std::vector<Bitboard> shown;
  for (int game = 0; game < 19; ++game) {
    shown.push_back(markAtRandom());
    rematchAfter("resign");
  }
  markAtRandom();
  shown.erase(shown.begin(), shown.end() - 16);
  EXPECT_EQ(searches_.back().opponentMarkings, shown);
  restart();
  EXPECT_EQ(searches_.at(0).opponentMarkings, shown);
}

TEST_F(Computer, LearnsNothingFromAGameWithNoQuota) {
  challenge("feint", "4k3/p7/8/8/8/8/P7/4K3 w - - 0 1");
  post("marks", White, {{"squares", {"a2"}}});
  rematchAfter("resign");
  EXPECT_EQ(view()["knownMarkings"], 0);
  restart();
  EXPECT_EQ(view()["knownMarkings"], 0);
}

TEST_F(Computer, IsGivenOnlyItsOwnView) {
  challenge("feint");
  mark(White);
  play("e4");
  EXPECT_FALSE(searches_.at(0).view.marks[White]);
  EXPECT_TRUE(searches_.at(0).view.marks[Black]);
}

}  // namespace
}  // namespace toothless::app
