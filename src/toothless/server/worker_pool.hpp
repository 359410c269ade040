#pragma once

#include <condition_variable>
#include <limits>
#include <mutex>
#include <thread>
#include <vector>

#include "toothless/server/event_loop.hpp"
#include "toothless/server/priorities.hpp"

namespace toothless::server {

/// Threads that do jobs, and share their time fairly among clients and among a client's routes.
class WorkerPool {
 public:
  struct Settings {
    int threads = 1;
    /// One more is kept for a client who has no job running, so that long jobs cannot take all.
    bool hasSpare = true;
    Priority priority = Priority::Low;
    /// For one route of one client.
    int mostWaiting = std::numeric_limits<int>::max();
  };
  /// Runs on the event loop after a job, and is told its processor time.
  using Sequel = std::function<void(double seconds)>;
  /// It must not throw, and is destroyed on the event loop. `worker` counts from 0, and no two jobs
  /// that run at once have the same.
  using Job = std::function<Sequel(const std::stop_token& stop, int worker)>;

  WorkerPool(const Settings& settings, EventLoop loop, Priorities& priorities);

  /// False if too many are waiting. A job that is stopped before its turn is dropped, and all are
  /// stopped when the workers are destroyed.
  bool submit(Lane lane, Job job, std::stop_source stop);
  /// Running or waiting.
  int jobs() const;
  int waiting() const;

 private:
  struct Order {
    Job job;
    std::stop_source stop;
  };

  bool hasThreadFor(std::size_t client) const;
  void work(const std::stop_token& closing, int worker);
  /// Gives its processor time.
  double run(const Lane& lane, Order order, const std::stop_token& closing, int worker);

  Settings settings_;
  EventLoop loop_;
  Priorities& priorities_;
  mutable std::mutex mutex_;
  std::condition_variable_any arrived_;
  FairQueue<Order> waiting_;
  /// The client of each job that is running.
  std::multiset<std::size_t> running_;
  std::vector<std::jthread> threads_;
};

}  // namespace toothless::server
