#include "toothless/app/games/subscriptions.hpp"

#include <algorithm>

#include "toothless/app/games/game_json.hpp"
#include "toothless/core/json_writer.hpp"

namespace toothless::app {

void Subscriptions::Channel::seat(Subscriber& subscriber, Caller seat) {
  if (subscriber.seat) --seated.at(*subscriber.seat);
  if (seat) ++seated.at(*seat);
  subscriber.seat = seat;
}

void Subscriptions::onChange(const LiveGame& game, Extent extent) {
  const auto found = channels_.find(game.id());
  if (found == channels_.end()) return;
  Channel& channel = found->second;
  if (extent == Extent::Whole) channel.noteNames(game.record());
  for (auto& [id, subscriber] : channel.subscribers) {
    const Caller seat = subscriber.credentials.seatIn(game, *context_.roster);
    if (seat == subscriber.seat) continue;
    channel.seat(subscriber, seat);
    if (!seat) tellUnseated(id);
    extent = Extent::Whole;
  }
  broadcast(game, channel, extent, std::nullopt);
}

void Subscriptions::subscribe(LiveGame& game, SubscriberId id, Greeting greeting) {
  Channel& channel = channels_[game.id()];
  channel.noteNames(game.record());
  const auto presence = channel.presence();
  Subscriber& subscriber = channel.subscribers[id];
  static_cast<Greeting&>(subscriber) = std::move(greeting);
  channel.seat(subscriber, subscriber.credentials.seatIn(game, *context_.roster));
  if (subscriber.seat) game.noteSeen(*subscriber.seat, context_.now);
  if (!subscriber.credentials.tokenHash.empty() && !subscriber.seat) tellUnseated(id);
  channel.presence() == presence ? refresh(game, id) : broadcast(game, channel, Extent::Table, id);
}

Caller Subscriptions::unsubscribe(const std::string& gameId, SubscriberId id) {
  const auto found = channels_.find(gameId);
  if (found == channels_.end()) return std::nullopt;
  Channel& channel = found->second;
  auto left = channel.subscribers.extract(id);
  if (!left) return std::nullopt;
  const Caller seat = left.mapped().seat;
  channel.seat(left.mapped(), std::nullopt);
  const bool wasLast = seat && !channel.presence().at(*seat);
  if (channel.subscribers.empty()) channels_.erase(found);
  return wasLast ? seat : std::nullopt;
}

void Subscriptions::refresh(const LiveGame& game, SubscriberId id) {
  const auto found = channels_.find(game.id());
  if (found == channels_.end() || !found->second.subscribers.contains(id)) return;
  Channel& channel = found->second;
  Subscriber& subscriber = channel.subscribers.at(id);
  // A seat's move to another device may have been undone.
  channel.seat(subscriber, subscriber.credentials.seatIn(game, *context_.roster));
  std::optional<SeenMove> unused;
  context_.effects.messages.push_back(
      {id, textFor(game, channel, subscriber.seat, Extent::Whole, unused)});
}

void Subscriptions::tellOfChat(const LiveGame& game, Color color) {
  const auto found = channels_.find(game.id());
  if (found == channels_.end()) return;
  for (const auto& [id, subscriber] : found->second.subscribers) {
    if (subscriber.wantsChat && subscriber.credentials.seatIn(game, *context_.roster) == color)
      context_.effects.messages.push_back({id, R"({"changed":"chat"})"});
  }
}

std::vector<std::string> Subscriptions::followedGamesOf(const std::string& playerId) const {
  std::vector<std::string> ids;
  for (const auto& [id, channel] : channels_) {
    if (std::ranges::count(channel.named, playerId) > 0) ids.push_back(id);
  }
  return ids;
}

Credentials Subscriptions::credentialsOf(const std::string& gameId, SubscriberId id) const {
  const auto channel = channels_.find(gameId);
  if (channel == channels_.end()) return {};
  const auto found = channel->second.subscribers.find(id);
  return found == channel->second.subscribers.end() ? Credentials() : found->second.credentials;
}

bool Subscriptions::isPresent(const std::string& gameId, Color color) const {
  const auto found = channels_.find(gameId);
  return found != channels_.end() && found->second.presence().at(color);
}

std::string Subscriptions::textFor(const LiveGame& game, const Channel& channel, Caller seat,
                                   Extent extent, std::optional<SeenMove>& publicMove) const {
  GameView view = game.view(seat, context_.now);
  view.present = channel.presence();
  if (const auto computer = game.terms().computer()) view.present->at(*computer) = true;
  if (extent == Extent::Whole) return snapshotJson(view, game.position(seat), *context_.roster);
  if (extent != Extent::Move) return updateJson(view);
  const auto moveAsSeenBy = [&](Caller caller) {
    return SeenMove{game.positionAt(caller, game.ply() - 1, {.mostMoves = 0, .onlyPieces = true}),
                    game.positionAt(caller, game.ply(), {.mostMoves = 1})};
  };
  if (info(game.terms().variant).hasMarks) return updateJson(view, moveAsSeenBy(seat));
  if (!publicMove) publicMove = moveAsSeenBy(std::nullopt);
  return updateJson(view, publicMove);
}

void Subscriptions::tellUnseated(SubscriberId id) {
  context_.effects.messages.push_back(
      {id, jsonObject([](JsonWriter& json) {
         writeRefusal(json, refusal("unknown-token"_code, "that token holds no seat in this game"));
         json.field("unseated", true);
       })});
}

void Subscriptions::broadcast(const LiveGame& game, Channel& channel, Extent extent,
                              std::optional<SubscriberId> newcomer) {
  std::map<std::pair<Caller, Extent>, SharedText> texts;
  std::optional<SeenMove> publicMove;
  for (const auto& [id, subscriber] : channel.subscribers) {
    const Extent told = subscriber.wantsUpdates && id != newcomer ? extent : Extent::Whole;
    SharedText& text = texts[{subscriber.seat, told}];
    if (!text)
      text = std::make_shared<const std::string>(
          textFor(game, channel, subscriber.seat, told, publicMove));
    context_.effects.messages.push_back({id, text});
  }
}

}  // namespace toothless::app
