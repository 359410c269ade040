#include <algorithm>

#include <fmt/core.h>

#include "toothless/cli/command.hpp"
#include "toothless/cli/terminal/qr_text.hpp"
#include "toothless/core/files.hpp"
#include "toothless/server/server.hpp"

namespace toothless::cli {
namespace {

class ServeCommand final : public Command {
 public:
  std::string name() const override { return "serve"; }
  std::string summary() const override { return "Serve the browser app and its API"; }

  std::vector<Argument> arguments() override {
    server::Limits& limits = settings_.limits;
    return {
        {"--host", &settings_.host, "The address to listen on; 0.0.0.0 lets other devices in"},
        {"--port", &settings_.port, "0 picks a free one", false, {{0, 65535}}},
        {"--public-url", &settings_.publicUrl,
         "The address that players open, behind a proxy or a tunnel; invitations carry it"},
        {"--data", &data_, "The folder for the games; ~/.local/share/toothless by default"},
        {"--engines",
         &settings_.engineThreads,
         "Computer moves worked out at once",
         false,
         {{1, 256}}},
        {"--analysts", &settings_.analysts, "Analyses and reviews run at once", false, {{1, 256}}},
        {"--no-pause", &settings_.skipsPauses,
         "The computer moves as soon as it can, for tests and benchmarks"},
        {"--trust-proxy", &limits.trustedProxies,
         "A reverse proxy's address, whose X-Forwarded-For is believed; may be repeated"},
        {"--connections", &limits.connections, "The most open at once", false, {{1, 1e7}}},
        {"--client-connections",
         &limits.connectionsPerClient,
         "The most open from one address; 0 for no limit",
         false,
         {{0, 1e7}}},
        {"--client-games",
         &limits.gamesPerHour,
         "New games an hour from one address; 0 for no limit",
         false,
         {{0, 1e9}}},
        {"--client-names",
         &limits.namesPerHour,
         "New names and events an hour from one address; 0 for no limit",
         false,
         {{0, 1e9}}},
        {"--players", &limits.players, "The most that may have names", false, {{0, 1e7}}},
        {"--events", &limits.events, "The most that are kept", false, {{0, 1e7}}},
        {"--day-seconds",
         &limits.daySeconds,
         "The length of a day in new correspondence games, for trying them out",
         false,
         {{0.1, 86400}}},
        {"--client-engine-seconds",
         &limits.engineSecondsPerHour,
         "Engine time an hour for one address; 0 for no limit",
         false,
         {{0, 1e9}}},
        {"--idle-seconds",
         &limits.idleSeconds,
         "A silent connection is closed after this",
         false,
         {{0.1, 86400}}},
        {"--request-seconds",
         &limits.requestSeconds,
         "The time to send one request",
         false,
         {{0.1, 86400}}},
        {"--first-move-seconds",
         &limits.firstMoveSeconds,
         "A timed game is aborted if a first move takes longer; slow games get more",
         false,
         {{0.1, 86400}}},
        {"--challenge-minutes",
         &limits.challengeMinutes,
         "An abandoned challenge expires after this",
         false,
         {{0.01, 1e7}}}};
  }

  int run() override {
    settings_.dataFolder = data_.empty() ? userDataDirectory() : std::filesystem::path(data_);
    server::serve(settings_, [this](const server::Addresses& addresses) { announce(addresses); });
    return 0;
  }

 private:
  void announce(const server::Addresses& addresses) const {
    fmt::print("Toothless is at {}\n", addresses.here);
    if (const auto& url = addresses.elsewhere)
      fmt::print("Other devices can open {}\n{}", *url, qrText(*url, inkForStandardOutput()));
    fmt::print("Games are kept in {}. Press Ctrl-C to stop.\n", settings_.dataFolder.string());
    std::fflush(stdout);
  }

  /// One core is left for the network.
  server::Settings settings_{.engineThreads = std::clamp(usableCores() - 1, 1, 4)};
  std::string data_;
};

}  // namespace

std::unique_ptr<Command> serveCommand() {
  return std::make_unique<ServeCommand>();
}

}  // namespace toothless::cli
