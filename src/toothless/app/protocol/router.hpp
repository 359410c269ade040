#pragma once

#include <functional>
#include <vector>

#include "toothless/app/protocol/messages.hpp"

namespace toothless::app {

/// What the caller may still use. Each function throws a RequestError if they have had their share.
class Allowances {
 public:
  virtual ~Allowances() = default;
  /// An event's round is never split: it is granted whole if one game is left.
  virtual void takeNewGames(int /*count*/) {}
  /// For a new player or event.
  virtual void takeNewName() {}
  virtual void requireEngineTime() const {}
};

/// The parts of the path that stand where the pattern has braces, if the rest agrees.
std::optional<std::vector<std::string>> matchPath(std::string_view pattern, std::string_view path);

/// A request that has met its route.
struct Call {
  const Request& request;
  /// The parts of the path that the route leaves open.
  std::vector<std::string> open;
  Allowances& allowances;

  /// From `Authorization`, if that was sent.
  std::optional<std::string> bearerToken() const;
  std::optional<std::string> playerKey() const { return request.header("x-player-key"); }
};

class Router {
 public:
  using Handler = std::function<Response(const Call&)>;

  void add(std::string_view method, std::string_view pattern, Handler handler);
  /// A WebSocket's path, which the adapter serves: it is listed, and refuses a plain request.
  void addSocket(std::string_view pattern);

  /// Its place in `routes()`.
  std::optional<std::size_t> routeOf(const Request& request) const;
  /// It never throws.
  Response answer(const Request& request, Allowances& allowances) const;
  /// Each as `METHOD PATTERN`.
  std::vector<std::string> routes() const;

 private:
  struct Route {
    std::string_view method;
    std::string_view pattern;
    Handler handler;
  };

  std::vector<Route> routes_;
};

}  // namespace toothless::app
