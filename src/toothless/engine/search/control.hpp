#pragma once

#include <atomic>

#include "toothless/engine/engine.hpp"

namespace toothless::engine {

/// How long to think: `usual` in a position of average difficulty, and never past `most`.
struct TimeBudget {
  std::optional<Milliseconds> usual;
  std::optional<Milliseconds> most;
};

TimeBudget timeBudget(const Limits& limits, Milliseconds overhead, Variant variant);

/// Decides when one search ends. Its threads share it.
class Control {
 public:
  Control(const Limits& limits, TimeBudget budget, std::stop_token stop = {});

  /// Adds a thread's new nodes. Returns how many more it may search before it asks again: none if
  /// the search is over.
  std::uint64_t poll(std::uint64_t newNodes);
  /// Whether to search deeper than `depth`. `difficulty` scales the usual time.
  bool wantsMore(int depth, double difficulty);
  /// Before the search starts: raises the soft limit on nodes, if there is one, to this many.
  void allowAtLeast(std::uint64_t nodes) {
    if (softNodes_) softNodes_ = std::max(*softNodes_, nodes);
  }
  void finish() { finished_.store(true, std::memory_order_relaxed); }

  /// The search is for a move in a game, so effort that cannot change that move is wasted.
  bool isPlaying() const { return isTimed() || limits_.nodes; }
  bool isTimed() const { return budget_.usual && !isPondering(); }
  std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }
  Milliseconds elapsed() const;
  bool hasBudget() const { return limits_.nodes || budget_.most; }
  /// How much of the nodes or the usual time has gone; 0 without such a limit.
  double shareSpent() const;
  /// A limit may well cut the next iteration or two short.
  bool isNearLimit() const;

 private:
  using Clock = std::chrono::steady_clock;

  bool isPondering() const { return limits_.pondering != nullptr && *limits_.pondering; }

  const Limits& limits_;
  TimeBudget budget_;
  std::stop_token stop_;
  std::optional<std::uint64_t> softNodes_ = limits_.softNodes;
  Clock::time_point start_ = Clock::now();
  std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<bool> finished_ = false;
};

}  // namespace toothless::engine
