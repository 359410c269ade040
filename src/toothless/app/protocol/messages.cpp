#include "toothless/app/protocol/messages.hpp"

#include <memory>

namespace toothless::app {
namespace {

std::optional<std::string> lookUp(const Fields& fields, std::string_view name) {
  const auto found = fields.find(name);
  return found == fields.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace

std::optional<std::string> Request::header(std::string_view name) const {
  return lookUp(headers, name);
}

std::optional<std::string> Request::parameter(std::string_view name) const {
  if (!query) refuse("bad-query"_code, "the query has a % without two hexadecimal digits");
  return lookUp(*query, name);
}

Continuation answering(Response response) {
  return [held = std::make_shared<Response>(std::move(response))] { return std::move(*held); };
}

Response errorResponse(const RequestError& error) {
  const Status status = error.status();
  Response response = jsonResponse([&](JsonWriter& json) { writeRefusal(json, error); }, status);
  if (status == Status::Unauthorized) response.headers["WWW-Authenticate"] = "Bearer";
  if (status == Status::TooManyRequests || status == Status::Unavailable)
    response.headers["Retry-After"] = std::to_string(error.retryAfter());
  return response;
}

RequestError currentError() {
  try {
    throw;
  } catch (const RequestError& error) {
    return error;
  } catch (const InputError& error) {
    return {Status::BadRequest, error};
  } catch (const std::exception&) {
    return {Status::ServerError,
            refusal("server-fault"_code, "the server could not do that, and nothing has changed")};
  }
}

Response responseToException() {
  Response response = errorResponse(currentError());
  try {
    throw;
  } catch (const std::exception& error) {
    if (response.status == Status::ServerError) response.fault = error.what();
  }
  return response;
}

}  // namespace toothless::app
