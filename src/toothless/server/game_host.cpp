#include "toothless/server/game_host.hpp"

#include <spdlog/spdlog.h>

#include "toothless/server/host_orders.hpp"
#include "toothless/server/metrics.hpp"
#include "toothless/server/web_files.hpp"

namespace toothless::server {
namespace {

app::Settings appSettings(const Settings& settings) {
  const Limits& limits = settings.limits;
  return {.challengeLife = static_cast<app::Millis>(limits.challengeMinutes * app::kMinute),
          .firstMove = static_cast<app::Millis>(limits.firstMoveSeconds * 1000),
          .day = static_cast<app::Millis>(limits.daySeconds * 1000),
          .skipsPauses = settings.skipsPauses};
}

app::Response notStored(const std::string& failure) {
  return app::errorResponse(
      {app::Status::Unavailable, refusal("cannot-store"_code,
                                         "the server cannot store that ({cause}), so nothing has "
                                         "changed and the clocks are stopped: try again later",
                                         failure)});
}

}  // namespace

GameHost::GameHost(const Settings& settings, EventLoop loop, Priorities& priorities)
    : loop_(std::move(loop)),
      folder_(settings.dataFolder),
      store_(settings.dataFolder),
      app_(store_, keys_, appSettings(settings), pieceArt()),
      club_(app_, store_.club(), {settings.limits.players, settings.limits.events}),
      commits_(
          store_, loop_,
          [this](const Transaction& transaction) {
            club_.stored(transaction.club);
            app_.stored(transaction.games, commits_.now());
            carryOut();
          },
          [this] {
            club_.undoUnstored();
            app_.undoUnstored(commits_.now());
            carryOut();
          }),
      engines_(settings.engineThreads),
      searchers_({.threads = settings.engineThreads, .hasSpare = false}, loop_, priorities),
      clerks_(loop_, priorities) {
  app_.resume(store_.heartbeat(), commits_.now());
  carryOut();
}

void GameHost::handle(app::Request request, const Visitor& visitor, Reply reply) {
  answer([this, client = visitor.client,
          request = std::move(request)] { return app_.answer(request, *client, commits_.now()); },
         visitor, std::move(reply));
}

void GameHost::answer(Attempt attempt, const Visitor& visitor, Reply reply) {
  app::Response response = attempt();
  const Footing footing = carryOut(visitor.client);
  if (!footing.isProvisional) return deliver(std::move(response), visitor, std::move(reply));

  commits_.afterStoring([this, footing, visitor, attempt = std::move(attempt),
                         reply = std::move(reply),
                         response = std::move(response)](const std::string& failure) mutable {
    if (failure.empty()) return deliver(std::move(response), visitor, std::move(reply));
    if (footing.hasChanged) return reply(notStored(failure));
    // The answer rested on another request's change, which has been undone.
    answer(std::move(attempt), visitor, std::move(reply));
  });
}

void GameHost::deliver(app::Response response, const Visitor& visitor, Reply reply) {
  if (!response.work) return reply(std::move(response));
  clerks_.take(std::move(response.work), visitor,
               [this, visitor, reply = std::move(reply)](app::Continuation rest) {
                 answer(
                     [this, rest = std::move(rest)] { return app_.proceed(rest, commits_.now()); },
                     visitor, reply);
               });
}

SocketHandler GameHost::follow(std::string_view path, const std::shared_ptr<Client>& client) {
  const app::SubscriberId id = ++lastSubscriber_;
  const bool wantsNotices = app::matchPath(club::kNoticesPath, path).has_value();
  const std::string gameId = wantsNotices ? "" : app_.gameToFollow(path, commits_.now());
  carryOut();
  return {kLargestBody,
          [this, id, client, gameId](const std::shared_ptr<Socket>& socket,
                                     const std::string& message) {
            subscribers_.try_emplace(id, Subscriber{gameId, socket});
            hear(id, message, client);
          },
          [this, id, wantsNotices] {
            if (const auto left = subscribers_.extract(id))
              wantsNotices ? club_.leave(id) : app_.leave(left.mapped().gameId, id, commits_.now());
            carryOut();
          }};
}

void GameHost::hear(app::SubscriberId id, const std::string& message,
                    const std::shared_ptr<Client>& client) {
  const std::string& gameId = subscribers_.at(id).gameId;
  gameId.empty() ? club_.hear(id, message) : app_.hear(gameId, id, message, commits_.now());
  if (!carryOut(client).hasChanged) return;
  commits_.afterStoring([this, id](const std::string& failure) {
    if (!failure.empty()) send(id, std::make_shared<const std::string>(notStored(failure).body));
  });
}

void GameHost::tick() {
  constexpr app::Millis kChoreInterval = 1000;
  app_.tick(commits_.now());
  club_.tick();
  carryOut();
  if (loop_.now() - lastChores_ < kChoreInterval) return;
  lastChores_ = loop_.now();
  obeyOrders();
  // A correspondence game is not worth a write every second, or a clock that stays behind.
  const bool isPressing = app_.hasShortDeadlines() || commits_.isFailing();
  if (!isPressing) commits_.catchUp();
  if (!isPressing && (!app_.hasDeadlines() || loop_.now() - lastBeat_ < app::kMinute)) return;
  lastBeat_ = loop_.now();
  commits_.beat();
}

void GameHost::obeyOrders() {
  takeOrders(folder_, [this](const Order& order, std::function<void(const OrderAnswer&)> tell) {
    const app::Response done = app_.proceed(
        [&] {
          try {
            return app::Response{.body = club_.moderate(order.action, order.subject)};
          } catch (const InputError& error) {
            return app::Response{.status = app::Status::BadRequest, .body = error.what()};
          }
        },
        commits_.now());
    carryOut();
    commits_.afterStoring([done, tell = std::move(tell)](const std::string& failure) {
      if (!failure.empty()) return tell({"cannot store that: " + failure, true});
      tell({done.fault.empty() ? done.body : done.fault, done.status != app::Status::Ok});
    });
  });
}

void GameHost::flush(const std::function<void()>& onStored) {
  commits_.beat();
  commits_.afterStoring([onStored](const std::string& /*failure*/) { onStored(); });
}

GameHost::Footing GameHost::carryOut(const std::shared_ptr<Client>& payer) {
  app::Effects effects = app_.takeEffects();
  for (const std::string& fault : effects.faults) spdlog::error("{}", fault);
  Transaction transaction{std::move(effects.changes), club_.takeChanges()};
  const Footing footing{effects.isProvisional, !transaction.isEmpty()};
  if (footing.hasChanged) commits_.add(std::move(transaction));
  for (const std::uint64_t number : effects.cancelledSearches) {
    if (auto search = searches_.extract(number)) search.mapped().request_stop();
  }
  for (app::SearchRequest& request : effects.searches) startSearch(std::move(request), payer);
  if (effects.messages.empty()) return footing;
  // Even those that rest on nothing wait their turn, so that none overtakes another.
  commits_.afterStoring(
      [this, messages = std::move(effects.messages),
       isProvisional = effects.isProvisional](const std::string& failure) mutable {
        for (auto& [to, text] : messages)
          failure.empty() || !isProvisional ? send(to, std::move(text)) : refresh(to);
      });
  return footing;
}

void GameHost::send(app::SubscriberId id, app::SharedText text) {
  const auto found = subscribers_.find(id);
  if (const auto socket = found == subscribers_.end() ? nullptr : found->second.socket.lock())
    socket->send(std::move(text));
}

void GameHost::refresh(app::SubscriberId id) {
  const auto found = subscribers_.find(id);
  if (found != subscribers_.end() && !found->second.gameId.empty())
    app_.refresh(found->second.gameId, id, commits_.now());
  carryOut();
}

void GameHost::startSearch(app::SearchRequest request, const std::shared_ptr<Client>& payer) {
  const std::stop_source& source = searches_[request.ticket.number];
  const auto job = [this, payer, request = std::move(request)](const std::stop_token& stop,
                                                               int worker) -> WorkerPool::Sequel {
    std::optional<engine::Decision> decision;
    try {
      if (!engines_[worker]) engines_[worker].emplace();
      loop_.post([this, ticket = request.ticket] {
        app_.searchBegan(ticket, commits_.now());
        carryOut();
      });
      decision = app::runSearch(*engines_[worker], request, stop);
    } catch (const std::exception& error) {
      spdlog::error("the engine failed in game {}: {}", request.ticket.gameId, error.what());
    }
    if (stop.stop_requested()) decision.reset();
    return [this, payer, decision, ticket = request.ticket](double seconds) {
      searches_.erase(ticket.number);
      if (payer) payer->engineSeconds.spend(seconds);
      if (decision) app_.searchEnded(ticket, *decision, commits_.now());
      carryOut();
    };
  };
  searchers_.submit(payer ? payer->lane() : Lane(), job, source);
}

std::string GameHost::metrics() const {
  const app::Statistics games = app_.statistics();
  return metric("toothless_games_loaded", "Games in memory.", games.gamesLoaded) +
         metric("toothless_games_playing", "Those of them that are being played.",
                games.gamesPlaying) +
         metric("toothless_changes_total", "Moves and other changes to games.", games.changes) +
         metric("toothless_players", "Players with names.", club_.playerCount()) +
         commits_.metrics() +
         metric("toothless_computer_moves_waiting", "Moves that wait for an engine.",
                searchers_.waiting());
}

}  // namespace toothless::server
