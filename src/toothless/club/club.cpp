#include "toothless/club/club.hpp"

#include <utility>

#include "toothless/club/events/event_routes.hpp"
#include "toothless/club/players/account_routes.hpp"
#include "toothless/club/players/profile_routes.hpp"

namespace toothless::club {

Club::Club(app::Application& application, const Archive& archive, const Limits& limits)
    : context_{application, archive, limits} {
  application.context().roster = &players_;
  players_.setListener(events_);
  application.addListener(rater_);
  application.addListener(events_);
  application.addListener(notices_);
  addAccountRoutes(context_, players_);
  addProfileRoutes(context_, players_);
  addEventRoutes(context_, players_, events_);
  application.router().addSocket(kNoticesPath);
}

void Club::hear(app::SubscriberId subscriber, std::string_view message) {
  try {
    const app::Body body = app::Body::parse(message);
    std::vector<Notices::Topic> topics;
    if (body.has("key"))
      topics.emplace_back(Notices::Games, players_.identify(body.text("key")).playerId);
    if (body.has("event"))
      topics.emplace_back(Notices::Event, events_.get(body.text("event")).record().id);
    notices_.subscribe(subscriber, std::move(topics));
  } catch (const std::exception&) {
    context_.app.context().effects.messages.push_back(
        {subscriber, app::responseToException().body});
  }
}

void Club::tick() {
  constexpr Millis kFlushInterval = 500;
  players_.refreshNames();
  if (std::abs(context_.now() - lastFlush_) < kFlushInterval) return;
  lastFlush_ = context_.now();
  notices_.flush();
  events_.evictIdle();
  chat_.forgetQuiet();
}

Changes Club::takeChanges() {
  return std::exchange(context_.changes, {});
}

void Club::stored(const Changes& changes) {
  players_.stored(changes);
  events_.stored(changes);
}

void Club::undoUnstored() {
  events_.undoUnstored();
  players_.undoUnstored();
}

}  // namespace toothless::club
