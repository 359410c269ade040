#pragma once

#include <functional>
#include <unordered_map>

#include "toothless/app/games/game_record.hpp"
#include "toothless/app/protocol/router.hpp"
#include "toothless/server/limits/fair_queue.hpp"
#include "toothless/server/limits/limits.hpp"
#include "toothless/server/limits/usage_count.hpp"

namespace toothless::server {

/// So much an hour, all of which can be spent at once. 0 is no limit.
class RateLimit {
 public:
  RateLimit(double perHour, std::string what, std::function<app::Millis()> now)
      : perHour_(perHour), what_(std::move(what)), now_(std::move(now)) {}

  /// Throws a RequestError that says how long to wait, unless one unit is left.
  void require() const;
  void spend(double amount);
  /// Requires one unit, and spends that many.
  void take(int amount = 1);
  bool isUntouched() const { return spent() == 0; }

 private:
  double spent() const;

  double perHour_;
  std::string what_;
  std::function<app::Millis()> now_;
  double spent_ = 0;
  app::Millis spentAt_ = 0;
};

class Client final : public app::Allowances {
 public:
  Client(const Limits& limits, const std::function<app::Millis()>& now);

  void takeNewGames(int count) override { games.take(count); }
  void takeNewName() override { names.take(); }
  void requireEngineTime() const override { engineSeconds.require(); }
  Lane lane(std::size_t route = 0, std::string_view path = {}) const {
    return {std::hash<const Client*>()(this), route, std::hash<std::string_view>()(path)};
  }

  RateLimit games;
  RateLimit names;
  RateLimit engineSeconds;
  /// For the clerks' work, so that the board still works once the engine's time is spent.
  RateLimit studySeconds;
  UsageCount connections;
  UsageCount refusals;
};

/// What each address has used. Use it from one thread.
class Clients {
 public:
  /// Throws an InputError for a proxy that is not an address.
  Clients(const Limits& limits, std::function<app::Millis()> now);

  bool isProxy(const std::string& peer) const;
  /// Whose request this is. `forwardedFor` counts only if the peer is a trusted proxy.
  std::shared_ptr<Client> of(const std::string& peer, std::string_view forwardedFor = {});
  /// Counts a connection, or throws a RequestError.
  UsageCount::Ticket admit(const Client& client) const;
  /// Forgets the clients that owe nothing.
  void sweep();

 private:
  const Limits& limits_;
  std::function<app::Millis()> now_;
  std::vector<std::string> proxies_;
  std::unordered_map<std::string, std::shared_ptr<Client>> byAddress_;
};

}  // namespace toothless::server
