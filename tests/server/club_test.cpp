#include "support/club_fixture.hpp"
#include "toothless/game/starts.hpp"

namespace toothless::server {
namespace {

class ClubRules : public ClubFixture {
 protected:
  /// Enters that many new players. Entrant 1 has the first key.
  void enterPlayers(int count) {
    for (int number = 0; number < count; ++number) {
      players_.push_back(newPlayer(fmt::format("Player {}", players_.size() + 1)));
      must(event_ + "/entrants", players_.back());
    }
  }
  Json pairRound() { return must(event_ + "/rounds", organiser_)["rounds"].back(); }
  const std::string& keyOf(const Json& board, const char* side) {
    return players_.at(board[side].integer() - 1);
  }
  void play(const Json& board, int plies) {
    for (int ply = 0; ply < plies; ++ply)
      must(gameOf(board) + "/moves", keyOf(board, ply == 0 ? "white" : "black"),
           {{"move", ply == 0 ? "e4" : "e5"}, {"ply", ply}});
  }
  std::string idOf(const std::string& key) { return ask("/me", key)["id"].text(); }

  std::vector<std::string> players_;
};

TEST_F(ClubRules, WhoeverIsDeletedForfeitsEvenOnTheOpponentsTurn) {
  newEvent({{"rated", true}});
  enterPlayers(4);
  const Json boards = pairRound();
  must("/me/delete", keyOf(boards[0], "black"));
  play(boards[1], 1);
  must("/me/delete", keyOf(boards[1], "white"));
  restart();
  const Json event = ask(event_);
  EXPECT_EQ(event["rounds"][0][0]["result"], "+-");
  EXPECT_EQ(event["rounds"][0][1]["result"], "-+");
  for (const Json& entrant : event["entrants"].items()) {
    EXPECT_EQ(entrant["withdrawn"], entrant["name"] == "Anonymous");
    EXPECT_EQ(entrant["points"], entrant["name"] == "Anonymous" ? 0 : 1);
  }
  EXPECT_EQ(ask(gameOf(boards[0]))["absent"], (Json{{"white", false}, {"black", true}}));
  EXPECT_THAT(refusal(fmt::format("{}/entrants/{}", event_, boards[0]["black"].dump()), organiser_,
                      {{"withdrawn", false}}),
              HasSubstr("deleted"));
}

TEST_F(ClubRules, DeletingTakesWhatWasSaidBeforeTheNameAndTellsOpenPages) {
  const Json seat = must("/games", "", {{"variant", "chess"}, {"color", "white"}});
  const std::string game = "/games/" + seat["id"].text();
  const std::string token = must(game + "/join", "", {{"invite", seat["invite"]}})["token"].text();
  must(game + "/chat", "Bearer " + seat["token"].text(), {{"text", "mine"}});
  must(game + "/chat", "Bearer " + token, {{"text", "theirs"}});
  must(game + "/resign", "Bearer " + token);
  const std::string key = newPlayer("Leaver");
  must("/me/seats", key, {{"seats", {{{"game", seat["id"]}, {"token", seat["token"]}}}}});
  app_->hear(seat["id"].text(), 1, Json{{"token", token}, {"chat", true}, {"updates", true}}.dump(),
             now_);
  store();
  wait(app::kMinute);
  ASSERT_EQ(heard_[1].back()["players"]["white"]["name"], "Leaver");
  heard_.clear();

  must("/me/delete", key);
  store();
  ASSERT_EQ(heard_[1].size(), 2);
  EXPECT_EQ(heard_[1][0]["players"]["white"], nullptr);
  EXPECT_EQ(heard_[1][1]["changed"], "chat");
  const Json messages = ask(game + "/chat", "Bearer " + token)["messages"];
  ASSERT_EQ(messages.size(), 1);
  EXPECT_EQ(messages[0]["text"], "theirs");
}

TEST_F(ClubRules, ADeletedOrganisersEventPassesToTheFirstWhoIsStillIn) {
  const std::string maker = newPlayer("Maker");
  newEvent(Json::object(), maker);
  must(event_ + "/entrants", maker);
  enterPlayers(3);
  must(event_ + "/entrants/2", players_[0], {{"withdrawn", true}});
  restart();
  must("/me/delete", maker);
  EXPECT_EQ(ask(event_)["organiser"], idOf(players_[1]));
  EXPECT_EQ(must(event_ + "/rounds", players_[1])["rounds"][0].size(), 1);
  must(event_ + "/finish", organiser_);
}

TEST_F(ClubRules, TheHostGetsANewLinkToARemovedOrganisersEvent) {
  newEvent({{"overTheBoard", true}}, newPlayer("Offender"));
  const std::string done = moderate("remove-player", "offender");
  EXPECT_THAT(refusal(event_ + "/finish", organiser_), HasSubstr("not the organiser's token"));
  ASSERT_THAT(done, HasSubstr(event_ + "#organiser="));
  must(event_ + "/finish", "Bearer " + done.substr(done.rfind('=') + 1));
}

TEST_F(ClubRules, ANameThatLooksLikeAnAddressRemovesItsOwnPlayer) {
  const std::string victim = newPlayer("Victim");
  const std::string id = idOf(victim);
  for (const std::string& name : {"http://a/players/" + id, id}) {
    const std::string offender = newPlayer(name);
    moderate("remove-player", name);
    EXPECT_TRUE(ask("/me", offender).contains("error"));
    ASSERT_EQ(ask("/me", victim)["name"], "Victim");
  }
  EXPECT_THAT(moderate("remove-player", "https://club.example/players/" + id), HasSubstr("Victim"));
}

TEST_F(ClubRules, ARatedGameIsPlayedOutAndRatedWhateverTheOrganiserEnters) {
  newEvent({{"rated", true}});
  enterPlayers(4);
  const Json boards = pairRound();
  play(boards[0], 2);
  for (const int board : {1, 2})
    must(event_ + "/results", organiser_, {{"round", 1}, {"board", board}, {"result", "1-0"}});
  EXPECT_EQ(ask(gameOf(boards[1]))["reason"], "aborted");
  EXPECT_THAT(refusal(event_ + "/rounds", organiser_), HasSubstr("still being played out"));
  const Json game = must(gameOf(boards[0]) + "/resign", keyOf(boards[0], "white"));
  EXPECT_LT(game["players"]["white"]["gain"].integer(), 0);
  EXPECT_EQ(pairRound().size(), 2);
  const std::string pgn = text(event_ + "/pgn");
  EXPECT_THAT(pgn.substr(0, pgn.find("[Event ", 1)),
              testing::AllOf(HasSubstr("[Result \"1-0\"]"), HasSubstr("[GameResult \"0-1\"]"),
                             testing::ContainsRegex("[} \n]1-0\n")));
}

TEST_F(ClubRules, AGameThatEndsBeforeBothHaveMovedIsNotRated) {
  newEvent({{"rated", true}});
  enterPlayers(6);
  const Json boards = pairRound();
  for (const int plies : {0, 1, 2}) {
    play(boards[plies], plies);
    must(gameOf(boards[plies]) + "/resign", keyOf(boards[plies], "black"));
    EXPECT_EQ(ask("/me", keyOf(boards[plies], "white"))["ratings"].fields().empty(), plies < 2);
  }
}

TEST_F(ClubRules, BoardsAreSwappedAndRoundsTakenBackUntilPlayBegins) {
  newEvent(Json::object());
  enterPlayers(6);
  const Json mistake = pairRound();
  for (int attempt = 0; attempt < 2; ++attempt)
    must(event_ + "/take-back", organiser_, {{"round", 1}});
  restart();
  EXPECT_EQ(ask(event_)["stage"], "open");
  EXPECT_EQ(ask(gameOf(mistake[0]))["reason"], "aborted");

  const auto byHand = [&](const std::vector<std::pair<int, int>>& boards) {
    std::vector<Json> pairs;
    pairs.reserve(boards.size());
    for (const auto& [white, black] : boards) pairs.push_back({{"white", white}, {"black", black}});
    return ask(event_ + "/rounds", organiser_, {{"round", 1}, {"pairs", pairs}});
  };
  const Json first = byHand({{1, 2}, {3, 4}, {5, 6}})["rounds"][0];
  play(first[0], 1);
  EXPECT_THAT(refusal(event_ + "/take-back", organiser_, {{"round", 1}}),
              HasSubstr("play has begun on board 1"));
  EXPECT_THAT(byHand({{1, 3}, {2, 4}, {5, 6}})["error"].text(),
              HasSubstr("play has begun on board 1"));
  const Json second = byHand({{1, 2}, {3, 6}, {5, 4}});
  EXPECT_EQ(byHand({{1, 2}, {3, 6}, {5, 4}}), second);
  restart();
  EXPECT_EQ(ask(event_), second);
  EXPECT_EQ(second["rounds"][0][0], first[0]);
  EXPECT_EQ(ask(gameOf(first[1]))["reason"], "aborted");
  EXPECT_EQ(second["rounds"][0][1]["result"], nullptr);
  play(second["rounds"][0][1], 2);
  for (const Json& entrant : second["entrants"].items()) EXPECT_EQ(entrant["withdrawn"], false);
}

TEST_F(ClubRules, AShuffledEventDrawsOneStartForEachRoundAndKeepsIt) {
  newEvent({{"variant", "feeble"}, {"shuffle", true}, {"rated", true}});
  enterPlayers(4);
  for (int round = 1; round <= 3; ++round) {
    pairRound();
    const Json start = ask(event_)["starts"].back();
    must(event_ + "/take-back", organiser_, {{"round", round}});
    restart();
    for (const Json& board : pairRound().items()) {
      EXPECT_EQ(ask(gameOf(board))["fen"], start);
      must(gameOf(board) + "/resign", keyOf(board, "white"));
    }
  }
  std::set<std::string> starts;
  for (const Json& fen : ask(event_)["starts"].items()) starts.insert(fen.text());
  EXPECT_GT(starts.size(), 1);
  for (const std::string& fen : starts) EXPECT_TRUE(isMirroredStart(Variant::Feeble, fen));
}

TEST_F(ClubRules, AnEventTakesAnyStartButIsRatedOnlyFromOneThatMirrors) {
  const std::string usual = "rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1 ";
  const auto objection = [&](const Json& terms) {
    const Json cup{{"name", "Cup"},
                   {"variant", "feeble"},
                   {"format", "round-robin"},
                   {"clock", {{"initial", 60}}}};
    return refusal("/events", "", cup.with(terms));
  };
  EXPECT_EQ(objection({{"fen", usual + "b6=se,b1=ne"}, {"rated", true}}), "(accepted)");
  EXPECT_THAT(objection({{"fen", usual + "b1=ne"}, {"rated", true}}), HasSubstr("mirroring"));
  EXPECT_THAT(objection({{"fen", usual}, {"shuffle", true}}), HasSubstr("not both"));
  EXPECT_THAT(objection({{"variant", "chess"}, {"shuffle", true}}), HasSubstr("no facings"));
  EXPECT_THAT(objection({{"variant", "chess"}, {"fen", "k7/8/8/8/8/8/8/K7 w - - 0 1"}}),
              HasSubstr("already over"));

  newEvent({{"variant", "feeble"}, {"fen", usual + "b1=ne"}, {"overTheBoard", true}});
  enterPlayers(2);
  pairRound();
  EXPECT_THAT(text(event_ + "/pgn"), HasSubstr("[FEN \"" + usual + "b1=ne"));
}

TEST_F(ClubRules, ATypedNameIsCorrectedRestoredAndNeverEnteredTwice) {
  newEvent(Json::object());
  const std::string entrants = event_ + "/entrants";
  for (const char* name : {"Anm", "Bob"}) must(entrants, organiser_, {{"name", name}});
  EXPECT_EQ(must(entrants + "/1", organiser_, {{"name", "Ann"}})["entrants"][0]["name"], "Ann");
  EXPECT_THAT(refusal(entrants + "/2", organiser_, {{"name", "ann"}}),
              HasSubstr("already entered"));
  const std::string ann = newPlayer("ANN");
  EXPECT_THAT(refusal(entrants, ann), HasSubstr("a name that the organiser typed"));
  EXPECT_THAT(refusal(entrants + "/1", ann, {{"name", "Gone"}}), HasSubstr("only the organiser"));

  for (const char* id : {"/1", "/2"}) must(entrants + id, organiser_, {{"withdrawn", true}});
  EXPECT_EQ(must(entrants, organiser_, {{"name", "bob"}})["id"], 2);
  EXPECT_EQ(must(entrants, ann)["id"], 3);
  EXPECT_THAT(refusal(entrants + "/1", organiser_, {{"withdrawn", false}}),
              HasSubstr("already entered"));
  EXPECT_THAT(refusal(entrants + "/3", organiser_, {{"name", "Eve"}}),
              HasSubstr("only that player"));
}

}  // namespace
}  // namespace toothless::server
