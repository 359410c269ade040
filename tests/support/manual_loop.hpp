#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>

#include "toothless/server/event_loop.hpp"

namespace toothless::server {

/// An event loop whose time moves, and whose tasks run, when its owner says.
class ManualLoop {
 public:
  EventLoop loop() {
    const auto post = [this](std::function<void()> task) {
      const std::scoped_lock lock(mutex_);
      tasks_.push_back(std::move(task));
      posted_.notify_all();
    };
    return {[this] { return now; }, post,
            [post](const Lane&, std::function<void()> task) { post(std::move(task)); }};
  }

  void runUntil(const std::function<bool()>& isDone) {
    while (!isDone()) {
      std::unique_lock lock(mutex_);
      posted_.wait(lock, [&] { return !tasks_.empty(); });
      const auto task = std::move(tasks_.front());
      tasks_.pop_front();
      lock.unlock();
      task();
    }
  }

  app::Millis now = 1'000'000;

 private:
  std::mutex mutex_;
  std::condition_variable posted_;
  std::deque<std::function<void()>> tasks_;
};

}  // namespace toothless::server
