#include <algorithm>
#include <csignal>
#include <thread>
#include <utility>

#include <fmt/core.h>

#include "crowd.hpp"
#include "fill.hpp"
#include "server_process.hpp"
#include "trials.hpp"

namespace toothless::load {
namespace {

class LoadTrial {
 public:
  LoadTrial(const Plan& plan, ServerProcess& server)
      : plan_(plan), server_(server), loop_(server.port()) {}

  void run() {
    fmt::print("{} games on {:.0f} WebSockets; /healthz: {:.0f} requests a second\n", plan_.games,
               figureIn(caller_.ask("/metrics"), "toothless_websockets"), healthRate());
    for (const int rate : plan_.rates) play(rate);
    if (plan_.computerGames == 0) return;

    fmt::print("With {0} games against the computer and {0} analyses:\n", plan_.computerGames);
    for (int i = 0; i < plan_.computerGames; ++i) {
      occupyEngine();
      occupyAnalyst();
    }
    for (const int rate : plan_.rates) play(rate);
  }

 private:
  void play(int rate) {
    const std::string before = caller_.ask("/metrics");
    const double ownCpu = 1.0 * std::clock() / CLOCKS_PER_SEC;
    const long computerMovesBefore = computerMoves_;
    const auto start = Clock::now();
    const std::vector<double> delays = crowd_.play(rate, plan_.seconds);
    const double seconds = secondsSince(start);
    const std::string after = caller_.ask("/metrics");
    const auto perSecond = [&](const std::string& name) {
      return (figureIn(after, name) - figureIn(before, name)) / seconds;
    };

    fmt::print(
        "Offered {} moves a second: made {:.0f}; move to opponent {:.1f} ms median, {:.1f} at the "
        "99th percentile, {:.1f} at worst; {:.0f} MB at most\n",
        rate, delays.size() / seconds, percentile(delays, 0.5), percentile(delays, 0.99),
        delays.back(), server_.peakMegabytes());
    fmt::print(
        "  Of one core: network thread {:.0f}%, whole server {:.0f}%, this generator {:.0f}%. The "
        "store was busy {:.0f}% of the time, with {:.0f} syncs a second.\n",
        100 * perSecond("toothless_network_cpu_seconds_total"),
        100 * perSecond("process_cpu_seconds_total"),
        100 * (1.0 * std::clock() / CLOCKS_PER_SEC - ownCpu) / seconds,
        100 * perSecond("toothless_store_seconds_total"), perSecond("toothless_store_syncs_total"));
    if (!engineWatchers_.empty()) {
      fmt::print("  The computer made {:.1f} moves a second, and had {:.0f} waiting at the end.\n",
                 (computerMoves_ - computerMovesBefore) / seconds,
                 figureIn(after, "toothless_computer_moves_waiting"));
    }
    std::fflush(stdout);
  }

  double healthRate() {
    constexpr double kSeconds = 3;
    long answers = 0;
    const auto start = Clock::now();
    const std::function<void()> ask = [&] {
      caller_.send({"/healthz", "", "", [&](int status, std::string_view body) {
                      requireSuccess(status, body);
                      ++answers;
                      if (secondsSince(start) < kSeconds) ask();
                    }});
    };
    for (int i = 0; i < 64; ++i) ask();
    loop_.runUntil([&] { return caller_.isIdle(); });
    return answers / secondsSince(start);
  }

  /// Plays a first move against the computer, and takes it back as soon as it is answered.
  void occupyEngine() {
    const std::string created = caller_.ask(
        "/api/games", "", R"({"variant":"chess","color":"white","opponent":"computer","level":8})");
    const Table table{
        &script(0), std::string(valueIn(created, "id")), {std::string(valueIn(created, "token"))}};
    const Call move{table.path("/moves"), table.tokens[White], R"({"move":"e4","ply":0})",
                    requireSuccess};
    const Call takeBack{table.path("/takeback"), table.tokens[White], R"({"agree":true})",
                        requireSuccess};
    engineWatchers_.push_back(
        std::make_unique<Watcher>(loop_, table.path("/live"), table.greeting(White),
                                  [this, move, takeBack](std::string_view message) {
                                    if (valueIn(message, "turn") != "white") return;
                                    const bool isAnswered = valueIn(message, "moveNumber") == "2";
                                    computerMoves_ += isAnswered;
                                    caller_.send(isAnswered ? takeBack : move);
                                  }));
  }

  void occupyAnalyst() {
    engineWatchers_.push_back(std::make_unique<Watcher>(
        loop_, "/api/study/live", R"({"task":"analyse","variant":"feint","seconds":2})",
        [this, index = engineWatchers_.size()](std::string_view message) {
          if (valueIn(message, "done") == "true") engineWatchers_[index]->greet();
        }));
  }

  const Plan& plan_;
  ServerProcess& server_;
  Loop loop_;
  Caller caller_{loop_, 256};
  Crowd crowd_{loop_, caller_, plan_.games, plan_.usesUpdates ? plan_.games : 0};
  std::vector<std::unique_ptr<Watcher>> engineWatchers_;
  long computerMoves_ = 0;
};

/// The median of seven, each after the server was stopped by this signal.
void printStartUp(const Plan& plan, int signal, const char* how) {
  std::vector<double> times;
  double megabytes = 0;
  for (int run = 0; run <= 7; ++run) {
    const auto start = Clock::now();
    ServerProcess server(plan.executable, plan.data);
    server.port();
    if (run > 0) times.push_back(secondsSince(start) * 1000);
    megabytes = server.peakMegabytes();
    server.stop(signal);
  }
  std::ranges::sort(times);
  fmt::print("With {} stored games, start-up after {}: {:.0f} ms, {:.0f} MB\n", plan.stored, how,
             times[3], megabytes);
}

}  // namespace

void measureLoad(const Plan& plan) {
  if (plan.stored > 0) {
    fillStore(plan.data, plan.stored);
    printStartUp(plan, SIGTERM, "a clean stop");
    printStartUp(plan, SIGKILL, "a crash");
  }
  std::vector<std::string> options{
      "--engines", std::to_string(std::max(std::thread::hardware_concurrency(), 1U))};
  // A server older than the computer's pauses cannot be told to skip them.
  if (plan.computerGames > 0) options.emplace_back("--no-pause");
  ServerProcess server(plan.executable, plan.data, options);
  LoadTrial(plan, server).run();
}

}  // namespace toothless::load
