#include "toothless/bot/net/client.hpp"

#include <thread>

#include <boost/asio/connect.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <fcntl.h>
#include <fmt/core.h>

#include "toothless/bot/net/wire.hpp"
#include "toothless/core/error.hpp"
#include "toothless/core/files.hpp"

namespace toothless::bot {
namespace {

namespace http = beast::http;

constexpr std::size_t kLongestMessage = 16 << 20;
/// A dead connection can look like a quiet one for hours, while a clock runs.
constexpr std::chrono::seconds kLongestSilence{15};

asio::ssl::context tlsTrusting(const std::string& caFile) {
  asio::ssl::context tls(asio::ssl::context::tls_client);
  tls.set_verify_mode(asio::ssl::verify_peer);
  SSL_CTX_set_min_proto_version(tls.native_handle(), TLS1_2_VERSION);
  if (caFile.empty()) {
    tls.set_default_verify_paths();
  } else if (SSL_CTX_load_verify_locations(tls.native_handle(), caFile.c_str(), nullptr) != 1) {
    openForReading(caFile);
    refuse("{} holds no certificate in PEM form", caFile);
  }
  return tls;
}

/// Has the handshake check that the certificate is for this name or IP address.
bool expectHost(SSL* tls, const std::string& host) {
  if (X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(tls), host.c_str()) == 1) return true;
  return SSL_set1_host(tls, host.c_str()) == 1 && SSL_set_tlsext_host_name(tls, host.c_str()) == 1;
}

}  // namespace

/// The one thread that touches sockets. It answers pings while the others wait for engines.
struct Network {
  Network(Address server, const std::string& caFile) : address(std::move(server)) {
    if (address.isSecure) tls = tlsTrusting(caFile);
    thread = std::jthread([this](const std::stop_token& stop) {
      const std::stop_callback onStop(stop, [this] { io.stop(); });
      const auto keepsRunning = asio::make_work_guard(io);
      io.run();
    });
  }

  Address address;
  std::optional<asio::ssl::context> tls;
  asio::io_context io;
  std::jthread thread;
};

/// The network's side of a connection. Only its channel may be used from other threads.
class Link : public std::enable_shared_from_this<Link> {
 public:
  Link(Network& network, Request request) : network_(network), request_(std::move(request)) {}

  void start() {
    deadline_.expires_after(kLongestSilence);
    deadline_.async_wait([self = shared_from_this()](error_code error) {
      if (!error) self->fail(Unreachable("it does not answer"));
    });
    resolver_.async_resolve(
        network_.address.host, std::to_string(network_.address.port),
        [self = shared_from_this()](error_code error, const tcp::resolver::results_type& found) {
          if (self->goesOn(error)) self->connect(found);
        });
  }

  void send(std::string text) {
    outbox_.push_back(std::move(text));
    if (isOpen_ && outbox_.size() == 1) write();
  }

  /// The first cause stands.
  template <class Error>
  void fail(const Error& cause) {
    channel.end(std::make_exception_ptr(cause));
    hasEnded_ = true;
    deadline_.cancel();
    // An engine that was started while it connected may hold the socket too.
    shutdown(wire().next_layer().native_handle(), SHUT_RDWR);
    beast::close_socket(wire().next_layer());
  }

  Channel channel;

 private:
  Wire& wire() { return socket_.next_layer(); }

  bool goesOn(error_code error) {
    if (error) fail(Unreachable(error.message()));
    return !hasEnded_;
  }

  /// A handler that takes this step next, unless the last has failed.
  Wire::Completion then(void (Link::*step)()) {
    return [self = shared_from_this(), step](error_code error, std::size_t) {
      if (self->goesOn(error)) (*self.*step)();
    };
  }

  void connect(const tcp::resolver::results_type& found) {
    const auto next = then(network_.tls ? &Link::secure : &Link::ask);
    asio::async_connect(wire().next_layer(), found,
                        [this, next](error_code error, const tcp::endpoint&) {
                          if (!error)
                            error = wire().next_layer().set_option(tcp::no_delay(true), error);
                          if (!error)
                            fcntl(wire().next_layer().native_handle(), F_SETFD, FD_CLOEXEC);
                          next(error, 0);
                        });
  }

  void secure() {
    Wire::Tls& tls = wire().addTls(*network_.tls);
    if (!expectHost(tls.native_handle(), network_.address.host))
      return fail(WrongServer("no certificate can be for that name"));
    tls.async_handshake(Wire::Tls::client, [self = shared_from_this(), &tls](error_code error) {
      if (const long verdict = SSL_get_verify_result(tls.native_handle()); verdict != X509_V_OK) {
        self->fail(WrongServer(fmt::format("its certificate is not trusted: {}",
                                           X509_verify_cert_error_string(verdict))));
      } else if (error) {
        self->fail(Unreachable("the TLS handshake failed; a server with no proxy needs http://"));
      }
      if (!self->hasEnded_) self->ask();
    });
  }

  void ask() {
    if (request_.kind == Request::WebSocket) return upgrade();
    question_ = {request_.kind == Request::Get ? http::verb::get : http::verb::post, request_.path,
                 11, request_.text};
    question_.set(http::field::host, network_.address.authority);
    question_.set("X-Player-Key", request_.playerKey);
    if (request_.kind == Request::Post)
      question_.set(http::field::content_type, "application/json");
    question_.keep_alive(false);
    question_.prepare_payload();
    http::async_write(wire(), question_, then(&Link::awaitAnswer));
  }

  void awaitAnswer() {
    answer_.body_limit(kLongestMessage);
    http::async_read(wire(), inbox_, answer_, then(&Link::passOnAnswer));
  }

  void passOnAnswer() {
    channel.deliver({std::move(answer_.get().body()), static_cast<int>(answer_.get().result_int()),
                     Clock::now()});
  }

  void upgrade() {
    // It pings halfway through a silence.
    socket_.set_option(
        beast::websocket::stream_base::timeout{kLongestSilence, kLongestSilence, true});
    socket_.read_message_max(kLongestMessage);
    socket_.async_handshake(network_.address.authority, request_.path,
                            [next = then(&Link::greet)](error_code error) { next(error, 0); });
  }

  void greet() {
    deadline_.cancel();
    isOpen_ = true;
    outbox_.push_front(request_.text);
    write();
    read();
  }

  void write() { socket_.async_write(asio::buffer(outbox_.front()), then(&Link::writeNext)); }
  void writeNext() {
    outbox_.pop_front();
    if (!outbox_.empty()) write();
  }

  void read() { socket_.async_read(inbox_, then(&Link::passOnMessage)); }
  void passOnMessage() {
    channel.deliver({beast::buffers_to_string(inbox_.data()), 0, Clock::now()});
    inbox_.clear();
    read();
  }

  Network& network_;
  Request request_;
  tcp::resolver resolver_{network_.io};
  asio::steady_timer deadline_{network_.io};
  beast::websocket::stream<Wire, false> socket_{network_.io};
  beast::flat_buffer inbox_;
  http::request<http::string_body> question_;
  http::response_parser<http::string_body> answer_;
  std::deque<std::string> outbox_;
  /// A WebSocket, once its handshake is done.
  bool isOpen_ = false;
  bool hasEnded_ = false;
};

Connection::Connection(Network& network, const Request& request)
    : network_(network), link_(std::make_shared<Link>(network, request)) {
  asio::post(network_.io, [link = link_] { link->start(); });
}

// NOLINTNEXTLINE(bugprone-exception-escape): posting throws only for want of memory.
Connection::~Connection() {
  asio::post(network_.io,
             [link = std::move(link_)] { link->fail(Unreachable("it is no longer wanted")); });
}

void Connection::send(std::string text) {
  asio::post(network_.io, [link = link_, text = std::move(text)] { link->send(text); });
}

std::optional<Message> Connection::receive(Clock::duration patience) {
  return link_->channel.receive(patience);
}

Client::Client(const Address& address, const std::string& caFile)
    : network_(std::make_unique<Network>(address, caFile)) {}

Client::~Client() = default;

}  // namespace toothless::bot
