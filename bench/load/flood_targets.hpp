#pragma once

#include "club_night.hpp"
#include "scripts.hpp"
#include "trials.hpp"

namespace toothless::load {

/// The costliest things that a client can ask about, and a request to each route that does.
class FloodTargets {
 public:
  /// Makes them in the plan's folder, with a server that it then stops.
  explicit FloodTargets(const Plan& plan);
  FloodTargets(const FloodTargets&) = delete;
  FloodTargets& operator=(const FloodTargets&) = delete;

  /// One of a flood. `route` is `METHOD PATTERN`, and one that is new is sent an empty body.
  Call call(std::string_view route, int number);
  /// Routes that end a game, an event or a player rank above those that need them.
  static int rankOf(std::string_view route);

  const Member& player() const { return members_.front(); }
  Table& longGame(int number) { return games_.at(number % kGamesInUse); }
  static constexpr int kGamesInUse = 50;

 private:
  std::string bodyFor(std::string_view pattern, int number);
  std::string queryFor(std::string_view pattern) const;

  Script played_;
  /// The first has 10,000 games, and as many unfinished ones and challenges as are listed.
  std::vector<Member> members_;
  /// Those that are not in use are left to be loaded all at once, as seats.
  std::vector<Table> games_;
  /// Of 500, about to begin.
  std::optional<HostedEvent> swiss_;
  /// Of 200, in its last round.
  std::optional<HostedEvent> roundRobin_;
  std::string studyBody_;
  std::string studyFile_;
};

}  // namespace toothless::load
