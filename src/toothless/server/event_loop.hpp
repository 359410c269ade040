#pragma once

#include <functional>

#include "toothless/app/games/game_record.hpp"
#include "toothless/server/limits/fair_queue.hpp"

namespace toothless::server {

/// The thread on which the games run.
struct EventLoop {
  std::function<app::Millis()> now;
  /// Runs a task on it, ahead of every client's. These two are called from other threads.
  std::function<void(std::function<void()>)> post;
  /// Runs a task when it is that lane's turn, and charges the lane for it.
  std::function<void(const Lane&, std::function<void()>)> postInLane;
};

}  // namespace toothless::server
