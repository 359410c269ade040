#include "toothless/server/service.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

#include "support/helpers.hpp"
#include "support/json.hpp"
#include "support/manual_loop.hpp"
#include "toothless/core/text.hpp"

namespace toothless::server {
namespace {

class Recorder final : public Socket {
 public:
  void send(app::SharedText message) override { heard.push_back(Json::parse(*message)); }
  std::vector<Json> heard;
};

/// The whole server but its sockets, with its real store and threads.
class ServiceTest : public testing::Test {
 protected:
  ServiceTest() { start(); }

  void start() {
    service_.emplace(Settings{.dataFolder = folder_.path(), .skipsPauses = true}, loop_.loop());
    client_ = service_->clients().of("127.0.0.1");
  }
  void wait(app::Millis time) {
    loop_.now += time;
    service_->tick();
  }

  Json ask(const std::string& path, const Json& body = {}) {
    app::Request request{
        body.isNull() ? "GET" : "POST", path, app::Fields(), {}, body.isNull() ? "" : body.dump()};
    if (!token_.empty()) request.headers["authorization"] = "Bearer " + token_;
    if (!key_.empty()) request.headers["x-player-key"] = key_;
    std::optional<Json> answer;
    service_->handle(request, {client_}, [&](const app::Response& response) {
      answer = response.contentType == "application/json" ? Json::parse(response.body)
                                                          : Json(response.body);
    });
    loop_.runUntil([&] { return answer.has_value(); });
    return *answer;
  }

  /// Makes a game, and greets it from a socket as White.
  void open(const char* opponent) {
    const Json seat =
        ask("/api/games",
            {{"variant", "chess"}, {"color", "white"}, {"opponent", opponent}, {"level", 2}});
    path_ = "/api/games/" + seat["id"].text();
    token_ = seat["token"].text();
    handler_ = service_->openSocket({"GET", path_ + "/live"}, client_);
    say({{"token", token_}, {"updates", true}}, 1);
  }
  /// White's clock then runs, from one minute.
  void openTimed() {
    const Json seat = ask("/api/games", {{"variant", "chess"},
                                         {"color", "white"},
                                         {"opponent", "local"},
                                         {"clock", {{"initial", 60}}}});
    path_ = "/api/games/" + seat["id"].text();
    for (const int ply : {0, 1}) {
      token_ = seat[ply == 0 ? "token" : "otherToken"].text();
      ask(path_ + "/moves", {{"move", ply == 0 ? "e4" : "e5"}, {"ply", ply}});
    }
    token_ = seat["token"].text();
  }
  void say(const Json& message, std::size_t answers) {
    socket_->heard.clear();
    handler_.onMessage(socket_, message.dump());
    loop_.runUntil([&] { return socket_->heard.size() >= answers; });
  }
  int sql(const char* statement) const {
    SQLite::Database database(folder_ / "toothless.db", SQLite::OPEN_READWRITE, 10'000);
    SQLite::Statement query(database, statement);
    return query.executeStep() ? query.getColumn(0).getInt() : 0;
  }

  ScratchFolder folder_;
  ManualLoop loop_;
  std::optional<Service> service_;
  std::shared_ptr<Client> client_;
  std::shared_ptr<Recorder> socket_ = std::make_shared<Recorder>();
  SocketHandler handler_;
  std::string path_;
  std::string token_;
  std::string key_;
};

TEST_F(ServiceTest, AChangeIsStoredBeforeAnyoneHearsOfIt) {
  open("local");
  say({{"move", "e4"}, {"ply", 0}}, 0);
  EXPECT_TRUE(socket_->heard.empty());
  EXPECT_EQ(ask(path_)["history"].size(), 1);
  EXPECT_EQ(sql("SELECT count(*) FROM moves"), 1);
  EXPECT_EQ(socket_->heard.at(0)["update"]["played"], "e4");
}

TEST_F(ServiceTest, AMoveThatCannotBeStoredIsUndoneOnItsSocket) {
  open("local");
  sql("CREATE TRIGGER full BEFORE INSERT ON moves BEGIN SELECT raise(FAIL, 'no room'); END");
  say({{"move", "e4"}, {"ply", 0}}, 2);
  EXPECT_EQ(socket_->heard[0]["history"], Json::array());
  EXPECT_THAT(socket_->heard[1]["error"].text(), HasSubstr("cannot store that (no room)"));
  sql("DROP TRIGGER full");
  say({{"move", "d4"}, {"ply", 0}}, 1);
  EXPECT_EQ(socket_->heard[0]["update"]["played"], "d4");
}

TEST_F(ServiceTest, ClocksStandStillWhileNothingCanBeStored) {
  openTimed();
  sql("CREATE TRIGGER full BEFORE INSERT ON moves BEGIN SELECT raise(FAIL, 'no room'); END");
  loop_.now += 5000;
  EXPECT_EQ(ask(path_ + "/moves", {{"move", "d4"}, {"ply", 2}})["code"], "cannot-store");
  sql("DROP TRIGGER full");
  wait(10 * app::kMinute);
  EXPECT_EQ(ask(path_ + "/moves", {{"move", "d4"}, {"ply", 2}})["clock"]["white"], 55'000);
}

TEST_F(ServiceTest, ClocksAreChargedUpToTheLastBeatAndNotForTheDowntime) {
  openTimed();
  wait(5000);
  // An answer waits for all that was to be stored before it.
  ask("/api/games", {{"variant", "chess"}});
  service_.reset();
  loop_.now += 10 * app::kMinute;
  start();
  EXPECT_EQ(ask(path_)["clock"],
            Json({{"white", 55'000}, {"black", 60'000}, {"running", "white"}}));
}

TEST_F(ServiceTest, OneClientsChallengesHideNobodyElsesInTheLobby) {
  const Json challenge{{"variant", "chess"}, {"opponent", "anyone"}};
  const Json friendly = ask("/api/games", challenge);
  client_ = service_->clients().of("127.0.0.2");
  for (int sent = 0; sent < 160; ++sent) {
    ++loop_.now;
    ask("/api/games", challenge);
  }
  const Json listed = ask("/api/lobby")["challenges"];
  EXPECT_EQ(listed.size(), 30);
  EXPECT_EQ(listed.back()["id"], friendly["id"]);
}

TEST_F(ServiceTest, AClientThatReadsNothingHoldsOnlyAFewLargeAnswers) {
  std::vector<UsageCount::Ticket> unsent;
  const auto statusOf = [&](std::size_t bytes, const char* address) {
    app::Response response{.body = std::string(bytes, 'x')};
    unsent.push_back(service_->placeFor(response, *service_->clients().of(address)));
    return response.status;
  };
  for (int asked = 0; asked < 4; ++asked)
    EXPECT_EQ(statusOf(3 << 20, "127.0.0.1"), app::Status::Ok);
  EXPECT_EQ(statusOf(3 << 20, "127.0.0.1"), app::Status::Unavailable);
  EXPECT_EQ(statusOf(1 << 20, "127.0.0.1"), app::Status::Ok);
  EXPECT_EQ(statusOf(3 << 20, "127.0.0.2"), app::Status::Ok);
  unsent.front().reset();
  EXPECT_EQ(statusOf(3 << 20, "127.0.0.1"), app::Status::Ok);
}

TEST_F(ServiceTest, AResultItsRatingsAndItsStandingsAreStoredOrUndoneTogether) {
  const Json made = ask("/api/events", {{"name", "Club night"},
                                        {"variant", "chess"},
                                        {"format", "round-robin"},
                                        {"rated", true},
                                        {"clock", {{"initial", 600}}}});
  const std::string event = "/api/events/" + made["id"].text();
  std::vector<std::string> keys;
  for (const char* name : {"One", "Two"}) {
    key_ = keys.emplace_back(ask("/api/players", {{"name", name}})["key"].text());
    ask(event + "/entrants", Json::object());
  }
  token_ = made["token"].text();
  path_ = "/api/games/" + ask(event + "/rounds", Json::object())["rounds"][0][0]["game"].text();
  token_.clear();
  for (const int ply : {0, 1}) {
    key_ = keys[ply];
    ask(path_ + "/moves", {{"move", ply == 0 ? "e4" : "e5"}, {"ply", ply}});
  }
  for (const char* table : {"ratings", "pairings"}) {
    sql(fmt::format(
            "CREATE TRIGGER full BEFORE INSERT ON {} BEGIN SELECT raise(FAIL, 'no room'); END",
            table)
            .c_str());
    EXPECT_THAT(ask(path_ + "/resign", Json::object())["error"].text(), HasSubstr("no room"));
    EXPECT_EQ(ask(path_)["phase"], "playing");
    EXPECT_EQ(ask("/api/me")["ratings"], Json::object());
    EXPECT_EQ(ask(event)["rounds"][0][0]["result"], nullptr);
    sql("DROP TRIGGER full");
  }
  ask(path_ + "/resign", Json::object());
  EXPECT_EQ(ask("/api/me")["ratings"]["chess"]["games"], 1);
  EXPECT_EQ(ask(event)["stage"], "finished");
  EXPECT_EQ(sql("SELECT sum(games) FROM ratings"), 2);
  EXPECT_THAT(ask(event + "/results", Json::object())["error"].text(),
              HasSubstr("only the organiser"));
}

TEST_F(ServiceTest, ANameOrKeyThatCannotBeStoredIsUndone) {
  key_ = ask("/api/players", {{"name", "One"}})["key"].text();
  sql("CREATE TRIGGER full BEFORE INSERT ON players BEGIN SELECT raise(FAIL, 'no room'); END");
  EXPECT_THAT(ask("/api/me/name", {{"name", "Two"}})["error"].text(), HasSubstr("no room"));
  EXPECT_THAT(ask("/api/me/key", Json::object())["error"].text(), HasSubstr("no room"));
  sql("DROP TRIGGER full");
  EXPECT_EQ(ask("/api/me")["name"], "One");
  EXPECT_EQ(ask("/api/players", {{"name", "Two"}})["name"], "Two");
}

TEST_F(ServiceTest, ManyChallengesHideNeitherGamesNorOtherPlayersChallenges) {
  const Json challenge{{"variant", "chess"}, {"challenge", "Target"}};
  const std::string target = key_ = ask("/api/players", {{"name", "Target"}})["key"].text();
  const Json game = ask("/api/games", {{"variant", "chess"}});
  key_ = ask("/api/players", {{"name", "Friend"}})["key"].text();
  const Json friendly = ask("/api/games", challenge);
  key_ = ask("/api/players", {{"name", "Pest"}})["key"].text();
  for (int sent = 0; sent < 200; ++sent) ask("/api/games", challenge);
  key_ = target;
  const Json listed = ask("/api/me/games");
  ASSERT_EQ(listed["games"].size(), 1);
  EXPECT_EQ(listed["games"][0]["id"], game["id"]);
  ASSERT_EQ(listed["challenges"].size(), 200);
  EXPECT_EQ(listed["challenges"].back()["id"], friendly["id"]);
}

TEST_F(ServiceTest, OnlyTheGamesOfRightTokensAreLoadedForAdoption) {
  std::vector<Json> seats;
  for (int made = 0; made < 3; ++made) {
    const Json seat = ask("/api/games", {{"variant", "chess"}});
    seats.push_back({{"game", seat["id"]}, {"token", made == 1 ? "wrong" : seat["token"]}});
  }
  key_ = ask("/api/players", {{"name", "One"}})["key"].text();
  wait(10 * app::kMinute);
  EXPECT_EQ(ask("/api/me/seats", {{"seats", seats}})["adopted"],
            Json({seats[0]["game"], seats[2]["game"]}));
  EXPECT_THAT(ask("/metrics").text(), HasSubstr("toothless_games_loaded 2\n"));
}

TEST_F(ServiceTest, APlayerWithManyGamesLeavesThemAllOrNone) {
  key_ = ask("/api/players", {{"name", "One"}})["key"].text();
  for (int made = 0; made < 45; ++made) ask("/api/games", {{"variant", "chess"}});
  wait(10 * app::kMinute);
  sql("CREATE TRIGGER early BEFORE DELETE ON players BEGIN SELECT raise(FAIL, 'no room'); END");
  EXPECT_THAT(ask("/api/me/delete", Json::object())["error"].text(), HasSubstr("no room"));
  EXPECT_EQ(sql("SELECT count(*) FROM games WHERE phase <> 'over'"), 45);
  sql("DROP TRIGGER early");
  EXPECT_TRUE(ask("/api/me/delete", Json::object()).contains("deleted"));
  EXPECT_EQ(sql("SELECT count(*) FROM games WHERE phase <> 'over'"), 0);
}

TEST_F(ServiceTest, TheComputersTimeIsChargedToItsOpponent) {
  open("computer");
  EXPECT_TRUE(client_->engineSeconds.isUntouched());
  say({{"move", "e4"}, {"ply", 0}}, 2);
  EXPECT_EQ(sql("SELECT plies FROM games"), 2);
  EXPECT_FALSE(client_->engineSeconds.isUntouched());
}

TEST_F(ServiceTest, ALongExportHasEveryGameOnceAndTheLatestFirst) {
  const Json player = ask("/api/players", {{"name", "One"}});
  key_ = player["key"].text();
  std::vector<std::string> expected;
  for (int seconds = 1001; seconds <= 1205; ++seconds) {
    const Json seat = ask("/api/games", {{"variant", "chess"},
                                         {"opponent", "computer"},
                                         {"color", "white"},
                                         {"clock", {{"initial", seconds}}}});
    ask("/api/games/" + seat["id"].text() + "/resign", Json::object());
    expected.insert(expected.begin(), fmt::format("[TimeControl \"{}+0\"]", seconds));
  }
  const std::string file = ask("/api/players/" + player["id"].text() + "/pgn").text();
  std::vector<std::string> found;
  for (const std::string_view line : split(file, "\n")) {
    if (line.starts_with("[TimeControl")) found.emplace_back(line);
  }
  EXPECT_EQ(found, expected);
}

TEST_F(ServiceTest, SlowWorkIsDroppedOnceItsClientHasLeft) {
  const std::string path =
      "/api/players/" + ask("/api/players", {{"name", "One"}})["id"].text() + "/pgn";
  std::stop_source leaving;
  const auto connection = std::make_shared<int>();
  service_->handle({"GET", path}, {client_, {}, [&] { return leaving; }},
                   [connection](const app::Response&) { ADD_FAILURE() << "it was answered"; });
  leaving.request_stop();
  loop_.runUntil([&] { return connection.use_count() == 1; });
  EXPECT_EQ(ask(path), "");
}

TEST_F(ServiceTest, StudyRunsOnOtherThreads) {
  EXPECT_EQ(ask("/api/study/position", {{"variant", "feeble"}})["size"], 6);
  handler_ = service_->openSocket({"GET", "/api/study/live"}, client_);
  say({{"task", "analyse"}, {"variant", "feint"}, {"seconds", 30}}, 1);
  say({{"id", 2}, {"task", "analyse"}, {"variant", "chess"}, {"depth", 2}}, 1);
  loop_.runUntil([&] { return socket_->heard.back().contains("done"); });
  EXPECT_EQ(socket_->heard.back()["id"], 2);
}

}  // namespace
}  // namespace toothless::server
