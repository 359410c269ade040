#include "toothless/app/protocol/router.hpp"

#include <algorithm>

#include "toothless/core/text.hpp"

namespace toothless::app {
namespace {

/// Takes the next part off a path; empty at its end.
std::string_view takeSegment(std::string_view& path) {
  path.remove_prefix(std::min(path.find_first_not_of('/'), path.size()));
  const std::string_view segment = path.substr(0, path.find('/'));
  path.remove_prefix(segment.size());
  return segment;
}

}  // namespace

std::optional<std::vector<std::string>> matchPath(std::string_view pattern, std::string_view path) {
  std::vector<std::string> open;
  for (;;) {
    const std::string_view wanted = takeSegment(pattern);
    const std::string_view given = takeSegment(path);
    if (wanted.starts_with('{') && !given.empty()) {
      open.emplace_back(given);
    } else if (wanted != given) {
      return std::nullopt;
    }
    if (wanted.empty()) return open;
  }
}

std::optional<std::string> Call::bearerToken() const {
  const auto header = request.header("authorization");
  if (!header) return std::nullopt;
  const auto words = split(*header);
  if (words.size() != 2 || lowerCase(words[0]) != "bearer")
    refuse(Status::Unauthorized, "bad-header"_code,
           "write the header as Authorization: Bearer TOKEN");
  return std::string(words[1]);
}

void Router::add(std::string_view method, std::string_view pattern, Handler handler) {
  routes_.push_back({method, pattern, std::move(handler)});
}

void Router::addSocket(std::string_view pattern) {
  add("GET", pattern,
      [](const Call&) -> Response { refuse("websocket-only"_code, "this route is a WebSocket"); });
}

std::optional<std::size_t> Router::routeOf(const Request& request) const {
  const auto found = std::ranges::find_if(routes_, [&](const Route& route) {
    return route.method == request.method && matchPath(route.pattern, request.path);
  });
  return onlyIf<std::size_t>(found != routes_.end(), found - routes_.begin());
}

Response Router::answer(const Request& request, Allowances& allowances) const {
  std::string allowed;
  for (const auto& [method, pattern, handler] : routes_) {
    auto open = matchPath(pattern, request.path);
    if (!open) continue;
    try {
      if (method == request.method) return handler({request, std::move(*open), allowances});
    } catch (const std::exception&) {
      return responseToException();
    }
    allowed += fmt::format("{}{}", allowed.empty() ? "" : ", ", method);
  }
  if (allowed.empty())
    return errorResponse(
        {Status::NotFound, refusal("no-such-route"_code, "there is no such route")});
  Response response =
      errorResponse({Status::MethodNotAllowed,
                     refusal("wrong-method"_code, "this route takes only {allowed}", allowed)});
  response.headers["Allow"] = allowed;
  return response;
}

std::vector<std::string> Router::routes() const {
  std::vector<std::string> names;
  names.reserve(routes_.size());
  for (const Route& route : routes_)
    names.push_back(fmt::format("{} {}", route.method, route.pattern));
  return names;
}

}  // namespace toothless::app
