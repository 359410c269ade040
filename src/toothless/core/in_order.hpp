#pragma once

#include <algorithm>
#include <ctime>
#include <exception>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

namespace toothless {

/// The processor time of this thread, and of the threads that have helped it in `runInOrder`.
class ThreadTime {
 public:
  static double seconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return time.tv_sec + time.tv_nsec / 1e9 + helped;
  }
  static void addHelp(double more) { helped += more; }

 private:
  static inline thread_local double helped = 0;
};

/// Does the jobs from `first` up to `end` on several threads, and gives their results to `take` in
/// order and one at a time, so that nothing depends on the number of threads. Each thread calls
/// `makeWorker` once for a function from a job's number to its result. It ends early when `take`
/// returns false, and passes on the first exception. The caller's thread is one of them.
template <class MakeWorker, class Take>
void runInOrder(int first, int end, int threads, const MakeWorker& makeWorker, const Take& take) {
  std::mutex mutex;
  std::map<int, decltype(makeWorker()(0))> waiting;
  int nextToStart = first;
  int nextToTake = first;
  bool ended = false;
  std::exception_ptr failure;

  const auto work = [&] {
    auto worker = makeWorker();
    std::unique_lock lock(mutex);
    while (!ended && nextToStart < end) {
      const int job = nextToStart++;
      lock.unlock();
      auto result = worker(job);
      lock.lock();
      waiting.emplace(job, std::move(result));
      while (!ended && waiting.contains(nextToTake)) {
        ended = !take(std::move(waiting.extract(nextToTake++).mapped()));
      }
    }
  };
  const auto workOrFail = [&] {
    try {
      work();
    } catch (...) {
      const std::scoped_lock lock(mutex);
      ended = true;
      if (!failure) failure = std::current_exception();
    }
  };
  double helped = 0;
  std::vector<std::jthread> pool;
  pool.reserve(threads);
  for (int i = 1; i < std::min(threads, end - first); ++i) {
    pool.emplace_back([&] {
      workOrFail();
      const std::scoped_lock lock(mutex);
      helped += ThreadTime::seconds();
    });
  }
  workOrFail();
  pool.clear();
  ThreadTime::addHelp(helped);
  if (failure) std::rethrow_exception(failure);
}

}  // namespace toothless
