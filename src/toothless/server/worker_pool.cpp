#include "toothless/server/worker_pool.hpp"

#include <utility>

#include "toothless/core/in_order.hpp"

namespace toothless::server {

WorkerPool::WorkerPool(const Settings& settings, EventLoop loop, Priorities& priorities)
    : settings_(settings), loop_(std::move(loop)), priorities_(priorities) {
  for (int i = 0; i < settings.threads + settings.hasSpare; ++i)
    threads_.emplace_back([this, i](const std::stop_token& closing) { work(closing, i); });
}

bool WorkerPool::submit(Lane lane, Job job, std::stop_source stop) {
  // A route's paths wait together, so that they are counted together.
  lane.back() = 0;
  const std::scoped_lock lock(mutex_);
  const int ahead =
      waiting_.dropIf(lane, [](const Order& order) { return order.stop.stop_requested(); });
  if (ahead >= settings_.mostWaiting) return false;
  waiting_.push(lane, {std::move(job), std::move(stop)});
  arrived_.notify_one();
  return true;
}

int WorkerPool::jobs() const {
  const std::scoped_lock lock(mutex_);
  return static_cast<int>(running_.size()) + waiting_.size();
}

int WorkerPool::waiting() const {
  const std::scoped_lock lock(mutex_);
  return waiting_.size();
}

bool WorkerPool::hasThreadFor(std::size_t client) const {
  return std::ssize(running_) < settings_.threads || !running_.contains(client);
}

void WorkerPool::work(const std::stop_token& closing, int worker) {
  std::unique_lock lock(mutex_);
  std::optional<std::pair<Lane, Order>> next;
  const auto takeNext = [&] {
    if (!closing.stop_requested())
      next = waiting_.pop([&](std::size_t client) { return hasThreadFor(client); });
    return next.has_value();
  };
  while (arrived_.wait(lock, closing, takeNext)) {
    auto [lane, order] = *std::exchange(next, std::nullopt);
    const auto entry = running_.insert(lane.front());
    // The job that has just ended may have held back more than this one.
    if (waiting_.size() > 0) arrived_.notify_one();
    lock.unlock();
    const double seconds = run(lane, std::move(order), closing, worker);
    lock.lock();
    running_.erase(entry);
    waiting_.forgetIdle();
    waiting_.charge(lane, seconds);
  }
}

double WorkerPool::run(const Lane& lane, Order order, const std::stop_token& closing, int worker) {
  Sequel sequel;
  double seconds = 0;
  if (!order.stop.stop_requested()) {
    const std::stop_callback passOn(closing, [&] { order.stop.request_stop(); });
    priorities_.run(settings_.priority, [&] {
      const double start = ThreadTime::seconds();
      sequel = order.job(order.stop.get_token(), worker);
      seconds = ThreadTime::seconds() - start;
    });
  }
  loop_.postInLane(lane, [job = std::move(order.job), sequel = std::move(sequel), seconds] {
    if (sequel) sequel(seconds);
  });
  return seconds;
}

}  // namespace toothless::server
