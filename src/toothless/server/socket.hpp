#pragma once

#include <functional>
#include <memory>
#include <string>

#include "toothless/app/games/context.hpp"
#include "toothless/server/limits/limits.hpp"

namespace toothless::server {

/// Our end of a WebSocket.
class Socket {
 public:
  virtual ~Socket() = default;
  virtual void send(app::SharedText message) = 0;
  void sendText(std::string text) { send(std::make_shared<const std::string>(std::move(text))); }
};

/// What a WebSocket is for. Its functions are called on the event loop.
struct SocketHandler {
  std::size_t largestMessage = kLargestBody;
  std::function<void(const std::shared_ptr<Socket>&, std::string message)> onMessage;
  std::function<void()> onClose;
};

}  // namespace toothless::server
