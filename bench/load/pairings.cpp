#include <algorithm>

#include <fmt/core.h>

#include "club_night.hpp"
#include "scripts.hpp"
#include "server_process.hpp"
#include "toothless/core/random.hpp"
#include "trials.hpp"

namespace toothless::load {

void measurePairings(const Plan& plan) {
  constexpr int kRounds = 11;
  ServerProcess server(plan.executable, plan.data);
  Loop loop(server.port());
  Caller caller(loop, 4);
  const HostedEvent event(caller, signUp(caller, plan.entrants), "swiss", kRounds);
  const Script played = longScript(4000);
  Table table;
  open(table, played, caller, [] {});
  loop.runUntil([&] { return caller.isIdle(); });

  // Plays one move after another until told to stop, and gives the longest that one took.
  const auto slowestMove = [&](const std::function<bool()>& isDone) {
    double slowest = 0;
    for (; !isDone(); ++table.ply) {
      const auto start = Clock::now();
      const Call move = table.move({});
      caller.ask(move.path, move.token, move.body);
      slowest = std::max(slowest, secondsSince(start));
    }
    return 1000 * slowest;
  };
  const auto idleSince = Clock::now();
  fmt::print("With nothing to pair, the slowest move of a live game took {:.0f} ms.\n",
             slowestMove([&] { return secondsSince(idleSince) > 0.5; }));

  Random random(1);
  for (int round = 1; round <= kRounds; ++round) {
    const auto start = Clock::now();
    double seconds = 0;
    caller.send({event.path + "/rounds", event.token, "{}", [&](int status, std::string_view body) {
                   requireSuccess(status, body);
                   seconds = secondsSince(start);
                 }});
    const double slowest = slowestMove([&] { return seconds > 0; });
    fmt::print(
        "Round {}: {} were paired and seated in {:.0f} ms. The slowest move took {:.0f} ms.\n",
        round, plan.entrants, 1000 * seconds, slowest);
    for (int board = 1; board <= plan.entrants / 2; ++board) {
      const char* result = std::array{"1-0", "0-1", "1/2-1/2"}.at(random.below(3));
      caller.ask(event.path + "/results", event.token,
                 Json{{"round", round}, {"board", board}, {"result", result}}.dump());
    }
  }
}

}  // namespace toothless::load
