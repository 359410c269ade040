#pragma once

#include "toothless/core/error.hpp"

namespace toothless::app {

enum class Status {
  Ok = 200,
  Created = 201,
  BadRequest = 400,
  Unauthorized = 401,
  Forbidden = 403,
  NotFound = 404,
  MethodNotAllowed = 405,
  TimedOut = 408,
  Conflict = 409,
  TooLarge = 413,
  TooManyRequests = 429,
  ServerError = 500,
  Unavailable = 503,
};

/// Bad input that has a better status than 400.
class RequestError : public InputError {
 public:
  RequestError(Status status, const InputError& cause, int retryAfter = 1)
      : InputError(cause), status_(status), retryAfter_(retryAfter) {}

  Status status() const { return status_; }
  /// In seconds, for a request that met a limit.
  int retryAfter() const { return retryAfter_; }

 private:
  Status status_;
  int retryAfter_;
};

using toothless::refuse;

template <class... Values>
[[noreturn]] void refuse(Status status, Code code, Sentence<sizeof...(Values)> sentence,
                         const Values&... values) {
  throw RequestError(status, refusal(code, sentence, values...));
}

/// Refuses a request that would be right at another moment.
template <class... Values>
[[noreturn]] void conflict(Code code, Sentence<sizeof...(Values)> sentence,
                           const Values&... values) {
  refuse(Status::Conflict, code, sentence, values...);
}

}  // namespace toothless::app
