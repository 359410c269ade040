#pragma once

#include <string>
#include <vector>

// docs/hosting.md lists them all.
namespace toothless::server {

inline constexpr std::size_t kLargestHeader = 8 << 10;
/// Also for a game's WebSocket messages.
inline constexpr std::size_t kLargestBody = 16 << 10;
inline constexpr std::size_t kLargestStudyMessage = 64 << 10;
inline constexpr std::size_t kLargeAnswer = 2 << 20;
/// These six are for each client. The first is of requests with more than `kLargestBody`.
inline constexpr int kMostLargeRequests = 16;
/// Of over `kLargeAnswer`, still being sent.
inline constexpr int kMostLargeAnswers = 4;
inline constexpr int kMostStudySockets = 1000;
inline constexpr int kMostWaitingAnalyses = 64;
/// Requests to one route that wait for a clerk.
inline constexpr int kMostWaitingWork = 256;
/// Connections over a limit that may be open just to be told so. It holds for the server too.
inline constexpr int kMostRefusals = 200;
/// Unsent bytes at which a WebSocket's reader is cut off.
inline constexpr std::size_t kLargestBacklog = 128 << 10;

/// A client is an IPv4 address or an IPv6 /64. For a client's limits, 0 means none.
struct Limits {
  int connections = 15'000;
  int connectionsPerClient = 2000;
  int players = 50'000;
  int events = 10'000;
  /// Each of these three can be spent at once, and comes back over an hour.
  int gamesPerHour = 1000;
  int namesPerHour = 1000;
  int engineSecondsPerHour = 3600;
  /// Between requests, and for the whole of one.
  double idleSeconds = 60;
  double requestSeconds = 15;
  /// For a challenge in the lobby that nobody is looking at.
  double challengeMinutes = 60;
  /// In a timed game. Slow games and marking get more.
  double firstMoveSeconds = 30;
  double daySeconds = 86'400;
  /// Requests from these addresses belong to the last one in their `X-Forwarded-For`.
  std::vector<std::string> trustedProxies;
};

}  // namespace toothless::server
