#include "toothless/server/server.hpp"

#include <csignal>

#include <boost/asio/signal_set.hpp>
#include <malloc.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include "toothless/server/net/http_connection.hpp"

// Everything here and in net/ runs on one thread.
namespace toothless::server {
namespace {

namespace asio = net::asio;
using net::error_code;
using net::tcp;
using namespace std::chrono_literals;

/// Raises the limit on open files as far as is allowed, and fits the connections under it.
Settings withinFileLimit(Settings settings) {
  constexpr rlim_t kOtherFiles = kMostRefusals + 50;
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
  if (files.rlim_cur < settings.limits.connections + kOtherFiles) {
    settings.limits.connections =
        static_cast<int>(std::max(files.rlim_cur, 2 * kOtherFiles) - kOtherFiles);
    spdlog::warn("the limit on open files allows only {} connections", settings.limits.connections);
  }
  return settings;
}

/// The time of day as it was at the start, plus the time since: setting the system's clock does
/// not touch a game's.
app::Millis steadyNow() {
  using namespace std::chrono;
  static const auto kOffset =
      system_clock::now().time_since_epoch() - steady_clock::now().time_since_epoch();
  return duration_cast<milliseconds>(steady_clock::now().time_since_epoch() + kOffset).count();
}

tcp::acceptor listen(const asio::any_io_executor& io, const Settings& settings) {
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

Listener listenerAt(const tcp::endpoint& endpoint) {
  const asio::ip::address address = endpoint.address();
  const std::string host = address.is_v6() ? '[' + address.to_string() + ']' : address.to_string();
  return {address.is_unspecified() ? "" : host, endpoint.port(), address.is_loopback()};
}

class Server {
 public:
  explicit Server(const Settings& settings)
      : acceptor_(listen(net::TurnTaker(io_, turns_), settings)),
        service_(settings, eventLoop(), listenerAt(acceptor_.local_endpoint())) {}

  Addresses addresses() const {
    return {service_.site().localUrl(), service_.site().urlForOthers()};
  }

  void run() {
    signals_.async_wait([this](error_code, int) { shutDown(); });
    accept();
    tick();
    while (!io_.stopped()) {
      try {
        // What has arrived joins the queue before each turn, so it waits for one at most.
        turns_.runNext() ? io_.poll() : io_.run_one();
      } catch (const std::exception& error) {
        spdlog::error("{}", error.what());
      }
    }
  }

 private:
  EventLoop eventLoop() {
    const auto post = [this](std::function<void()> task) { asio::post(io_, std::move(task)); };
    return {steadyNow, post, [this, post](const Lane& lane, std::function<void()> task) {
              post([this, lane, task = std::move(task)]() mutable {
                turns_.add(lane, std::move(task));
              });
            }};
  }

  void accept() {
    accepting_ = true;
    const asio::any_io_executor own = net::TurnTaker(io_, turns_);
    acceptor_.async_accept(own, [this](error_code error, tcp::socket socket) {
      // After a failure, such as running out of files, the next tick tries again.
      accepting_ = false;
      if (error) return;
      accept();
      welcome(std::move(socket));
    });
  }

  void welcome(tcp::socket socket) {
    // Left to itself, the kernel would hold megabytes for each client that does not read.
    constexpr int kSendBuffer = 64 << 10;
    error_code error;
    const tcp::endpoint peer = socket.remote_endpoint(error);
    if (!error) error = socket.set_option(tcp::no_delay(true), error);
    if (!error) error = socket.set_option(tcp::socket::send_buffer_size(kSendBuffer), error);
    if (error || service_.connections().count() >= service_.limits().connections + kMostRefusals)
      return;
    std::make_shared<net::HttpConnection>(std::move(socket), peer.address().to_string(), service_,
                                          sockets_)
        ->start();
  }

  void tick() {
    timer_.expires_after(100ms);
    timer_.async_wait([this](error_code) {
      tick();
      if (!accepting_ && acceptor_.is_open()) accept();
      turns_.forgetIdle();
      service_.tick();
    });
  }

  /// The last answers are given a moment to be written.
  void shutDown() {
    acceptor_.close();
    service_.close([this] {
      for (net::SocketConnection* socket : sockets_) socket->goAway();
      grace_.expires_after(100ms);
      grace_.async_wait([this](error_code) { io_.stop(); });
    });
  }

  net::OpenSockets sockets_;
  asio::io_context io_{1};
  net::Turns turns_;
  asio::signal_set signals_{io_, SIGINT, SIGTERM};
  asio::steady_timer timer_{io_};
  asio::steady_timer grace_{io_};
  tcp::acceptor acceptor_;
  Service service_;
  bool accepting_ = false;
};

}  // namespace

void serve(const Settings& settings, const std::function<void(const Addresses&)>& onListening) {
  spdlog::set_default_logger(std::make_shared<spdlog::logger>(
      "toothless", std::make_shared<spdlog::sinks::stderr_sink_mt>()));
  // A file that may not grow is then a failed write like any other.
  std::signal(SIGXFSZ, SIG_IGN);
#ifdef M_MMAP_THRESHOLD
  // Left to adapt, glibc keeps finished searches' memory, in a separate heap for each thread.
  mallopt(M_MMAP_THRESHOLD, 1 << 20);
  // Its lists of small blocks are emptied so often that they cost more than they save.
  mallopt(M_MXFAST, 0);
#endif
  Server server(withinFileLimit(settings));
  onListening(server.addresses());
  server.run();
}

}  // namespace toothless::server
