#pragma once

#include <stop_token>

#include "toothless/server/limits/clients.hpp"

namespace toothless::server {

/// Whom a request is for.
struct Visitor {
  std::shared_ptr<Client> client;
  /// Where its work waits its turn.
  Lane lane{};
  /// Called when slow work begins. What it gives is stopped if they leave.
  std::function<std::stop_source()> watchForLeaving = [] { return std::stop_source(); };
};

using Reply = std::function<void(app::Response)>;

}  // namespace toothless::server
