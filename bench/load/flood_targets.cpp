#include "flood_targets.hpp"

#include <csignal>
#include <map>

#include <fmt/format.h>

#include "fill.hpp"
#include "server_process.hpp"

namespace toothless::load {
namespace {

constexpr int kLongGame = 4000;

void fillIn(std::string& path, std::string_view gap, std::string_view value) {
  if (const std::size_t at = path.find(gap); at != std::string::npos)
    path.replace(at, gap.size(), value);
}

}  // namespace

FloodTargets::FloodTargets(const Plan& plan) : played_(longScript(kLongGame + 600)) {
  {
    ServerProcess server(plan.executable, plan.data);
    Loop loop(server.port());
    Caller caller(loop, 8);
    members_ = signUp(caller, 500);
    swiss_.emplace(caller, members_, "swiss", 11);
    roundRobin_.emplace(caller, std::vector(members_.begin(), members_.begin() + 200),
                        "round-robin", 1);
    for (int number = 1; number <= 200; ++number) {
      caller.send({"/api/games", "",
                   R"({"variant":"feint","opponent":"anyone","clock":{"days":3}})", requireSuccess,
                   player().key});
      caller.send({"/api/games", "", R"({"variant":"feint","challenge":"Member 0"})",
                   requireSuccess, members_[number].key});
    }
    loop.runUntil([&] { return caller.isIdle(); });
    server.stop(SIGTERM);
  }
  fillStore(plan.data, 10'000, player().id);
  games_ = storeGamesInPlay(plan.data, 2 * kGamesInUse, played_, kLongGame);
  storeAllRounds(plan.data, roundRobin_->path.substr(roundRobin_->path.rfind('/') + 1));

  const std::vector sans(played_.sans.begin(), played_.sans.begin() + kLongGame);
  studyBody_ = Json{{"variant", "feint"},
                    {"moves", sans},
                    {"nodes", Json::array()},
                    {"turn", "white"},
                    {"pieces", Json::array()}}
                   .dump();
  while (studyFile_.size() < 900'000)
    studyFile_ += fmt::format("[Variant \"Feint\"]\n\n{} *\n\n", fmt::join(sans, " "));
}

int FloodTargets::rankOf(std::string_view route) {
  int rank = 0;
  for (const char* ending :
       {"/resign", "/bluffs", "/rematch", "/finish", "/link", "/me/key", "/me/delete"}) {
    ++rank;
    if (route.ends_with(ending)) return rank;
  }
  return 0;
}

Call FloodTargets::call(std::string_view route, int number) {
  const std::string_view pattern = route.substr(route.find(' ') + 1);
  Call call{.path = std::string(pattern) + queryFor(pattern),
            .body = route.starts_with("POST") ? bodyFor(pattern, number) : "",
            .key = player().key};
  if (pattern.starts_with("/api/games/")) {
    Table& game = longGame(number);
    fillIn(call.path, "{id}", game.id);
    fillIn(call.path, "{ply}", std::to_string(kLongGame - number % 100));
    call.token = game.tokens.at(game.ply % 2);
    if (pattern.ends_with("/moves") && game.ply + 1 < std::ssize(played_.moves))
      call.onAnswer = [&game](int status, std::string_view) { game.ply += status == 200; };
  } else if (pattern.starts_with("/api/events/")) {
    const bool pairs = pattern.ends_with("/rounds") || pattern.ends_with("/take-back");
    const HostedEvent& event = pairs ? *swiss_ : *roundRobin_;
    fillIn(call.path, "/api/events/{id}", event.path);
    fillIn(call.path, "{entrant}", std::to_string(2 + number % 199));
    call.token = event.token;
  } else if (pattern == "/api/me/delete") {
    call.key = members_.at(number % members_.size()).key;
  } else if (pattern == "/api/me/key") {
    call.key = members_.at(1 + number % 100).key;
  }
  fillIn(call.path, "{id}", player().id);
  return call;
}

std::string FloodTargets::queryFor(std::string_view pattern) const {
  if (pattern == "/api/position")
    return fmt::format("?variant=feeble&moves={}", fmt::join(script(1).moves, "+"));
  if (pattern == "/api/ranking" || pattern.ends_with("/ratings")) return "?variant=feint";
  if (pattern != "/api/games") return {};
  std::string query = "?ids=";
  for (const Table& game : games_) query += game.id + ',';
  return query;
}

std::string FloodTargets::bodyFor(std::string_view pattern, int number) {
  if (pattern.starts_with("/api/study/"))
    return pattern.ends_with("/import") ? studyFile_ : studyBody_;
  if (pattern.ends_with("/moves") || pattern.ends_with("/check"))
    return longGame(number).nextMove();
  if (pattern.ends_with("/seats")) {
    std::vector<Json> seats;
    for (const Table& game : std::span(games_).subspan(kGamesInUse))
      seats.push_back(
          {{"game", game.id}, {"token", number % 2 == 0 ? "wrong" : game.tokens[White]}});
    return Json{{"seats", seats}}.dump();
  }
  // Each change undoes the last that was made to the same game, entrant or board.
  const auto alternates = [&](int targets) { return number / targets % 2 == 0; };
  const std::string name = fmt::format("Flood {} {}", pattern.size(), number);
  const std::map<std::string_view, Json> bodies{
      {"/api/games",
       {{"variant", "feint"}, {"opponent", "computer"}, {"level", 8}, {"color", "black"}}},
      {"/api/games/{id}/draw", {{"agree", alternates(kGamesInUse)}}},
      {"/api/games/{id}/takeback", {{"agree", alternates(kGamesInUse)}}},
      {"/api/games/{id}/rematch", {{"agree", alternates(kGamesInUse)}}},
      {"/api/games/{id}/mute", {{"muted", alternates(kGamesInUse)}}},
      {"/api/games/{id}/chat", {{"text", std::string(300, 'x')}}},
      {"/api/games/{id}/claim", {{"code", "wrong"}}},
      {"/api/players", {{"name", name}}},
      {"/api/me/name", {{"name", name}}},
      {"/api/events", {{"name", name}, {"variant", "feint"}, {"format", "round-robin"}}},
      {"/api/events/{id}/entrants", {{"name", name}}},
      {"/api/events/{id}/entrants/{entrant}", {{"withdrawn", alternates(199)}}},
      {"/api/events/{id}/rounds", {{"round", 1}}},
      {"/api/events/{id}/take-back", {{"round", 1}}},
      {"/api/events/{id}/results",
       {{"round", 1}, {"board", 1 + number % 100}, {"result", alternates(100) ? "1-0" : "0-1"}}}};
  return bodies.contains(pattern) ? bodies.at(pattern).dump() : "{}";
}

}  // namespace toothless::load
