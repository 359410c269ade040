#pragma once

#include "toothless/server/visitor.hpp"
#include "toothless/server/worker_pool.hpp"

namespace toothless::server {

inline app::RequestError tooBusy() {
  return {app::Status::Unavailable,
          refusal("server-busy"_code, "the server is too busy for that: try again shortly")};
}

/// Does requests' slow work away from the event loop, and charges each client its time.
class Clerks {
 public:
  /// As `Response::work`.
  using Work = std::function<app::Continuation(const std::stop_token&)>;

  Clerks(EventLoop loop, Priorities& priorities)
      : pool_({.threads = 2, .mostWaiting = kMostWaitingWork}, std::move(loop), priorities) {}

  /// Calls `goOn` on the event loop, with what is left to do or with a refusal. If the visitor
  /// leaves first, the work is stopped and nothing is called.
  void take(Work work, const Visitor& visitor, const std::function<void(app::Continuation)>& goOn);

 private:
  WorkerPool pool_;
};

}  // namespace toothless::server
