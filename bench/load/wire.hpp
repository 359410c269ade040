#pragma once

#include <chrono>
#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <vector>

// Just enough HTTP and WebSocket to talk to our own server on loopback. It shares the machine with
// what it measures, so it is written to cost as little as it can.
namespace toothless::load {

using Clock = std::chrono::steady_clock;

inline double secondsSince(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

/// The text between a key and the next quote or comma, in JSON without spaces; empty if absent.
std::string_view valueIn(std::string_view json, std::string_view key);

class Link;

class Loop {
 public:
  /// Its links come from 127.0.0.`host`.
  explicit Loop(int port, int host = 1);
  Loop(const Loop&) = delete;
  Loop& operator=(const Loop&) = delete;
  ~Loop();

  /// Handles what arrives within a millisecond.
  void step();
  /// Throws if that takes a minute.
  void runUntil(const std::function<bool()>& isDone);

 private:
  friend class Link;
  int port_;
  int host_;
  int epoll_;
};

class Link {
 public:
  explicit Link(Loop& loop);
  Link(const Link&) = delete;
  Link& operator=(const Link&) = delete;
  virtual ~Link();

  bool isOpen() const { return socket_ >= 0; }
  void receive();

 protected:
  void write(std::string_view bytes) const;
  /// How many bytes it has used: 0 if they hold nothing whole yet.
  virtual std::size_t take(std::string_view bytes) = 0;

 private:
  int socket_;
  std::string partial_;
};

struct Call {
  std::string path;
  std::string token;
  /// Empty for a GET.
  std::string body;
  std::function<void(int status, std::string_view body)> onAnswer;
  /// A player's.
  std::string key;
};

/// Keep-alive connections that share a queue, as a reverse proxy's would.
class Caller {
 public:
  Caller(Loop& loop, int connections);
  ~Caller();

  void send(Call call);
  /// Waits for the answer, and throws unless it is a success.
  std::string ask(const std::string& path, const std::string& token = {},
                  const std::string& body = {}, const std::string& key = {});
  bool isIdle() const { return queue_.empty() && idle_.size() == links_.size(); }
  bool isCutOff() const;

 private:
  class HttpLink;

  Loop& loop_;
  std::vector<std::unique_ptr<HttpLink>> links_;
  std::deque<HttpLink*> idle_;
  std::deque<Call> queue_;
};

/// A WebSocket, for short messages.
class Watcher final : public Link {
 public:
  Watcher(Loop& loop, const std::string& path, std::string greeting,
          std::function<void(std::string_view)> onMessage);

  /// It does so by itself once it is open.
  void greet() const { say(greeting_); }
  void say(std::string_view message) const;
  /// Its answer comes as a message.
  void ping() const;

 private:
  std::size_t take(std::string_view bytes) override;
  void sendFrame(int opcode, std::string_view payload) const;

  std::string greeting_;
  std::function<void(std::string_view)> onMessage_;
  bool isUpgraded_ = false;
};

}  // namespace toothless::load
