#include <algorithm>
#include <csignal>

#include <fmt/core.h>

#include "club_night.hpp"
#include "players.hpp"
#include "server_process.hpp"
#include "trials.hpp"

namespace toothless::load {
namespace {

/// Through the routes, so that any release can make them. They have a clock, and 20 to 118 plies.
class Career {
 public:
  Career(Caller& caller, int games)
      : caller_(caller), members_(signUp(caller, 2)), tables_(games) {}

  const Member& player() const { return members_.front(); }
  int finished() const { return finished_; }

  void playNext() {
    if (begun_ == std::ssize(tables_)) return;
    const int number = begun_++;
    Table& table = tables_[number];
    open(table, script(number), caller_,
         [this, &table, number] { playTo(table, 2 * (10 + number % 50)); },
         {members_.at(number % 2).key, members_.at(1 - number % 2).key});
  }

 private:
  void playTo(Table& table, int plies) {
    const auto goOn = [this, &table, plies](int status, std::string_view body) {
      requireSuccess(status, body);
      if (table.ply++ < plies) return playTo(table, plies);
      ++finished_;
      playNext();
    };
    caller_.send(table.ply < plies ? table.move(goOn)
                                   : Call{table.path("/resign"), table.tokens[White], "{}", goOn});
  }

  Caller& caller_;
  std::vector<Member> members_;
  std::vector<Table> tables_;
  int begun_ = 0;
  int finished_ = 0;
};

std::string playCareer(const std::string& executable, const Plan& plan) {
  constexpr int kAtOnce = 200;
  ServerProcess server(executable, plan.data);
  Loop loop(server.port());
  Caller caller(loop, kAtOnce);
  Career career(caller, plan.exported);
  for (int i = 0; i < kAtOnce; ++i) career.playNext();
  for (int wanted = 1; wanted <= plan.exported; ++wanted)
    loop.runUntil([&] { return career.finished() >= wanted; });
  server.stop(SIGTERM);
  return career.player().id;
}

/// Prints the best of three, and gives the file.
std::string timeExport(const std::string& executable, const Plan& plan, const std::string& player) {
  ServerProcess server(executable, plan.data);
  Loop loop(server.port());
  Caller caller(loop, 1);
  const auto processorSeconds = [&] {
    return figureIn(caller.ask("/metrics"), "process_cpu_seconds_total");
  };
  std::string file;
  std::vector<double> seconds;
  std::vector<double> used;
  for (int run = 0; run < 3; ++run) {
    const double before = processorSeconds();
    const auto start = Clock::now();
    file = caller.ask("/api/players/" + player + "/pgn");
    seconds.push_back(secondsSince(start));
    used.push_back(processorSeconds() - before);
  }
  fmt::print("{}: {} games, {:.1f} MB of PGN, in {:.2f} s, with {:.2f} s of processor time\n",
             executable, plan.exported, file.size() / 1e6, std::ranges::min(seconds),
             std::ranges::min(used));
  server.stop(SIGTERM);
  return file;
}

}  // namespace

void measureExport(const Plan& plan) {
  const bool compares = !plan.baseline.empty();
  const std::string player = playCareer(compares ? plan.baseline : plan.executable, plan);
  const std::string before = compares ? timeExport(plan.baseline, plan, player) : "";
  const std::string file = timeExport(plan.executable, plan, player);
  if (compares) fmt::print("The files {}.\n", file == before ? "are the same" : "differ");
}

}  // namespace toothless::load
