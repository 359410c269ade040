#include "toothless/engine/search/control.hpp"

#include "toothless/engine/value.hpp"
#include "toothless/game/traits.hpp"

namespace toothless::engine {

TimeBudget timeBudget(const Limits& limits, Milliseconds overhead, Variant variant) {
  constexpr Milliseconds kLeast{1};
  TimeBudget budget;
  if (limits.timeLeft) {
    const int horizon = traitsOf(variant).tuning.movesToPlan;
    const int moves = std::clamp(limits.movesToGo.value_or(horizon), 1, horizon);
    const Milliseconds available = *limits.timeLeft - overhead;
    // The reserve absorbs delays that are longer than usual.
    const Milliseconds plannable = *limits.timeLeft - overhead * (std::min(moves, 4) + 1);
    const Milliseconds share = plannable / moves + limits.increment * 3 / 4;
    const Milliseconds ceiling = moves == 1 ? available * 4 / 5 : available / 2;
    budget.most = std::max(kLeast, std::min(share * 4, ceiling));
    budget.usual = std::clamp(share * 2 / 3, kLeast, *budget.most);
  }
  if (limits.moveTime) {
    const Milliseconds margin = std::min(overhead, *limits.moveTime / 20);
    const Milliseconds fixed = std::max(kLeast, *limits.moveTime - margin);
    budget.most = std::min(budget.most.value_or(fixed), fixed);
  }
  return budget;
}

Control::Control(const Limits& limits, TimeBudget budget, std::stop_token stop)
    : limits_(limits), budget_(budget), stop_(std::move(stop)) {}

Milliseconds Control::elapsed() const {
  return std::chrono::duration_cast<Milliseconds>(Clock::now() - start_);
}

double Control::shareSpent() const {
  const auto time = budget_.usual ? budget_.usual : budget_.most;
  const auto shareOf = [&](const auto& limit) { return limit ? nodes() / (*limit + 1.0) : 0; };
  return std::max({shareOf(softNodes_), shareOf(limits_.nodes),
                   time ? 1.0 * (Clock::now() - start_) / *time : 0});
}

bool Control::isNearLimit() const {
  constexpr int kGrowth = 4;
  constexpr int kFirstIteration = 50;
  return (limits_.nodes && (nodes() + kFirstIteration) * kGrowth > *limits_.nodes) ||
         (budget_.most && !isPondering() && (Clock::now() - start_) * kGrowth > *budget_.most);
}

std::uint64_t Control::poll(std::uint64_t newNodes) {
  constexpr std::uint64_t kInterval = 1024;
  const std::uint64_t total = nodes_.fetch_add(newNodes, std::memory_order_relaxed) + newNodes;
  const auto mostNodes = limits_.nodes;
  if (stop_.stop_requested() || (mostNodes && total >= *mostNodes) ||
      (budget_.most && !isPondering() && elapsed() >= *budget_.most)) {
    finish();
  }
  if (finished_.load(std::memory_order_relaxed)) return 0;
  return mostNodes ? std::min(kInterval, *mostNodes - total) : kInterval;
}

bool Control::wantsMore(int depth, double difficulty) {
  if (depth >= std::min(limits_.depth.value_or(kMaxPly), kMaxDepth)) return false;
  if (softNodes_ && nodes() >= *softNodes_) return false;
  if (isTimed() && Clock::now() - start_ >= *budget_.usual * difficulty) return false;
  return poll(0) > 0;
}

}  // namespace toothless::engine
