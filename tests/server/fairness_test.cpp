#include <latch>

#include "support/helpers.hpp"
#include "support/manual_loop.hpp"
#include "toothless/core/in_order.hpp"
#include "toothless/core/random.hpp"
#include "toothless/server/limits/clients.hpp"
#include "toothless/server/limits/places.hpp"
#include "toothless/server/worker_pool.hpp"

namespace toothless::server {
namespace {

/// Each item is the time that it takes. Gives the next one's lane.
Lane serveNext(FairQueue<double>& queue) {
  const auto [lane, seconds] = queue.pop([](std::size_t) { return true; }).value();
  queue.charge(lane, seconds);
  return lane;
}

TEST(FairQueue, AMoveOvertakesAFloodFromAnotherClientRouteOrPath) {
  const Lane move{5, 5, 5};
  for (const Lane& flood : {Lane{1, 5, 5}, Lane{9, 5, 5}, Lane{5, 1, 5}, Lane{5, 5, 1}}) {
    FairQueue<double> queue;
    for (int i = 0; i < 200; ++i) queue.push(flood, 0.02);
    for (int i = 0; i < 50; ++i) {
      ASSERT_EQ(serveNext(queue), flood);
      if (i % 3 == 0) queue.forgetIdle();
      for (int step = 0; step < 10; ++step) {
        queue.push(move, 0.0001);
        ASSERT_EQ(serveNext(queue), move);
      }
    }
  }
}

TEST(FairQueue, BusyClientsGetEqualTimeHoweverTheySpreadTheirWork) {
  FairQueue<double> queue;
  Random random(1);
  const auto anyOf = [&](int count) { return static_cast<std::size_t>(random.below(count)); };
  constexpr std::array kCosts{0.001, 0.02, 0.0003};
  for (int i = 0; i < 20'000; ++i) {
    queue.push({0, 0, 0}, kCosts[0]);
    queue.push({1, anyOf(50), anyOf(1000)}, kCosts[1]);
    queue.push({2, anyOf(3), anyOf(3)}, kCosts[2]);
  }
  std::array<double, 3> used{};
  while (used[0] < 5) {
    const std::size_t client = serveNext(queue).front();
    used.at(client) += kCosts.at(client);
  }
  EXPECT_THAT(used, testing::Each(testing::DoubleNear(5, 0.03)));
}

TEST(FairQueue, EndlessNewcomersDoNotStarveALaneThatHasHadATurn) {
  FairQueue<double> queue;
  const Lane regular{0, 0, 0};
  queue.push(regular, 0.001);
  queue.push(regular, 0.001);
  ASSERT_EQ(serveNext(queue), regular);
  std::size_t newcomer = 0;
  do {
    queue.push({0, 0, ++newcomer}, 0.001);
  } while (serveNext(queue) != regular && newcomer < 100);
  EXPECT_LT(newcomer, 10);
}

TEST(WorkerPool, OneClientTakesNeitherAllThreadsNorAllRoomToWait) {
  ManualLoop loop;
  Priorities priorities;
  std::latch started(2);
  WorkerPool pool({.threads = 2, .mostWaiting = 3}, loop.loop(), priorities);
  const auto untilStopped = [](const std::stop_token& stop, int) {
    std::latch stopped(1);
    const std::stop_callback onStop(stop, [&] { stopped.count_down(); });
    stopped.wait();
    return WorkerPool::Sequel();
  };
  const auto announced = [&](const std::stop_token& stop, int worker) {
    started.count_down();
    return untilStopped(stop, worker);
  };
  const std::stop_source running;
  const std::stop_source abandoned;
  for (int i = 0; i < 2; ++i) pool.submit({1, 1, 0}, announced, running);
  started.wait();
  for (std::size_t path = 0; path < 4; ++path)
    EXPECT_EQ(pool.submit({1, 1, path}, untilStopped, abandoned), path < 3);

  std::vector<std::string> done;
  const auto named = [&](const char* name) {
    return [&done, name](const std::stop_token&, int) {
      return [&done, name](double) { done.emplace_back(name); };
    };
  };
  EXPECT_TRUE(pool.submit({1, 2, 0}, named("another route"), {}));
  EXPECT_TRUE(pool.submit({2, 1, 0}, named("another client"), {}));
  loop.runUntil([&] { return !done.empty(); });
  EXPECT_THAT(done, testing::ElementsAre("another client"));
  EXPECT_EQ(pool.waiting(), 4);

  abandoned.request_stop();
  EXPECT_TRUE(pool.submit({1, 1, 0}, named("the same route"), {}));
  EXPECT_EQ(pool.waiting(), 2);
  running.request_stop();
  loop.runUntil([&] { return done.size() == 3; });
}

TEST(WorkerPool, AJobIsChargedForTheThreadsThatHelpIt) {
  ManualLoop loop;
  Priorities priorities;
  WorkerPool pool({}, loop.loop(), priorities);
  std::latch both(2);
  const auto spin = [&](int) {
    both.arrive_and_wait();
    for (const double start = ThreadTime::seconds(); ThreadTime::seconds() < start + 0.01;) {
    }
    return true;
  };
  double charged = 0;
  pool.submit({},
              [&](const std::stop_token&, int) {
                runInOrder(0, 2, 2, [&] { return spin; }, std::identity());
                return [&](double seconds) { charged = seconds; };
              },
              {});
  loop.runUntil([&] { return charged > 0; });
  EXPECT_GE(charged, 0.02);
}

TEST(Places, OneClientCanTakeOnlyHalf) {
  const Limits limits;
  Clients clients(limits, [] { return 0; });
  const std::array three{clients.of("192.0.2.1"), clients.of("192.0.2.2"), clients.of("192.0.2.3")};
  Places places(2);
  std::vector<UsageCount::Ticket> held;
  for (const int client : {0, 0, 0, 1, 1, 2}) held.push_back(places.take(*three.at(client)));
  EXPECT_THAT(held, testing::ElementsAre(testing::NotNull(), testing::NotNull(), nullptr,
                                         testing::NotNull(), testing::NotNull(), nullptr));
  held.front().reset();
  EXPECT_NE(places.take(*three[2]), nullptr);
}

}  // namespace
}  // namespace toothless::server
