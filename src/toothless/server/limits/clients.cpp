#include "toothless/server/limits/clients.hpp"

#include <algorithm>
#include <cmath>

#include <arpa/inet.h>

#include "toothless/app/protocol/request_error.hpp"
#include "toothless/core/text.hpp"

namespace toothless::server {
namespace {

constexpr double kHour = 3'600'000;

/// 4 bytes or 16, however the address is written; none if it is not an address.
std::string bytesOf(std::string_view address) {
  const std::string text(trim(address));
  std::string bytes(16, '\0');
  if (inet_pton(AF_INET, text.c_str(), bytes.data()) == 1) return bytes.substr(0, 4);
  if (inet_pton(AF_INET6, text.c_str(), bytes.data()) != 1) return {};
  return bytes.starts_with(std::string(10, '\0') + "\xff\xff") ? bytes.substr(12) : bytes;
}

}  // namespace

double RateLimit::spent() const {
  return std::max(spent_ - perHour_ * (now_() - spentAt_) / kHour, 0.0);
}

void RateLimit::require() const {
  const double excess = spent() + 1 - perHour_;
  if (perHour_ == 0 || excess <= 0) return;
  const int seconds = static_cast<int>(std::ceil(excess / perHour_ * kHour / 1000));
  throw app::RequestError(
      app::Status::TooManyRequests,
      refusal("rate-limited"_code,
              "this address has used its {most} {what} an hour: try again in {seconds} s", perHour_,
              what_, seconds),
      seconds);
}

void RateLimit::spend(double amount) {
  if (perHour_ == 0) return;
  spent_ = spent() + amount;
  spentAt_ = now_();
}

void RateLimit::take(int amount) {
  require();
  spend(amount);
}

Client::Client(const Limits& limits, const std::function<app::Millis()>& now)
    : games(limits.gamesPerHour, "new games", now),
      names(limits.namesPerHour, "new names and events", now),
      engineSeconds(limits.engineSecondsPerHour, "seconds of engine time", now),
      studySeconds(limits.engineSecondsPerHour, "seconds of study time", now) {}

Clients::Clients(const Limits& limits, std::function<app::Millis()> now)
    : limits_(limits), now_(std::move(now)) {
  for (const std::string& proxy : limits.trustedProxies) {
    proxies_.push_back(bytesOf(proxy));
    if (proxies_.back().empty()) refuse("the proxy {} is not an IP address", quote(proxy));
  }
}

bool Clients::isProxy(const std::string& peer) const {
  return !proxies_.empty() && std::ranges::count(proxies_, bytesOf(peer)) > 0;
}

std::shared_ptr<Client> Clients::of(const std::string& peer, std::string_view forwardedFor) {
  // The proxy adds the last entry. Any before it are only the client's word.
  std::string address =
      isProxy(peer) ? bytesOf(forwardedFor.substr(forwardedFor.rfind(',') + 1)) : "";
  if (address.empty()) address = bytesOf(peer);
  std::shared_ptr<Client>& client = byAddress_[address.substr(0, 8)];
  if (!client) client = std::make_shared<Client>(limits_, now_);
  return client;
}

UsageCount::Ticket Clients::admit(const Client& client) const {
  const int most = limits_.connectionsPerClient;
  if (most > 0 && client.connections.count() >= most) {
    refuse(app::Status::TooManyRequests, "too-many-connections"_code,
           "this address already has {most} connections open", most);
  }
  return client.connections.enter();
}

void Clients::sweep() {
  std::erase_if(byAddress_, [](const auto& pair) {
    const Client& client = *pair.second;
    return pair.second.use_count() == 1 && client.connections.count() == 0 &&
           client.games.isUntouched() && client.names.isUntouched() &&
           client.engineSeconds.isUntouched() && client.studySeconds.isUntouched();
  });
}

}  // namespace toothless::server
