#include "toothless/server/service.hpp"

#include <ctime>
#include <fstream>

#include <spdlog/spdlog.h>
#include <unistd.h>

#include "toothless/app/study/study_routes.hpp"
#include "toothless/core/in_order.hpp"
#include "toothless/server/metrics.hpp"
#include "toothless/server/web_files.hpp"

namespace toothless::server {
namespace {

app::RequestError crossSite() {
  return {app::Status::Forbidden,
          refusal("cross-site"_code,
                  "pages of other sites may not use this server; if this is its own, start it with "
                  "--public-url")};
}

double residentBytes() {
  double size = 0;
  double resident = 0;
  std::ifstream("/proc/self/statm") >> size >> resident;
  return resident * sysconf(_SC_PAGESIZE);
}

}  // namespace

Service::Service(const Settings& settings, const EventLoop& loop, Listener listener)
    : limits_(settings.limits),
      site_(std::move(listener), settings.publicUrl),
      loop_(loop),
      clients_(limits_, loop.now),
      games_(settings, loop, priorities_),
      study_(settings.analysts, loop, priorities_) {
  games_.router().add("GET", "/metrics", [this](const app::Call&) {
    return app::Response{.contentType = "text/plain; version=0.0.4; charset=utf-8",
                         .body = metrics()};
  });
  games_.router().add("GET", "/api/address", [this](const app::Call& call) {
    const auto url = site_.urlToShare(call.request, isThisComputer(call));
    return app::jsonResponse([&](JsonWriter& json) { json.field("url", url); });
  });
}

bool Service::isThisComputer(const app::Call& call) {
  return &call.allowances == clients_.of("127.0.0.1").get() ||
         &call.allowances == clients_.of("::1").get();
}

Lane Service::laneFor(const app::Request& request, const Client& client) {
  // Route 0 is left for reading requests, and 1 is for files and wrong addresses.
  const auto route = games_.router().routeOf(request);
  return client.lane(route ? *route + 2 : 1, request.path);
}

void Service::handle(app::Request request, const Visitor& visitor, Reply reply) {
  if (isClosing_)
    return reply(app::errorResponse(
        {app::Status::Unavailable, refusal("shutting-down"_code, "the server is shutting down")}));
  if (request.method != "GET" && site_.isCrossSite(request))
    return reply(app::errorResponse(crossSite()));
  if (study_.handles(request)) return study_.handle(std::move(request), visitor, std::move(reply));
  if (auto file = games_.router().routeOf(request) ? std::nullopt : webFileFor(request))
    return reply(std::move(*file));
  games_.handle(std::move(request), visitor, std::move(reply));
}

SocketHandler Service::openSocket(const app::Request& request,
                                  const std::shared_ptr<Client>& client) {
  if (site_.isCrossSite(request)) throw crossSite();
  if (app::matchPath(app::kStudySocketPath, request.path)) return study_.openSocket(client);
  return games_.follow(request.path, client);
}

UsageCount::Ticket Service::placeFor(app::Response& response, const Client& client) {
  if (response.body.size() <= kLargeAnswer) return nullptr;
  UsageCount::Ticket place = largeAnswers_.take(client);
  if (!place) response = app::errorResponse(tooBusy());
  return place;
}

void Service::noteResponse(const app::Response& response) {
  ++responses_[response.status];
  if (!response.fault.empty()) spdlog::error("a request failed: {}", response.fault);
}

void Service::tick() {
  constexpr app::Millis kSweepInterval = 10'000;
  if (isClosing_) return;
  games_.tick();
  measureLoad();
  if (loop_.now() - lastSweep_ < kSweepInterval) return;
  lastSweep_ = loop_.now();
  clients_.sweep();
}

void Service::measureLoad() {
  const double elapsed = (loop_.now() - lastMeasured_) / 1000.0;
  if (elapsed < 1) return;
  const double used = ThreadTime::seconds();
  priorities_.noteLoad((used - secondsWhenMeasured_) / elapsed);
  lastMeasured_ = loop_.now();
  secondsWhenMeasured_ = used;
}

void Service::close(const std::function<void()>& onClosed) {
  isClosing_ = true;
  games_.flush(onClosed);
}

std::string Service::metrics() const {
  std::string text =
      games_.metrics() +
      metric("toothless_connections", "Open connections, WebSockets included.",
             connections_.count()) +
      metric("toothless_websockets", "Open WebSockets.", webSockets_.count()) +
      metric("toothless_analyses", "Analyses and reviews, running or waiting.", study_.analyses()) +
      metric("process_resident_memory_bytes", "Memory in use.", residentBytes()) +
      metric("process_cpu_seconds_total", "Processor time.", 1.0 * std::clock() / CLOCKS_PER_SEC) +
      metric("toothless_network_cpu_seconds_total", "Processor time of the network thread.",
             ThreadTime::seconds()) +
      "# HELP toothless_responses_total HTTP responses.\n# TYPE toothless_responses_total "
      "counter\n";
  for (const auto& [status, count] : responses_)
    text += fmt::format("toothless_responses_total{{status=\"{}\"}} {}\n", static_cast<int>(status),
                        count);
  return text;
}

}  // namespace toothless::server
