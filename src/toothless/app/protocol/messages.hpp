#pragma once

#include <functional>
#include <map>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "toothless/app/protocol/request_error.hpp"
#include "toothless/core/json_writer.hpp"

// Requests and answers as docs/openapi.yaml describes them, whatever carries them.
namespace toothless::app {

using Fields = std::map<std::string, std::string, std::less<>>;

inline constexpr std::size_t kLargestStudyBody = 1 << 20;
inline constexpr std::string_view kPgnType = "application/x-chess-pgn; charset=utf-8";

struct Request {
  std::string method;
  std::string path;
  /// Decoded; empty if it was malformed, which matters only to a route that reads it.
  std::optional<Fields> query = Fields();
  /// By name in lower case.
  Fields headers;
  std::string body;

  std::optional<std::string> header(std::string_view name) const;
  std::optional<std::string> parameter(std::string_view name) const;
};

struct Response;
/// The rest of a request's handling, for `Application::proceed`.
using Continuation = std::function<Response()>;

struct Response {
  Status status = Status::Ok;
  std::string_view contentType = "application/json";
  std::string body;
  Fields headers;
  /// For the log alone: what went wrong inside the program.
  std::string fault;
  /// If set, there is no answer yet. This is slow and touches nothing of the application's, so an
  /// adapter runs it on another thread. It may throw, and should give up at a stop: its client has
  /// left, and nothing that it returns will be run.
  std::function<Continuation(const std::stop_token&)> work;
};

/// The object that `fill(writer)` fills.
template <class Fill>
Response jsonResponse(const Fill& fill, Status status = Status::Ok) {
  return {.status = status, .body = jsonObject(fill)};
}

/// For work that has the whole answer. It gives it once, and never copies it, since it may be
/// large.
Continuation answering(Response response);

/// Goes on with a request once others have had their turns.
inline Response later(Continuation rest) {
  return {.work = [rest = std::move(rest)](const std::stop_token&) { return rest; }};
}

Response errorResponse(const RequestError& error);

/// The exception that is being handled. Only an InputError's own words are passed on.
RequestError currentError();
Response responseToException();

}  // namespace toothless::app
