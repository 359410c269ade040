#include "club_night.hpp"

#include <fmt/core.h>

#include "scripts.hpp"

namespace toothless::load {
namespace {

struct Tally {
  int games = 0;
  int rating = 1500;
};

void require(bool holds, std::string_view claim, const Json& evidence) {
  if (!holds) throw std::runtime_error(fmt::format("{}: {}", claim, evidence.dump()));
}

}  // namespace

std::vector<Member> signUp(Caller& caller, int count) {
  std::vector<Member> members;
  for (int number = 0; number < count; ++number) {
    const Json player = Json::parse(
        caller.ask("/api/players", {}, Json{{"name", fmt::format("Member {}", number)}}.dump()));
    members.push_back({player["id"].text(), player["key"].text()});
  }
  return members;
}

HostedEvent::HostedEvent(Caller& caller, const std::vector<Member>& members,
                         std::string_view format, int rounds) {
  const Json terms{{"name", "Trial"},  {"variant", "chess"}, {"format", format},
                   {"rounds", rounds}, {"rated", true},      {"clock", {{"initial", 86'400}}}};
  const Json made = Json::parse(caller.ask("/api/events", {}, terms.dump()));
  path = "/api/events/" + made["id"].text();
  token = made["token"].text();
  for (const Member& member : members) caller.ask(path + "/entrants", {}, "{}", member.key);
}

void ClubNight::verify(Caller& caller) {
  std::map<std::string, Tally> tallies;
  std::size_t found = 0;
  for (const HostedEvent& hosted : events_) {
    const Json event = Json::parse(caller.ask(hosted.path));
    std::map<int, int> wins;
    std::map<std::string, Json> boards;
    std::string ids;
    for (const Json& round : event["rounds"].items()) {
      for (const Json& board : round.items()) {
        boards[board["game"].text()] = board;
        ids += board["game"].text() + ',';
      }
    }
    const Json games = Json::parse(caller.ask("/api/games?ids=" + ids))["games"];
    require(games.size() == boards.size(), "a paired game is missing", event);
    for (const Json& game : games.items()) {
      const Json& board = boards.at(game["id"].text());
      const Json& result = game["result"];
      require(board["result"] == (result == "*" ? Json() : result), "the event disagrees", game);
      if (const auto told = acknowledged_.find(game["id"].text()); told != acknowledged_.end())
        found += told->second == result.text();
      if (result == "*") continue;
      ++wins[board[result == "1-0" ? "white" : "black"].integer()];
      for (const auto& [side, player] : game["players"].fields()) {
        Tally& tally = tallies[player["id"].text()];
        ++tally.games;
        tally.rating += player["gain"].integer();
      }
    }
    for (const Json& entrant : event["entrants"].items())
      require(entrant["points"] == wins[entrant["id"].integer()], "the points are wrong", entrant);
  }
  require(found == acknowledged_.size(), "an acknowledged result is lost", acknowledged_);
  for (const Member& member : members_) {
    const Json player = Json::parse(caller.ask("/api/players/" + member.id));
    const Json rating =
        Json{{"chess", {{"games", 0}, {"rating", 1500}}}}.with(player["ratings"])["chess"];
    const Tally& tally = tallies[member.id];
    require(rating["games"] == tally.games && rating["rating"] == tally.rating,
            "a rating is not the sum of its games", player);
  }
}

void ClubNight::prepare(Caller& caller) {
  constexpr int kMembers = 12;
  if (members_.empty()) members_ = signUp(caller, kMembers);
  if (events_.empty() || Json::parse(caller.ask(events_.back().path))["stage"] == "finished")
    events_.emplace_back(caller, members_, "round-robin", 1);
}

void ClubNight::keepPlaying(Caller& caller) {
  caller.send({events_.back().path, {}, {}, [this, &caller](int status, std::string_view body) {
                 requireSuccess(status, body);
                 act(Json::parse(body), caller);
               }});
}

void ClubNight::act(const Json& event, Caller& caller) {
  if (event["stage"] == "finished") return;
  const Json round = event["rounds"].size() == 0 ? Json::array() : event["rounds"].back();
  for (const Json& board : round.items()) {
    if (!board["result"].isNull()) continue;
    const std::string path = "/api/games/" + board["game"].text();
    return caller.send({path, {}, {}, [this, &caller, board](int status, std::string_view body) {
                          requireSuccess(status, body);
                          playOn(board, Json::parse(body)["history"].size(), caller);
                        }});
  }
  caller.send({events_.back().path + "/rounds", events_.back().token, "{}",
               [this, &caller](int status, std::string_view body) {
                 requireSuccess(status, body);
                 keepPlaying(caller);
               }});
}

void ClubNight::playOn(const Json& board, std::size_t ply, Caller& caller) {
  // A game is rated only once both sides have moved.
  const bool resigns = ply >= 2;
  const bool isWhite = resigns ? acknowledged_.size() % 3 == 0 : ply == 0;
  caller.send({"/api/games/" + board["game"].text() + (resigns ? "/resign" : "/moves"),
               {},
               Json{{"move", isWhite ? "e4" : "e5"}, {"ply", ply}}.dump(),
               [this, &caller, resigns](int status, std::string_view body) {
                 requireSuccess(status, body);
                 const Json answer = Json::parse(body);
                 if (resigns) acknowledged_[answer["id"].text()] = answer["result"].text();
                 keepPlaying(caller);
               },
               members_.at(board[isWhite ? "white" : "black"].integer() - 1).key});
}

}  // namespace toothless::load
