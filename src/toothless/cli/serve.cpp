#include <algorithm>

#include <fmt/core.h>

#include "toothless/cli/command.hpp"
#include "toothless/cli/terminal/qr_text.hpp"
#include "toothless/core/files.hpp"
#include "toothless/server/server.hpp"

namespace toothless::cli {
namespace {

void announce(const server::Addresses& addresses, const server::Settings& settings) {
  fmt::print("Toothless is at {}\n", addresses.here);
  if (const auto& url = addresses.elsewhere)
    fmt::print("Other devices can open {}\n{}", *url, qrText(*url, inkForStandardOutput()));
  fmt::print("Games are kept in {}. Press Ctrl-C to stop.\n", settings.dataFolder.string());
  std::fflush(stdout);
}

}  // namespace

int serveCommand(const Parse& parse) {
  // One core is left for the network.
  server::Settings settings{.engineThreads = std::clamp(usableCores() - 1, 1, 4)};
  std::string data;
  server::Limits& limits = settings.limits;
  if (!parse({{"--host", &settings.host, "The address to listen on; 0.0.0.0 lets other devices in"},
              {"--port", &settings.port, "0 picks a free one", {0, 65535}},
              {"--public-url", &settings.publicUrl,
               "The address that players open, behind a proxy or a tunnel; invitations carry it"},
              {"--data", &data, "The folder for the games; ~/.local/share/toothless by default"},
              {"--engines", &settings.engineThreads, "Computer moves worked out at once", {1, 256}},
              {"--analysts", &settings.analysts, "Analyses and reviews run at once", {1, 256}},
              {"--no-pause", &settings.skipsPauses,
               "The computer moves as soon as it can, for tests and benchmarks"},
              {"--trust-proxy", &limits.trustedProxies,
               "A reverse proxy's address, whose X-Forwarded-For is believed; may be repeated"},
              {"--connections", &limits.connections, "The most open at once", {1, 1e7}},
              {"--client-connections",
               &limits.connectionsPerClient,
               "The most open from one address; 0 for no limit",
               {0, 1e7}},
              {"--client-games",
               &limits.gamesPerHour,
               "New games an hour from one address; 0 for no limit",
               {0, 1e9}},
              {"--client-names",
               &limits.namesPerHour,
               "New names and events an hour from one address; 0 for no limit",
               {0, 1e9}},
              {"--players", &limits.players, "The most that may have names", {0, 1e7}},
              {"--events", &limits.events, "The most that are kept", {0, 1e7}},
              {"--day-seconds",
               &limits.daySeconds,
               "The length of a day in new correspondence games, for trying them out",
               {0.1, 86400}},
              {"--client-engine-seconds",
               &limits.engineSecondsPerHour,
               "Engine time an hour for one address; 0 for no limit",
               {0, 1e9}},
              {"--idle-seconds",
               &limits.idleSeconds,
               "A silent connection is closed after this",
               {0.1, 86400}},
              {"--request-seconds",
               &limits.requestSeconds,
               "The time to send one request",
               {0.1, 86400}},
              {"--first-move-seconds",
               &limits.firstMoveSeconds,
               "A timed game is aborted if a first move takes longer; slow games get more",
               {0.1, 86400}},
              {"--challenge-minutes",
               &limits.challengeMinutes,
               "An abandoned challenge expires after this",
               {0.01, 1e7}}}))
    return 0;

  settings.dataFolder = data.empty() ? userDataDirectory() : std::filesystem::path(data);
  server::serve(settings,
                [&](const server::Addresses& addresses) { announce(addresses, settings); });
  return 0;
}

}  // namespace toothless::cli
