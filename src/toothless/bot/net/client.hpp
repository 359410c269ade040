#pragma once

#include <memory>

#include "toothless/bot/net/address.hpp"
#include "toothless/bot/net/channel.hpp"

namespace toothless::bot {

class Link;
struct Network;

struct Request {
  enum Kind { Get, Post, WebSocket };
  Kind kind = Get;
  std::string path;
  std::string playerKey;
  /// A POST's body, or a WebSocket's first message.
  std::string text;
};

/// It is closed when this goes, which must be before its client does.
class Connection {
 public:
  Connection(Network& network, const Request& request);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection();

  void send(std::string text);
  /// Empty if nothing comes in that time. Throws Unreachable once the connection has ended.
  std::optional<Message> receive(Clock::duration patience);

 private:
  Network& network_;
  std::shared_ptr<Link> link_;
};

/// HTTP and WebSockets to one server, from any thread. It follows no redirection.
class Client {
 public:
  /// Certificates are checked against the authorities in `caFile`, or without one, the system's.
  Client(const Address& address, const std::string& caFile);
  ~Client();

  /// Returns at once.
  Connection open(const Request& request) const { return {*network_, request}; }

 private:
  std::unique_ptr<Network> network_;
};

}  // namespace toothless::bot
