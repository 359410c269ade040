#pragma once

#include "toothless/server/clerks.hpp"
#include "toothless/server/limits/places.hpp"
#include "toothless/server/socket.hpp"

namespace toothless::server {

/// Runs the study routes, analyses and reviews away from the event loop, since they can take long
/// enough to hold up a move, and charges each client their time.
class StudyHost {
 public:
  StudyHost(int analysts, EventLoop loop, Priorities& priorities);

  bool handles(const app::Request& request) const { return router_.routeOf(request).has_value(); }
  void handle(app::Request request, const Visitor& visitor, Reply reply);
  /// Throws a RequestError.
  SocketHandler openSocket(const std::shared_ptr<Client>& client);
  /// Running or waiting.
  int analyses() const { return analysts_.jobs(); }

 private:
  void startTask(std::string message, const std::shared_ptr<Client>& client,
                 const std::weak_ptr<Socket>& socket, const std::stop_source& stop);

  EventLoop loop_;
  app::Router router_;
  Places sockets_{kMostStudySockets};
  Clerks clerks_;
  WorkerPool analysts_;
};

}  // namespace toothless::server
