#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <string>

namespace toothless::bot {

using Clock = std::chrono::steady_clock;

/// The server cannot be used just now. The message gives the cause.
class Unreachable : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// What answered has a certificate that does not pass, or is some other program.
class WrongServer : public Unreachable {
 public:
  using Unreachable::Unreachable;
};

/// An HTTP answer, or a WebSocket's message.
struct Message {
  std::string text;
  int status = 0;
  Clock::time_point arrival;
};

/// The messages of one connection, on their way from the network's thread to their user's.
class Channel {
 public:
  /// Empty if nothing comes in that time. Once the connection has ended and all that it brought
  /// has been taken, it throws the reason.
  std::optional<Message> receive(Clock::duration patience);
  void deliver(Message message);

  /// The first reason stands.
  void end(std::exception_ptr reason);

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Message> incoming_;
  std::exception_ptr ending_;
};

}  // namespace toothless::bot
