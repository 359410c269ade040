#include "toothless/server/study_host.hpp"

#include <utility>

#include <spdlog/spdlog.h>

#include "toothless/app/study/study_routes.hpp"
#include "toothless/app/study/tasks.hpp"
#include "toothless/core/in_order.hpp"
#include "toothless/server/web_files.hpp"

namespace toothless::server {

StudyHost::StudyHost(int analysts, EventLoop loop, Priorities& priorities)
    : loop_(std::move(loop)),
      clerks_(loop_, priorities),
      analysts_(
          {.threads = analysts, .priority = Priority::Lowest, .mostWaiting = kMostWaitingAnalyses},
          loop_, priorities) {
  app::addStudyRoutes(router_, pieceArt());
}

void StudyHost::handle(app::Request request, const Visitor& visitor, Reply reply) {
  clerks_.take(
      [this, request = std::move(request)](const std::stop_token&) {
        app::Allowances unlimited;
        return app::answering(router_.answer(request, unlimited));
      },
      visitor, [reply = std::move(reply)](const app::Continuation& rest) { reply(rest()); });
}

SocketHandler StudyHost::openSocket(const std::shared_ptr<Client>& client) {
  const UsageCount::Ticket place = sockets_.take(*client);
  if (!place) throw tooBusy();
  const auto task = std::make_shared<std::stop_source>();
  return {kLargestStudyMessage,
          [this, task, client](const std::shared_ptr<Socket>& socket, std::string message) {
            std::exchange(*task, {}).request_stop();
            try {
              startTask(std::move(message), client, socket, *task);
            } catch (const app::RequestError& error) {
              socket->sendText(app::errorResponse(error).body);
            }
          },
          [task, place] { task->request_stop(); }};
}

void StudyHost::startTask(std::string message, const std::shared_ptr<Client>& client,
                          const std::weak_ptr<Socket>& socket, const std::stop_source& stop) {
  client->requireEngineTime();
  const auto job = [this, client, socket, message = std::move(message)](
                       const std::stop_token& token, int) {
    double chargedTo = ThreadTime::seconds();
    const auto send = [&](std::string text) {
      const double now = ThreadTime::seconds();
      loop_.post([client, socket, seconds = now - chargedTo, text = std::move(text)] {
        client->engineSeconds.spend(seconds);
        if (const auto open = text.empty() ? nullptr : socket.lock()) open->sendText(text);
      });
      chargedTo = now;
    };
    const std::string fault = app::doStudyTask(message, token, send);
    if (!fault.empty()) spdlog::error("a study task failed: {}", fault);
    send({});
    return WorkerPool::Sequel();
  };
  if (!analysts_.submit(client->lane(), job, stop)) throw tooBusy();
}

}  // namespace toothless::server
