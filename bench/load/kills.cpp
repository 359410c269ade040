#include <csignal>
#include <thread>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>

#include "club_night.hpp"
#include "scripts.hpp"
#include "server_process.hpp"
#include "toothless/core/random.hpp"
#include "trials.hpp"

namespace toothless::load {
namespace {

class KillTrial {
 public:
  explicit KillTrial(const Plan& plan) : plan_(plan), tables_(plan.games) {}

  void run() {
    for (int kill = 0; kill < plan_.kills; ++kill) {
      // Some come while it is still recovering from the last.
      if (random_.below(8) == 0) {
        const ServerProcess starting(plan_.executable, plan_.data);
        std::this_thread::sleep_for(std::chrono::microseconds(random_.below(60'000)));
        ++killsAtStart_;
      }
      playUntilKilled();
    }
    ServerProcess server(plan_.executable, plan_.data);
    Loop loop(server.port());
    Caller caller(loop, 1);
    for (auto* tables : {&tables_, &finished_}) {
      for (Table& table : *tables) verify(table, caller);
    }
    club_.verify(caller);
    server.stop(SIGTERM);
    const std::string verdict = SQLite::Database(plan_.data / "toothless.db")
                                    .execAndGet("PRAGMA integrity_check")
                                    .getString();
    if (verdict != "ok") throw std::runtime_error("the database is corrupt: " + verdict);
    fmt::print(
        "{} kills under load and {} during start-up: all {} acknowledged moves of {} games were "
        "kept. "
        "Of {} moves in flight at a kill, {} had been stored. Ratings and standings agreed with "
        "their games, and kept all {} acknowledged results.\n",
        plan_.kills, killsAtStart_, acknowledged_, opened_, inFlight_, storedUnacknowledged_,
        club_.acknowledged());
  }

 private:
  /// The game must be its script, up to the last acknowledged move or the one in flight.
  void verify(Table& table, Caller& caller) {
    const std::vector<Json> history =
        Json::parse(caller.ask(table.path(), table.tokens[White]))["history"].items();
    const int extra = static_cast<int>(history.size()) - table.ply;
    if (extra < 0 || extra > int{table.isBusy} ||
        !std::equal(history.begin(), history.end(), table.script->sans.begin())) {
      throw std::runtime_error(fmt::format("game {} had {} acknowledged moves, and now has {}",
                                           table.id, table.ply, Json(history).dump()));
    }
    inFlight_ += table.isBusy;
    storedUnacknowledged_ += extra;
    table.ply += extra;
    table.isBusy = false;
  }

  void keepMoving(Table& table, Caller& caller) {
    table.isBusy = table.ply < kScriptPlies;
    if (!table.isBusy) return;
    caller.send(table.move([this, &table, &caller](int status, std::string_view body) {
      requireSuccess(status, body);
      ++table.ply;
      ++acknowledged_;
      keepMoving(table, caller);
    }));
  }

  void playUntilKilled() {
    ServerProcess server(plan_.executable, plan_.data);
    Loop loop(server.port());
    Caller caller(loop, plan_.games + 1);
    club_.verify(caller);
    club_.prepare(caller);
    for (Table& table : tables_) {
      if (table.script != nullptr) verify(table, caller);
      if (table.ply == kScriptPlies) finished_.push_back(table);
      if (table.script == nullptr || table.ply == kScriptPlies)
        open(table, script(opened_++), caller, [] {});
    }
    loop.runUntil([&] { return caller.isIdle(); });
    for (Table& table : tables_) keepMoving(table, caller);
    club_.keepPlaying(caller);
    const auto start = Clock::now();
    const double life = 0.01 + 0.4 * random_.unit();
    loop.runUntil([&] { return secondsSince(start) > life; });
    server.stop(SIGKILL);
    // An answer that was already on its way counts as acknowledged.
    loop.runUntil([&] { return caller.isCutOff(); });
  }

  const Plan& plan_;
  Random random_{1};
  std::vector<Table> tables_;
  std::vector<Table> finished_;
  ClubNight club_;
  int opened_ = 0;
  int killsAtStart_ = 0;
  long acknowledged_ = 0;
  long inFlight_ = 0;
  long storedUnacknowledged_ = 0;
};

}  // namespace

void surviveKills(const Plan& plan) {
  KillTrial(plan).run();
}

}  // namespace toothless::load
