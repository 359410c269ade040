#pragma once

#include "toothless/server/limits/fair_queue.hpp"
#include "toothless/server/net/wire.hpp"

namespace toothless::server::net {

/// The network thread's work. Each piece waits in a lane, which is charged the time that it takes.
class Turns {
 public:
  void add(const Lane& lane, std::function<void()> task) { waiting_.push(lane, std::move(task)); }

  /// False if nothing waits.
  bool runNext() {
    auto next = waiting_.pop([](std::size_t) { return true; });
    if (!next) return false;
    const auto start = Clock::now();
    std::exchange(next->second, nullptr)();
    waiting_.charge(next->first, std::chrono::duration<double>(Clock::now() - start).count());
    return true;
  }

  void forgetIdle() { waiting_.forgetIdle(); }

 private:
  FairQueue<std::function<void()>> waiting_;
};

/// An Asio executor that makes a turn of every handler. A socket that has one is charged for all
/// that is done for it, down to the pings that Beast answers by itself.
class TurnTaker {
 public:
  TurnTaker(asio::io_context& io, Turns& turns) : state_(std::make_shared<State>(io, turns)) {}

  /// For this executor and its copies.
  void changeLane(const Lane& lane) const { state_->lane = lane; }

  template <class Handler>
  void execute(Handler handler) const {
    // A std::function must be able to copy what it holds.
    state_->turns.add(state_->lane,
                      [held = std::make_shared<Handler>(std::move(handler))] { (*held)(); });
  }
  asio::execution_context& query(asio::execution::context_t) const noexcept { return state_->io; }
  static constexpr asio::execution::blocking_t query(asio::execution::blocking_t) noexcept {
    return asio::execution::blocking_t::never;
  }
  bool operator==(const TurnTaker&) const = default;

 private:
  struct State {
    asio::io_context& io;
    Turns& turns;
    Lane lane{};
  };

  std::shared_ptr<State> state_;
};

/// Runs the task in the lane of a socket that has a TurnTaker.
inline void inTurn(const asio::any_io_executor& executor, std::function<void()> task) {
  executor.execute(std::move(task));
}

}  // namespace toothless::server::net
