#include <algorithm>
#include <future>

#include <fmt/core.h>

#include "crowd.hpp"
#include "flood_targets.hpp"
#include "server_process.hpp"

namespace toothless::load {
namespace {

/// People whose games should go on as if there were no flood.
struct Bystanders {
  static constexpr int kGames = 50;

  Bystanders(int port, int host) : loop(port, host) {}

  Loop loop;
  Caller caller{loop, 8};
  Crowd crowd{loop, caller, kGames, kGames / 2};
};

/// One client, which asks again as soon as it is answered.
class Flooder {
 public:
  Flooder(const Plan& plan, int port, FloodTargets& targets)
      : connections_(plan.floodConnections), loop_(port), targets_(targets) {}

  /// Each of these goes on until `run` returns.
  void request(const std::string& route, int connections) {
    Caller& caller = *callers_.emplace_back(std::make_unique<Caller>(loop_, connections));
    for (int i = 0; i < connections; ++i) ask(caller, route);
  }

  /// Hangs up on every request, and connects afresh.
  void abandon(const std::string& route) {
    chore_ = [this, route, last = Clock::time_point()]() mutable {
      // Any faster, and it would only be using up the machine's ports.
      if (secondsSince(last) < 0.1) return;
      last = Clock::now();
      callers_.clear();
      request(route, connections_);
    };
  }

  /// Each socket keeps several messages under way.
  void chatter(const std::string& path, const std::string& message, bool pings = false) {
    constexpr int kUnderWay = 8;
    for (int i = 0; i < connections_; ++i) {
      const auto onMessage = [=, this, index = sockets_.size(),
                              heard = 0](std::string_view) mutable {
        ++answers_[101];
        for (int left = heard++ == 0 ? kUnderWay : 1; left > 0 && ++sent_ < kMostSent; --left)
          pings ? sockets_[index]->ping() : sockets_[index]->say(message);
      };
      sockets_.push_back(std::make_unique<Watcher>(loop_, path, message, onMessage));
    }
  }

  void moveOverSockets() {
    Caller& caller = *callers_.emplace_back(std::make_unique<Caller>(loop_, 1));
    for (int number = 0; number < FloodTargets::kGamesInUse; ++number) {
      Players& players = players_.emplace_back();
      players.table = targets_.longGame(number);
      players.table.ply = std::stoi(
          std::string(valueIn(caller.ask("/api/games?ids=" + players.table.id), "plies")));
      players.table.isBusy = true;
      players.connect(loop_, true, [this] { ++answers_[101]; });
    }
    chore_ = [this, &caller] {
      for (Players& players : players_) {
        const Table& table = players.table;
        if (!table.isBusy && table.ply < std::ssize(table.script->moves)) players.move(caller);
      }
    };
  }

  /// Every change goes to a crowd of the client's own.
  void broadcast() {
    const Table& game = targets_.longGame(0);
    for (int i = 0; i < 5 * connections_; ++i)
      sockets_.push_back(std::make_unique<Watcher>(loop_, game.path("/live"), "{}",
                                                   [this](std::string_view) { ++answers_[101]; }));
    request("POST /api/games/{id}/takeback", 1);
  }

  /// Hangs up at the end. Gives the number of answers with each status.
  std::map<int, long> run(const std::function<bool()>& isOver) {
    for (; !isOver(); loop_.step()) {
      if (chore_) chore_();
    }
    return answers_;
  }

 private:
  static constexpr int kMostSent = 1'000'000;

  void ask(Caller& caller, const std::string& route) {
    if (sent_ >= kMostSent) return;
    // With one connection it keeps to one game.
    Call call = targets_.call(route, sent_++ * (sockets_.empty() ? 1 : FloodTargets::kGamesInUse));
    call.onAnswer = [this, &caller, route, own = call.onAnswer](int status, std::string_view body) {
      ++answers_[status];
      if (own) own(status, body);
      ask(caller, route);
    };
    caller.send(std::move(call));
  }

  int connections_;
  Loop loop_;
  FloodTargets& targets_;
  std::vector<std::unique_ptr<Caller>> callers_;
  std::vector<std::unique_ptr<Watcher>> sockets_;
  std::deque<Players> players_;
  std::function<void()> chore_;
  std::map<int, long> answers_;
  int sent_ = 0;
};

struct Flood {
  std::string name;
  std::function<void(Flooder&)> start;
};

/// One for every route that the server lists, and for each other way of keeping it busy.
std::vector<Flood> floodsOf(const Plan& plan, int port, FloodTargets& targets) {
  const std::string live = targets.longGame(0).path("/live");
  const std::string key = fmt::format(R"({{"key":"{}"}})", targets.player().key);
  std::vector<Flood> floods{
      {"No flood", [](Flooder&) {}},
      {"Greetings on a game's socket", [=](Flooder& client) { client.chatter(live, "{}"); }},
      {"Pings", [=](Flooder& client) { client.chatter(live, "{}", true); }},
      {"Greetings for notices", [=](Flooder& client) { client.chatter("/api/notices", key); }},
      {"Analyses",
       [](Flooder& client) {
         client.chatter("/api/study/live", R"({"task":"analyse","variant":"feint"})");
       }},
      {"Offers to a crowd of watchers", &Flooder::broadcast},
      {"Abandoned exports", [](Flooder& client) { client.abandon("GET /api/players/{id}/pgn"); }}};

  Loop loop(port);
  std::vector<std::string> routes;
  for (const Json& route : Json::parse(Caller(loop, 1).ask("/api"))["routes"].items())
    routes.push_back(route.text());
  routes.emplace_back("GET /");
  routes.emplace_back("Moves over sockets");
  std::ranges::stable_sort(routes, {}, FloodTargets::rankOf);
  for (const std::string& route : routes) {
    const auto start = [route, &plan](Flooder& client) {
      route.find('/') == std::string::npos ? client.moveOverSockets()
                                           : client.request(route, plan.floodConnections);
    };
    floods.push_back({route, start});
  }
  std::erase_if(floods, [&](const Flood& flood) {
    return flood.name.find(plan.floodName) == std::string::npos;
  });
  return floods;
}

}  // namespace

void measureFloods(const Plan& plan) {
  FloodTargets targets(plan);
  ServerProcess server(plan.executable, plan.data, {"--client-names", "0"});
  const int port = server.port();
  std::array groups{Bystanders(port, 2), Bystanders(port, 1)};
  fmt::print(
      "One client floods on {} connections for {} s, while {} moves a second are made from another "
      "address, and as many from its own.\nTimes are in ms: the network thread's for each answer, "
      "and then "
      "the moves' 99th percentile and worst.\n{:44}{:>8}{:>8}{:>8}{:>18}{:>18}\n",
      plan.floodConnections, plan.seconds, plan.rates.front(), "Flood", "Answers", "Mostly", "Each",
      "Another address", "Its own address");
  Loop loop(port, 3);
  Caller monitor(loop, 1);
  const auto networkSeconds = [&] {
    return figureIn(monitor.ask("/metrics"), "toothless_network_cpu_seconds_total");
  };
  std::array<std::vector<double>, 2> all;
  std::array<std::pair<double, std::string>, 2> worst;
  for (const auto& [name, start] : floodsOf(plan, port, targets)) {
    const auto play = [&](Bystanders& group) {
      return group.crowd.play(plan.rates.front(), plan.seconds);
    };
    std::array runs{std::async(std::launch::async, play, std::ref(groups[0])),
                    std::async(std::launch::async, play, std::ref(groups[1]))};
    const double before = networkSeconds();
    Flooder flooder(plan, port, targets);
    start(flooder);
    const auto began = Clock::now();
    const auto answers = flooder.run([&] { return secondsSince(began) > plan.seconds; });
    const double used = networkSeconds() - before;

    long count = 0;
    for (const auto& [status, times] : answers) count += times;
    const auto commonest =
        std::ranges::max_element(answers, {}, &std::pair<const int, long>::second);
    fmt::print("{:44}{:8}{:>8}{:8.2f}", name, count,
               count == 0 ? "" : std::to_string(commonest->first),
               count == 0 ? 0 : 1000 * used / count);
    for (std::size_t group = 0; group < groups.size(); ++group) {
      const std::vector<double> delays = runs.at(group).get();
      fmt::print("{:11.1f}{:7.1f}", percentile(delays, 0.99), delays.back());
      worst.at(group) = std::max(worst.at(group), {percentile(delays, 0.99), name});
      all.at(group).insert(all.at(group).end(), delays.begin(), delays.end());
    }
    fmt::print("\n");
    std::fflush(stdout);
  }
  for (std::size_t group = 0; group < groups.size() && !all[0].empty(); ++group) {
    std::ranges::sort(all.at(group));
    fmt::print(
        "From {} address, the 99th percentile was {:.1f} ms over all {} moves, and at most {:.1f} "
        "ms ({}).\n",
        group == 0 ? "another" : "its own", percentile(all.at(group), 0.99), all.at(group).size(),
        worst.at(group).first, worst.at(group).second);
  }
  fmt::print("The server used {:.0f} MB at most.\n", server.peakMegabytes());
}

}  // namespace toothless::load
