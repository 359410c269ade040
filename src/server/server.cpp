#include "toothless/server/server.hpp"

#include <deque>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include "toothless/core/text.hpp"
#include "toothless/server/http/audience.hpp"
#include "toothless/server/http/routes.hpp"

// The only file that knows of sockets. Everything here runs on one thread.
namespace toothless::server {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using asio::ip::tcp;
using beast::error_code;
using namespace std::chrono_literals;
using WireRequest = http::request<http::string_body>;

/// One type for every completion, so that Beast's operations are compiled once each.
using Completion = std::function<void(error_code, std::size_t)>;

constexpr std::size_t kLargestBody = 16 * 1024;

class LiveConnection final : public Watcher, public std::enable_shared_from_this<LiveConnection> {
 public:
  LiveConnection(tcp::socket socket, Audience& audience, std::string gameId)
      : socket_(std::move(socket)), audience_(audience), gameId_(std::move(gameId)) {}

  void accept(const WireRequest& request) {
    socket_.set_option(websocket::stream_base::timeout{10s, 60s, true});
    socket_.read_message_max(kLargestBody);
    socket_.async_accept(request, [self = shared_from_this()](error_code error) {
      if (!error) self->read();
    });
  }

  void send(std::string message) override {
    // A reader this far behind is cut off; it gets a whole snapshot when it comes back.
    constexpr std::size_t kMostWaiting = 64;
    if (outbox_.size() >= kMostWaiting) return close();
    outbox_.push_back(std::move(message));
    if (outbox_.size() == 1) write();
  }

 private:
  void close() { beast::close_socket(socket_.next_layer()); }

  void read() {
    socket_.async_read(
        inbox_, Completion([self = shared_from_this(), this](error_code error, std::size_t size) {
          if (error) return audience_.leave(gameId_, *this);
          audience_.hear(gameId_, *this, beast::buffers_to_string(inbox_.data()));
          inbox_.consume(size);
          read();
        }));
  }

  void write() {
    socket_.async_write(
        asio::buffer(outbox_.front()),
        Completion([self = shared_from_this(), this](error_code error, std::size_t) {
          if (error) return close();
          outbox_.pop_front();
          if (!outbox_.empty()) write();
        }));
  }

  websocket::stream<tcp::socket, false> socket_;
  Audience& audience_;
  std::string gameId_;
  beast::flat_buffer inbox_;
  std::deque<std::string> outbox_;
};

class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(tcp::socket socket, Hall& hall, Audience& audience)
      : stream_(std::move(socket)), hall_(hall), audience_(audience) {}

  void read() {
    parser_.emplace();
    parser_->body_limit(kLargestBody);
    stream_.expires_after(60s);
    http::async_read(stream_, inbox_, *parser_,
                     Completion([self = shared_from_this()](error_code error, std::size_t) {
                       error ? self->refuseUnread(error) : self->answer(self->parser_->get());
                     }));
  }

 private:
  void refuseUnread(error_code error) {
    if (error == http::error::body_limit || error == http::error::header_limit) {
      write(errorResponse(Status::TooLarge, "the request is too large"), false);
    } else if (error != http::error::end_of_stream &&
               error.category() == make_error_code(http::error::bad_method).category()) {
      write(errorResponse(Status::BadRequest, "the request is not valid HTTP: " + error.message()),
            false);
    }
  }

  void answer(const WireRequest& wire) {
    Request request{std::string(wire.method_string()), std::string(wire.target()), {}, wire.body()};
    for (const auto& field : wire)
      request.headers[lowerCase(std::string(field.name_string()))] = std::string(field.value());
    if (!websocket::is_upgrade(wire))
      return write(respond(hall_, request), wire.keep_alive(), request.method == "HEAD");
    try {
      std::string id = gameToWatch(hall_, request);
      std::make_shared<LiveConnection>(stream_.release_socket(), audience_, std::move(id))
          ->accept(wire);
    } catch (const std::exception&) {
      write(responseToException(), false);
    }
  }

  void write(Response response, bool keepAlive, bool headOnly = false) {
    response_ = {static_cast<http::status>(response.status), 11, std::move(response.body)};
    for (const auto& [name, value] : response.headers) response_.set(name, value);
    response_.keep_alive(keepAlive);
    response_.prepare_payload();
    if (headOnly) response_.body().clear();
    stream_.expires_after(60s);
    http::async_write(
        stream_, response_,
        Completion([self = shared_from_this(), keepAlive](error_code error, std::size_t) {
          if (!error) keepAlive ? self->read() : self->hangUp();
        }));
  }

  /// Closing with bytes unread would reset the connection, and lose the response.
  void hangUp() {
    ::shutdown(stream_.socket().native_handle(), SHUT_WR);
    stream_.expires_after(5s);
    discard();
  }
  void discard() {
    stream_.async_read_some(inbox_.prepare(kLargestBody),
                            Completion([self = shared_from_this()](error_code error, std::size_t) {
                              if (!error) self->discard();
                            }));
  }

  beast::tcp_stream stream_;
  Hall& hall_;
  Audience& audience_;
  beast::flat_buffer inbox_;
  std::optional<http::request_parser<http::string_body>> parser_;
  http::response<http::string_body> response_;
};

/// The time of day as it was at the start, plus the time since: setting the system's clock does
/// not touch a game's.
Millis steadyNow() {
  using namespace std::chrono;
  static const auto kOffset =
      system_clock::now().time_since_epoch() - steady_clock::now().time_since_epoch();
  return duration_cast<milliseconds>(steady_clock::now().time_since_epoch() + kOffset).count();
}

tcp::acceptor listen(asio::io_context& io, const Settings& settings) {
  try {
    const auto found = tcp::resolver(io).resolve(settings.host, std::to_string(settings.port));
    const auto first = std::find_if(found.begin(), found.end(), [](const auto& entry) {
      return entry.endpoint().address().is_v4();
    });
    return {io, (first == found.end() ? found.begin() : first)->endpoint()};
  } catch (const boost::system::system_error& error) {
    refuse("cannot listen on {} port {}: {}; choose another with --host or --port", settings.host,
           settings.port, error.code().message());
  }
}

class Server {
 public:
  explicit Server(const Settings& settings)
      : acceptor_(listen(io_, settings)),
        store_(settings.dataFolder),
        hall_(store_,
              {steadyNow, [this](std::function<void()> task) { asio::post(io_, std::move(task)); },
               settings.engineThreads}) {}

  std::string url() const {
    const tcp::endpoint endpoint = acceptor_.local_endpoint();
    const asio::ip::address address = endpoint.address();
    const std::string host = address.is_unspecified() ? "localhost"
                             : address.is_v6()        ? '[' + address.to_string() + ']'
                                                      : address.to_string();
    return fmt::format("http://{}:{}", host, endpoint.port());
  }

  void run() {
    signals_.async_wait([this](error_code, int) { io_.stop(); });
    accept();
    tick();
    while (!io_.stopped()) {
      try {
        io_.run();
      } catch (const std::exception& error) {
        spdlog::error("{}", error.what());
      }
    }
    hall_.beat();
  }

 private:
  void accept() {
    accepting_ = true;
    acceptor_.async_accept([this](error_code error, tcp::socket socket) {
      // After a failure, such as running out of files, the next tick tries again.
      accepting_ = false;
      if (error) return;
      accept();
      socket.set_option(tcp::no_delay(true));
      std::make_shared<HttpConnection>(std::move(socket), hall_, audience_)->read();
    });
  }

  void tick() {
    timer_.expires_after(100ms);
    timer_.async_wait([this](error_code) {
      tick();
      if (!accepting_) accept();
      hall_.tick();
    });
  }

  asio::io_context io_{1};
  asio::signal_set signals_{io_, SIGINT, SIGTERM};
  asio::steady_timer timer_{io_};
  tcp::acceptor acceptor_;
  Store store_;
  Hall hall_;
  Audience audience_{hall_};
  bool accepting_ = false;
};

}  // namespace

void serve(const Settings& settings,
           const std::function<void(const std::string& url)>& onListening) {
  spdlog::set_default_logger(std::make_shared<spdlog::logger>(
      "toothless", std::make_shared<spdlog::sinks::stderr_sink_mt>()));
  Server server(settings);
  onListening(server.url());
  server.run();
}

}  // namespace toothless::server
