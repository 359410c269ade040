#pragma once

#include "players.hpp"
#include "toothless/core/random.hpp"

namespace toothless::load {

/// Many games, whose players move at random moments.
class Crowd {
 public:
  /// Seats everyone. The first `updatingGames` move over their sockets, and the rest over HTTP.
  Crowd(Loop& loop, Caller& caller, int games, int updatingGames);

  /// Moves fall due at random, whether or not the server is keeping up. Gives the milliseconds from
  /// then until each reached the opponent, in rising order.
  std::vector<double> play(int rate, double seconds);

 private:
  struct Pair : Players {
    /// When the move that is under way was due.
    Clock::time_point due;
  };

  void advance(Pair& pair, int stage);
  void watch(Pair& pair);
  void replace(Pair& pair);
  /// False if every game that it tried was still waiting on the server.
  bool moveSomewhere(Clock::time_point due);

  Loop& loop_;
  Caller& caller_;
  std::vector<Pair> pairs_;
  int updatingGames_;
  Random random_{1};
  std::vector<double> delays_;
  int opened_ = 0;
  int advanced_ = 0;
};

inline double percentile(const std::vector<double>& sorted, double share) {
  return sorted.at(static_cast<std::size_t>(share * (sorted.size() - 1)));
}

}  // namespace toothless::load
