#include "toothless/server/games/engine_pool.hpp"

#include <spdlog/spdlog.h>

#include "toothless/server/workers.hpp"

namespace toothless::server {

EnginePool::EnginePool(int threads) {
  for (int i = 0; i < threads; ++i)
    threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
}

void EnginePool::submit(Request request) {
  const std::scoped_lock lock(mutex_);
  waiting_.remove_if([&](const Request& other) { return other.gameId == request.gameId; });
  waiting_.push_back(std::move(request));
  arrived_.notify_one();
}

int EnginePool::waiting() const {
  const std::scoped_lock lock(mutex_);
  return static_cast<int>(waiting_.size());
}

void EnginePool::work(const std::stop_token& stop) {
  lowerPriority(Priority::Low);
  engine::Engine engine;
  for (;;) {
    std::unique_lock lock(mutex_);
    arrived_.wait(lock, stop, [&] { return !waiting_.empty(); });
    if (stop.stop_requested()) return;
    const Request request = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();

    try {
      engine.configure({.level = request.level, .moveOverhead = engine::Milliseconds(150)});
      engine.newGame();
      const engine::Decision decision = engine.search(request.view, request.limits, stop);
      if (!stop.stop_requested()) request.answer(decision);
    } catch (const std::exception& error) {
      spdlog::error("the engine failed in game {}: {}", request.gameId, error.what());
    }
  }
}

}  // namespace toothless::server
