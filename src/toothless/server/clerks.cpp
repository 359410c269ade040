#include "toothless/server/clerks.hpp"

namespace toothless::server {

void Clerks::take(Work work, const Visitor& visitor,
                  const std::function<void(app::Continuation)>& goOn) {
  auto job = [work = std::move(work), client = visitor.client, goOn = goOn](
                 const std::stop_token& stop, int) mutable -> WorkerPool::Sequel {
    app::Continuation rest;
    try {
      rest = work(stop);
    } catch (const std::exception&) {
      rest = app::answering(app::responseToException());
    }
    // `goOn` is moved along, so that its connection is never destroyed on a worker's thread.
    return [client, stop, goOn = std::move(goOn), rest = std::move(rest)](double seconds) mutable {
      client->studySeconds.spend(seconds);
      if (!stop.stop_requested()) goOn(std::move(rest));
    };
  };
  try {
    visitor.client->studySeconds.require();
    if (!pool_.submit(visitor.lane, std::move(job), visitor.watchForLeaving())) throw tooBusy();
  } catch (const app::RequestError& error) {
    goOn(app::answering(app::errorResponse(error)));
  }
}

}  // namespace toothless::server
