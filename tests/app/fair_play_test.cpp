#include "support/app_fixture.hpp"

namespace toothless::app {
namespace {

class FairPlay : public AppFixture {
 protected:
  static std::string errorIn(const Json& answer) {
    return answer.contains("error") ? answer["error"].text() : "";
  }
  std::string offer(const char* route, Color color, bool agrees = true) {
    return errorIn(post(route, color, {{"agree", agrees}}));
  }
  std::string claim(Color color, bool asDraw = false) {
    return errorIn(post("claim-result", color, {{"draw", asDraw}}));
  }
  /// Each side's subscriber has the side's number.
  void connect(Color color) { say(color, {{"token", tokens_.at(color)}}); }
  void disconnect(Color color) {
    app_->leave(id_, color, now_);
    carryOut();
  }
  /// Black is to move, with ten minutes.
  void letBlackLeave(const Json& terms = Json::object()) {
    open("chess", Json{{"clock", {{"initial", 600}}}}.with(terms));
    play(terms.contains("fen") ? "Kb1 Kb8 Ka1" : "e4 e5 Nf3");
    for (const Color color : kColors) connect(color);
    disconnect(Black);
  }
  bool isInLobby() { return ask("/api/lobby")["challenges"].dump().find(id_) != std::string::npos; }
};

TEST_F(FairPlay, NoDrawIsAgreedBeforeBothSidesHaveMoved) {
  open("chess");
  for (const char* move : {"e4", "e5"}) {
    EXPECT_EQ(view(White)["can"]["draw"], false);
    EXPECT_THAT(offer("draw", White), HasSubstr("until both sides have moved"));
    play(move);
  }
  EXPECT_EQ(offer("draw", White), "");
}

TEST_F(FairPlay, ADeclinedOfferWaitsUntilBothSidesHaveMovedAgain) {
  open("chess");
  play("e4 e5");
  for (const char* route : {"draw", "takeback"}) {
    offer(route, White);
    offer(route, Black, false);
  }
  for (const char* move : {"Nf3", "Nc6"}) {
    for (const char* route : {"draw", "takeback"})
      EXPECT_THAT(offer(route, White), HasSubstr("declined"));
    play(move);
  }
  EXPECT_EQ(offer("draw", White), "");
  play("d4 d5");
  EXPECT_THAT(offer("draw", White), HasSubstr("declined"));
  offer("draw", Black);
  EXPECT_EQ(offer("draw", White), "");
  EXPECT_EQ(storedOutcome(), (Outcome{Result::Draw, Reason::Agreement}));

  offer("rematch", White);
  offer("rematch", Black, false);
  restart();
  EXPECT_THAT(offer("rematch", White), HasSubstr("only your opponent"));
  offer("rematch", Black);
  offer("rematch", White);
  EXPECT_NE(view()["rematch"], nullptr);
}

TEST_F(FairPlay, AFlagIsADrawOnlyWhileTheOpponentOffersOne) {
  for (const Color offerer : kColors) {
    open("chess");
    play("e4 e5");
    offer("draw", offerer);
    wait(60'000);
    EXPECT_EQ(storedOutcome(),
              (Outcome{offerer == Black ? Result::Draw : Result::BlackWins, Reason::Timeout}));
  }
}

TEST_F(FairPlay, AnAbortedGameSaysWhoNeverCame) {
  open("feint");
  mark(White);
  wait(120'000);
  EXPECT_EQ(view()["absent"], (Json{{"white", false}, {"black", true}}));
  open("chess");
  post("abort", Black);
  EXPECT_EQ(view()["absent"], (Json{{"white", false}, {"black", false}}));
}

TEST_F(FairPlay, AGameCanBeClaimedOnceItsMoverHasBeenGoneForLongEnough) {
  for (const bool asDraw : {false, true}) {
    letBlackLeave();
    EXPECT_EQ(heard_[White].back()["claimIn"], 60'000);
    wait(59'000);
    EXPECT_THAT(claim(White), HasSubstr("1 s to come back"));
    wait(1000);
    EXPECT_EQ(claim(White, asDraw), "");
    EXPECT_EQ(storedOutcome(),
              (Outcome{asDraw ? Result::Draw : Result::WhiteWins, Reason::Forfeit}));
    EXPECT_EQ(view()["absent"]["black"], true);
  }
}

TEST_F(FairPlay, ABareKingClaimsOnlyADraw) {
  letBlackLeave({{"fen", "k6r/8/8/8/8/8/8/K7 w - - 0 1"}});
  wait(60'000);
  claim(White);
  EXPECT_EQ(storedOutcome(), (Outcome{Result::Draw, Reason::Forfeit}));
}

TEST_F(FairPlay, NothingIsClaimedFromSomeoneWhoIsBackOrNeverHadASocketOrHasNoClock) {
  const auto expectNoClaim = [&] {
    wait(100'000);
    EXPECT_EQ(view(White)["claimIn"], nullptr);
    EXPECT_THAT(claim(White), HasSubstr("you can claim only"));
  };
  letBlackLeave();
  connect(Black);
  expectNoClaim();
  letBlackLeave();
  view(Black);
  EXPECT_EQ(heard_[White].back()["claimIn"], nullptr);
  expectNoClaim();
  letBlackLeave({{"clock", nullptr}});
  expectNoClaim();
  open("chess", {{"clock", {{"initial", 600}}}});
  play("e4 e5 Nf3");
  expectNoClaim();
}

TEST_F(FairPlay, ARematchKeepsShuffledFacings) {
  std::set<std::string> starts;
  for (int game = 0; game < 5; ++game) {
    open("feeble", {{"shuffle", true}});
    const Json first = post("resign", White);
    starts.insert(first["fen"].text());
    for (const Color color : kColors) offer("rematch", color);
    id_ = view()["rematch"].text();
    EXPECT_EQ(view()["fen"], first["fen"]);
    EXPECT_EQ(view()["shuffled"], true);
  }
  EXPECT_GT(starts.size(), 1);
}

TEST_F(FairPlay, TheLobbyListsALiveChallengeOnlyWhileItsHostIsThere) {
  open("chess", {{"opponent", "anyone"}});
  EXPECT_TRUE(isInLobby());
  wait(kMinute);
  EXPECT_FALSE(isInLobby());
  connect(White);
  wait(20 * kMinute);
  EXPECT_TRUE(isInLobby());
  view(White);
  disconnect(White);
  EXPECT_FALSE(isInLobby());
  open("chess", {{"opponent", "anyone"}, {"clock", {{"days", 1}}}});
  wait(20 * kMinute);
  EXPECT_TRUE(isInLobby());
}

TEST_F(FairPlay, ASeatsStateIsToldWithoutLoadingItsGame) {
  open("chess", {{"clock", nullptr}});
  const auto states = [&] {
    return ask("/api/seats", {},
               {{"seats",
                 {{{"game", id_}, {"token", tokens_[White]}},
                  {{"game", id_}, {"token", tokens_[Black]}},
                  {{"game", "none"}, {"token", tokens_[White]}}}}})["states"];
  };
  restart();
  EXPECT_EQ(states(), Json({"due", "waiting", "unknown"}));
  EXPECT_EQ(app_->statistics().gamesLoaded, 0);
  post("claim", {}, {{"code", post("transfer", Black)["code"]}});
  post("resign", White);
  EXPECT_EQ(states(), Json({"over", "moved", "unknown"}));
}

}  // namespace
}  // namespace toothless::app
