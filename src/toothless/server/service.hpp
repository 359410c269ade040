#pragma once

#include "toothless/server/game_host.hpp"
#include "toothless/server/site.hpp"
#include "toothless/server/study_host.hpp"

namespace toothless::server {

/// The whole server but its sockets. Use it from the event loop.
class Service {
 public:
  /// Throws an InputError.
  Service(const Settings& settings, const EventLoop& loop, Listener listener = {});

  const Limits& limits() const { return limits_; }
  const Site& site() const { return site_; }
  Clients& clients() { return clients_; }
  Priorities& priorities() { return priorities_; }
  const UsageCount& connections() const { return connections_; }
  const UsageCount& webSockets() const { return webSockets_; }
  Places& largeRequests() { return largeRequests_; }

  /// Where the work for a request, or for the WebSocket that it opens, should wait its turn.
  Lane laneFor(const app::Request& request, const Client& client);
  /// Replies once, now or later, unless the visitor leaves. Nothing in the reply can be lost by a
  /// crash.
  void handle(app::Request request, const Visitor& visitor, Reply reply);
  /// For a WebSocket's request. Throws an InputError.
  SocketHandler openSocket(const app::Request& request, const std::shared_ptr<Client>& client);
  /// A large answer to a GET holds a place until it is sent, or becomes a refusal if none is free.
  UsageCount::Ticket placeFor(app::Response& response, const Client& client);
  /// Counts it, and logs any fault.
  void noteResponse(const app::Response& response);

  void tick();
  /// Refuses further requests, and calls back once every change is on disk.
  void close(const std::function<void()>& onClosed);

 private:
  bool isThisComputer(const app::Call& call);
  void measureLoad();
  std::string metrics() const;

  Limits limits_;
  Site site_;
  EventLoop loop_;
  Clients clients_;
  UsageCount connections_;
  UsageCount webSockets_;
  Places largeRequests_{kMostLargeRequests};
  Places largeAnswers_{kMostLargeAnswers};
  std::map<app::Status, std::uint64_t> responses_;
  app::Millis lastSweep_ = 0;
  app::Millis lastMeasured_ = 0;
  double secondsWhenMeasured_ = 0;
  bool isClosing_ = false;
  Priorities priorities_;
  GameHost games_;
  StudyHost study_;
};

}  // namespace toothless::server
