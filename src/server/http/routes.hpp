#pragma once

#include "toothless/server/games/hall.hpp"
#include "toothless/server/http/messages.hpp"

namespace toothless::server {

/// Answers any request but a WebSocket's, as docs/openapi.yaml describes. It never throws.
Response respond(Hall& hall, const Request& request);

/// The game whose WebSocket the request asks for. Throws an InputError.
std::string gameToWatch(Hall& hall, const Request& request);

/// The response to the exception that is being handled.
Response responseToException();

}  // namespace toothless::server
