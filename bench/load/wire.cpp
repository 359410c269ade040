#include "wire.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include <fmt/core.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <unistd.h>

namespace toothless::load {

constexpr int kText = 1;
constexpr int kPing = 9;
constexpr int kPong = 10;

std::string_view valueIn(std::string_view json, std::string_view key) {
  const std::string opening = fmt::format("\"{}\":", key);
  const void* found = memmem(json.data(), json.size(), opening.data(), opening.size());
  if (found == nullptr) return {};
  json.remove_prefix(static_cast<const char*>(found) - json.data() + opening.size());
  json.remove_prefix(json.starts_with('"'));
  return json.substr(0, json.find_first_of("\",}"));
}

Loop::Loop(int port, int host) : port_(port), host_(host), epoll_(epoll_create1(EPOLL_CLOEXEC)) {}

Loop::~Loop() {
  close(epoll_);
}

void Loop::step() {
  // One at a time, since handling an event can destroy the link of another.
  epoll_event event{};
  if (epoll_wait(epoll_, &event, 1, 1) == 1) static_cast<Link*>(event.data.ptr)->receive();
}

void Loop::runUntil(const std::function<bool()>& isDone) {
  for (const auto start = Clock::now(); !isDone(); step()) {
    if (secondsSince(start) > 60)
      throw std::runtime_error("the server has not answered in a minute");
  }
}

Link::Link(Loop& loop) : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  const sockaddr_in address{AF_INET, htons(loop.port_), {htonl(INADDR_LOOPBACK)}};
  const sockaddr_in source{AF_INET, 0, {htonl(INADDR_LOOPBACK - 1 + loop.host_)}};
  const int yes = 1;
  // A reset leaves no port waiting, of which a long run would use them all.
  const linger reset{1, 0};
  epoll_event event{EPOLLIN, {this}};
  if (setsockopt(socket_, IPPROTO_IP, IP_BIND_ADDRESS_NO_PORT, &yes, sizeof yes) != 0 ||
      bind(socket_, reinterpret_cast<const sockaddr*>(&source), sizeof source) != 0 ||
      connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 ||
      setsockopt(socket_, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes) != 0 ||
      setsockopt(socket_, SOL_SOCKET, SO_LINGER, &reset, sizeof reset) != 0 ||
      epoll_ctl(loop.epoll_, EPOLL_CTL_ADD, socket_, &event) != 0)
    throw std::runtime_error(fmt::format("cannot connect: {}", std::strerror(errno)));
}

Link::~Link() {
  if (isOpen()) close(socket_);
}

void Link::write(std::string_view bytes) const {
  // A failure shows as the end of the input.
  if (isOpen()) send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
}

void Link::receive() {
  static thread_local std::array<char, 1 << 16> buffer;
  const ssize_t size = recv(socket_, buffer.data(), buffer.size(), 0);
  if (size <= 0) {
    close(std::exchange(socket_, -1));
    return;
  }
  std::string_view bytes(buffer.data(), size);
  const bool wasPartial = !partial_.empty();
  if (wasPartial) bytes = partial_.append(bytes);
  while (const std::size_t used = take(bytes)) bytes.remove_prefix(used);
  // A long answer is not copied again for each of its pieces.
  if (!wasPartial || bytes.size() < partial_.size()) partial_ = std::string(bytes);
}

class Caller::HttpLink final : public Link {
 public:
  explicit HttpLink(Caller& caller) : Link(caller.loop_), caller_(caller) {}

  void start(Call call) {
    write(fmt::format("{} {} HTTP/1.1\r\nHost: localhost\r\n{}{}Content-Length: {}\r\n\r\n{}",
                      call.body.empty() ? "GET" : "POST", call.path,
                      call.token.empty() ? "" : "Authorization: Bearer " + call.token + "\r\n",
                      call.key.empty() ? "" : "X-Player-Key: " + call.key + "\r\n",
                      call.body.size(), call.body));
    onAnswer_ = std::move(call.onAnswer);
  }

 private:
  std::size_t take(std::string_view bytes) override {
    constexpr std::string_view kLength = "Content-Length: ";
    const std::size_t headEnd = bytes.find("\r\n\r\n");
    if (headEnd == std::string_view::npos) return 0;
    const std::size_t length =
        std::stoul(std::string(bytes.substr(bytes.find(kLength) + kLength.size(), 12)));
    if (bytes.size() < headEnd + 4 + length) return 0;

    const auto onAnswer = std::move(onAnswer_);
    if (caller_.queue_.empty()) {
      caller_.idle_.push_back(this);
    } else {
      start(std::move(caller_.queue_.front()));
      caller_.queue_.pop_front();
    }
    onAnswer(std::stoi(std::string(bytes.substr(9, 3))), bytes.substr(headEnd + 4, length));
    return headEnd + 4 + length;
  }

  Caller& caller_;
  std::function<void(int, std::string_view)> onAnswer_;
};

Caller::Caller(Loop& loop, int connections) : loop_(loop) {
  for (int i = 0; i < connections; ++i)
    idle_.push_back(links_.emplace_back(std::make_unique<HttpLink>(*this)).get());
}

Caller::~Caller() = default;

void Caller::send(Call call) {
  if (idle_.empty()) return queue_.push_back(std::move(call));
  idle_.front()->start(std::move(call));
  idle_.pop_front();
}

std::string Caller::ask(const std::string& path, const std::string& token, const std::string& body,
                        const std::string& key) {
  int status = 0;
  std::string answer;
  send({path, token, body,
        [&](int code, std::string_view text) {
          status = code;
          answer = text;
        },
        key});
  loop_.runUntil([&] { return status != 0; });
  if (status >= 300)
    throw std::runtime_error(fmt::format("{} answered {}: {}", path, status, answer));
  return answer;
}

bool Caller::isCutOff() const {
  return std::ranges::none_of(links_, [](const auto& link) { return link->isOpen(); });
}

Watcher::Watcher(Loop& loop, const std::string& path, std::string greeting,
                 std::function<void(std::string_view)> onMessage)
    : Link(loop), greeting_(std::move(greeting)), onMessage_(std::move(onMessage)) {
  write(fmt::format(
      "GET {} HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: "
      "websocket\r\n"
      "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
      path));
}

void Watcher::say(std::string_view message) const {
  sendFrame(kText, message);
}

void Watcher::ping() const {
  sendFrame(kPing, {});
}

/// For a short payload, under a mask of zeros.
void Watcher::sendFrame(int opcode, std::string_view payload) const {
  const std::string head{
      static_cast<char>(0x80 | opcode), static_cast<char>(0x80 | payload.size()), 0, 0, 0, 0};
  write(head + std::string(payload));
}

std::size_t Watcher::take(std::string_view bytes) {
  if (!isUpgraded_) {
    const std::size_t headEnd = bytes.find("\r\n\r\n");
    if (headEnd == std::string_view::npos) return 0;
    if (bytes.substr(9, 3) != "101")
      throw std::runtime_error("a WebSocket was refused: " + std::string(bytes));
    isUpgraded_ = true;
    greet();
    return headEnd + 4;
  }
  if (bytes.size() < 2) return 0;
  const auto byte = [&](std::size_t index) -> std::size_t {
    return static_cast<unsigned char>(bytes[index]);
  };
  const std::size_t head = byte(1) < 126 ? 2 : byte(1) == 126 ? 4 : 10;
  if (bytes.size() < head) return 0;
  std::size_t length = head == 2 ? byte(1) : 0;
  for (std::size_t i = 2; i < head; ++i) length = length << 8 | byte(i);
  if (bytes.size() < head + length) return 0;
  if (byte(0) % 16 == kText || byte(0) % 16 == kPong) onMessage_(bytes.substr(head, length));
  if (byte(0) % 16 == kPing) sendFrame(kPong, bytes.substr(head, length));
  return head + length;
}

}  // namespace toothless::load
