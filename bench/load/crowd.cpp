#include "crowd.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace toothless::load {

Crowd::Crowd(Loop& loop, Caller& caller, int games, int updatingGames)
    : loop_(loop), caller_(caller), pairs_(games), updatingGames_(updatingGames) {
  // Games start at every stage, so that a run is like the middle of a long one.
  for (Pair& pair : pairs_) {
    const int stage = random_.below(kScriptPlies);
    open(pair.table, script(opened_++), caller_, [this, &pair, stage] { advance(pair, stage); });
  }
  for (int seen = -1; seen < advanced_;) {
    seen = advanced_;
    loop_.runUntil([&] { return caller_.isIdle() || advanced_ > seen + 10'000; });
  }
  for (Pair& pair : pairs_) {
    watch(pair);
    loop_.runUntil([&] { return !pair.table.isBusy; });
  }
}

std::vector<double> Crowd::play(int rate, double seconds) {
  const auto start = Clock::now();
  for (double next = 0; secondsSince(start) < seconds; loop_.step()) {
    while (next <= std::min(secondsSince(start), seconds) &&
           moveSomewhere(start + std::chrono::duration_cast<Clock::duration>(
                                     std::chrono::duration<double>(next))))
      next -= std::log(1 - random_.unit()) / rate;
  }
  loop_.runUntil([&] {
    return std::ranges::none_of(pairs_, [](const Pair& pair) { return pair.table.isBusy; });
  });
  std::ranges::sort(delays_);
  return std::exchange(delays_, {});
}

void Crowd::advance(Pair& pair, int stage) {
  if (pair.table.ply == stage) return;
  caller_.send(pair.table.move([this, &pair, stage](int status, std::string_view body) {
    requireSuccess(status, body);
    ++pair.table.ply;
    ++advanced_;
    advance(pair, stage);
  }));
}

void Crowd::watch(Pair& pair) {
  pair.connect(loop_, &pair - pairs_.data() < updatingGames_,
               [this, &pair] { delays_.push_back(secondsSince(pair.due) * 1000); });
}

void Crowd::replace(Pair& pair) {
  pair.disconnect();
  caller_.send({pair.table.path("/resign"), pair.table.tokens[White], "{}", requireSuccess});
  open(pair.table, script(opened_++), caller_, [this, &pair] { watch(pair); });
}

bool Crowd::moveSomewhere(Clock::time_point due) {
  for (int attempt = 0; attempt < 20; ++attempt) {
    Pair& pair = pairs_[random_.below(static_cast<int>(pairs_.size()))];
    if (pair.table.isBusy) continue;
    if (pair.table.ply == kScriptPlies) {
      replace(pair);
      continue;
    }
    pair.due = due;
    pair.move(caller_);
    return true;
  }
  return false;
}

}  // namespace toothless::load
