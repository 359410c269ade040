#pragma once

#include <functional>
#include <optional>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/buffers_prefix.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/role.hpp>

// Only client.cpp includes this, since Beast is slow to compile.
namespace toothless::bot {

namespace asio = boost::asio;
namespace beast = boost::beast;
using asio::ip::tcp;
using boost::system::error_code;

/// A socket, with TLS or without. It is one type, with one type of handler inside, so that Beast's
/// and OpenSSL's operations are each compiled once.
class Wire {
 public:
  using Completion = std::function<void(error_code, std::size_t)>;
  using Tls = asio::ssl::stream<tcp::socket&>;

  explicit Wire(asio::io_context& io) : socket_(io) {}
  Wire(const Wire&) = delete;
  Wire& operator=(const Wire&) = delete;

  /// All that follows goes through it.
  Tls& addTls(asio::ssl::context& context) { return tls_.emplace(socket_, context); }

  // NOLINTBEGIN(readability-identifier-naming): Beast asks for these names.
  using executor_type = tcp::socket::executor_type;
  executor_type get_executor() { return socket_.get_executor(); }
  tcp::socket& next_layer() { return socket_; }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    const asio::mutable_buffer space = beast::buffers_front(buffers);
    const Completion done = erased(std::forward<Handler>(handler));
    tls_ ? tls_->async_read_some(space, done) : socket_.async_read_some(space, done);
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    outgoing_ = beast::buffers_to_string(buffers);
    const Completion done = erased(std::forward<Handler>(handler));
    const asio::const_buffer bytes = asio::buffer(outgoing_);
    tls_ ? tls_->async_write_some(bytes, done) : socket_.async_write_some(bytes, done);
  }

  /// After a WebSocket's closing handshake there is nothing left to lose.
  template <class Handler>
  friend void async_teardown(beast::role_type, Wire& wire, Handler&& handler) {
    asio::post(wire.get_executor(),
               [held = std::forward<Handler>(handler)]() mutable { held(error_code()); });
  }
  // NOLINTEND(readability-identifier-naming)

 private:
  /// A std::function must be able to copy what it holds.
  template <class Handler>
  static Completion erased(Handler handler) {
    return [held = std::make_shared<Handler>(std::move(handler))](
               error_code error, std::size_t size) { (*held)(error, size); };
  }

  tcp::socket socket_;
  std::optional<Tls> tls_;
  std::string outgoing_;
};

}  // namespace toothless::bot
