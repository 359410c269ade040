#include "toothless/app/application.hpp"

#include <utility>

#include "toothless/app/games/list_routes.hpp"
#include "toothless/app/study/study_routes.hpp"

namespace toothless::app {

Application::Application(const Archive& archive, Keys& keys, const Settings& settings,
                         std::string_view pieceArt)
    : context_{archive, keys, settings} {
  games_.addListener(seriesScorer_);
  games_.addListener(computer_);
  games_.addListener(subscriptions_);
  router_.add("GET", "/healthz", [](const Call&) {
    return jsonResponse([](JsonWriter& json) { json.field("status", "ok"); });
  });
  gameRoutes_.addTo(router_);
  addListRoutes(router_, context_, cache_, subscriptions_);
  addStudyRoutes(router_, pieceArt);
  router_.addSocket(kStudySocketPath);
  router_.add("GET", "/api", [this](const Call&) {
    return jsonResponse([&](JsonWriter& json) { json.key("routes").values(router_.routes()); });
  });
}

void Application::resume(Millis stopped, Millis now) {
  for (const std::string& id : context_.archive.runningIds()) {
    attempt(now, [&] {
      LiveGame& game = cache_.get(id);
      if (game.hasDeadline()) game.resume(stopped, now);
      games_.commit(game);
      computer_.consult(game);
    });
  }
}

Response Application::answer(const Request& request, Allowances& allowances, Millis now) {
  context_.now = now;
  return router_.answer(request, allowances);
}

Response Application::proceed(const Continuation& rest, Millis now) {
  context_.now = now;
  try {
    return rest();
  } catch (const std::exception&) {
    return responseToException();
  }
}

void Application::tick(Millis now) {
  constexpr Millis kEvictionInterval = 1000;
  attempt(now, [&] { expiry_.tick(); });
  for (const SearchTicket& ticket : computer_.due()) attempt(now, [&] { computer_.play(ticket); });
  if (now - lastEviction_ < kEvictionInterval) return;
  lastEviction_ = now;
  cache_.evictIdle();
  computer_.forgetIdle(cache_);
}

std::string Application::gameToFollow(std::string_view path, Millis now) {
  context_.now = now;
  const auto open = matchPath(kGameSocketPath, path);
  if (!open) refuse(Status::NotFound, "no-such-route"_code, "there is no WebSocket there");
  return cache_.get(open->at(0)).id();
}

void Application::hear(const std::string& gameId, SubscriberId subscriber, std::string_view message,
                       Millis now) {
  context_.now = now;
  try {
    const Body body = Body::parse(message);
    LiveGame& game = games_.get(gameId);
    if (body.has("move")) {
      const Credentials shown = subscriptions_.credentialsOf(gameId, subscriber);
      return gameRoutes_.playMove(game, shown.requireSeat(game, *context_.roster), body);
    }
    subscriptions_.subscribe(
        game, subscriber,
        {Credentials::of(body.optionalText("token"), body.optionalText("key"), context_),
         body.isSet("updates"), body.isSet("chat")});
  } catch (const std::exception&) {
    Response response = responseToException();
    context_.effects.messages.push_back({subscriber, std::move(response.body)});
    if (!response.fault.empty()) context_.effects.faults.push_back(std::move(response.fault));
  }
}

void Application::leave(const std::string& gameId, SubscriberId subscriber, Millis now) {
  attempt(now, [&] {
    const Caller seat = subscriptions_.unsubscribe(gameId, subscriber);
    // A game that is out of memory has no clock running, and so only its followers could care.
    if (!seat || !(cache_.holds(gameId) || subscriptions_.isFollowed(gameId))) return;
    LiveGame& game = games_.get(gameId);
    game.noteLeft(*seat, now);
    subscriptions_.onChange(game, Extent::Table);
  });
}

void Application::refresh(const std::string& gameId, SubscriberId subscriber, Millis now) {
  attempt(now, [&] { subscriptions_.refresh(games_.get(gameId), subscriber); });
}

void Application::searchBegan(const SearchTicket& ticket, Millis now) {
  constexpr Millis kNoticeableWait = 500;
  attempt(now, [&] {
    const LiveGame* game = computer_.startThinking(ticket);
    // Their displays have been counting its clock down meanwhile.
    if (game != nullptr && game->hasDeadline() && now - game->record().updated > kNoticeableWait)
      subscriptions_.onChange(*game, Extent::Table);
  });
}

void Application::searchEnded(const SearchTicket& ticket, const engine::Decision& decision,
                              Millis now) {
  attempt(now, [&] { computer_.stopThinking(ticket, decision); });
}

void Application::stored(const Transaction& transaction, Millis now) {
  for (const GameChange& change : transaction.games) cache_.noteStored(change.record.id);
  if (!std::exchange(context_.isHalted, false)) return;
  for (const std::string& id : cache_.idsWhere(&LiveGame::awaitsComputer))
    attempt(now, [&] { computer_.consult(cache_.get(id)); });
}

void Application::undoUnstored(Millis now) {
  context_.isHalted = true;
  for (const std::string& id : cache_.dropUnstored()) {
    computer_.forget(id);
    // One that is running must be in memory, to be seen to.
    attempt(now, [&] {
      if (games_.exists(id)) cache_.get(id);
    });
  }
}

Effects Application::takeEffects() {
  return std::exchange(context_.effects, {});
}

Statistics Application::statistics() const {
  const auto playing =
      cache_.idsWhere([](const LiveGame& game) { return game.phase() == Phase::Playing; });
  return {cache_.size(), static_cast<int>(playing.size()), games_.commits()};
}

void Application::attempt(Millis now, const std::function<void()>& action) {
  context_.now = now;
  try {
    action();
  } catch (const RequestError& error) {
    context_.effects.faults.emplace_back(error.what());
  } catch (const InputError&) {
    // The referee's reason could tell of a mark.
    context_.effects.faults.emplace_back("the referee refused a change that no player made");
  } catch (const std::exception& error) {
    context_.effects.faults.emplace_back(error.what());
  }
}

}  // namespace toothless::app
