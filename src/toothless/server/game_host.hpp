#pragma once

#include "toothless/club/club.hpp"
#include "toothless/server/clerks.hpp"
#include "toothless/server/commit_queue.hpp"
#include "toothless/server/server.hpp"
#include "toothless/server/socket.hpp"
#include "toothless/server/sodium_keys.hpp"

namespace toothless::server {

/// Runs the application and the club on the event loop, and carries out their effects: it stores
/// the changes, holds back what rests on them, and runs searches and other slow work.
class GameHost {
 public:
  /// Resumes the stored games. Throws an InputError.
  GameHost(const Settings& settings, EventLoop loop, Priorities& priorities);

  app::Router& router() { return app_.router(); }
  /// Replies once, now or later, unless the visitor leaves. Nothing in the reply can be lost by a
  /// crash.
  void handle(app::Request request, const Visitor& visitor, Reply reply);
  /// For the socket at this path. Throws an InputError.
  SocketHandler follow(std::string_view path, const std::shared_ptr<Client>& client);
  void tick();
  /// Calls back once every change is on disk.
  void flush(const std::function<void()>& onStored);
  std::string metrics() const;

 private:
  struct Subscriber {
    /// Empty for one that has the club's notices.
    std::string gameId;
    std::weak_ptr<Socket> socket;
  };

  /// What an answer has to wait for.
  struct Footing {
    bool isProvisional = false;
    bool hasChanged = false;
  };
  using Attempt = std::function<app::Response()>;

  /// Takes the effects, and carries them out. Searches are charged to the payer.
  Footing carryOut(const std::shared_ptr<Client>& payer = nullptr);
  /// Replies once all that the answer rests on is stored. It may have to attempt it again.
  void answer(Attempt attempt, const Visitor& visitor, Reply reply);
  void deliver(app::Response response, const Visitor& visitor, Reply reply);
  void obeyOrders();
  void hear(app::SubscriberId id, const std::string& message,
            const std::shared_ptr<Client>& client);
  void send(app::SubscriberId id, app::SharedText text);
  void refresh(app::SubscriberId id);
  void startSearch(app::SearchRequest request, const std::shared_ptr<Client>& payer);

  EventLoop loop_;
  std::filesystem::path folder_;
  Store store_;
  SodiumKeys keys_;
  app::Application app_;
  club::Club club_;
  std::unordered_map<app::SubscriberId, Subscriber> subscribers_;
  app::SubscriberId lastSubscriber_ = 0;
  std::unordered_map<std::uint64_t, std::stop_source> searches_;
  app::Millis lastChores_ = 0;
  app::Millis lastBeat_ = 0;
  CommitQueue commits_;
  /// One for each worker, made when it is first needed.
  std::vector<std::optional<engine::Engine>> engines_;
  WorkerPool searchers_;
  Clerks clerks_;
};

}  // namespace toothless::server
