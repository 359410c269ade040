#include "toothless/club/chat/chat.hpp"

#include <algorithm>

#include "toothless/club/base/typed_text.hpp"

namespace toothless::club {
namespace {

constexpr std::size_t kLongestMessage = 300;
constexpr int kMostFromASeat = 250;
constexpr std::size_t kMostInABurst = 5;
constexpr Millis kBurstTime = 10'000;

}  // namespace

Chat::Chat(Context& context) : context_(context) {
  app::Router& router = context.app.router();
  router.add("GET", "/api/games/{id}/chat",
             [this](const app::Call& call) { return read(seatFor(call)); });
  router.add("POST", "/api/games/{id}/chat", [this](const app::Call& call) {
    const Seat seat = seatFor(call);
    return say(seat, app::Body::parse(call.request.body));
  });
  router.add("POST", "/api/games/{id}/mute", [this](const app::Call& call) {
    const Seat seat = seatFor(call);
    return mute(seat, app::Body::parse(call.request.body));
  });
}

void Chat::remove(const std::string& messageId) {
  const auto message = context_.archive.message(messageId);
  if (!message) refuse(app::Status::NotFound, "no-such-message"_code, "there is no such message");
  for (const Color color : kColors) tell({message->gameId, color});
  context_.change().deletedMessages.push_back(messageId);
}

void Chat::forgetQuiet() {
  std::erase_if(spoken_, [&](const auto& entry) {
    return context_.now() - entry.second.back() > kBurstTime;
  });
}

Chat::Seat Chat::seatFor(const app::Call& call) const {
  const app::LiveGame& game = context_.games().get(call.open.at(0));
  const Color color =
      context_.credentialsOf(call).requireSeat(game, *context_.app.context().roster);
  if (!game.terms().invites())
    app::conflict("no-chat"_code, "only a game between two devices has a chat");
  return {game.id(), color};
}

app::Response Chat::read(const Seat& seat) const {
  const bool isMuted = context_.archive.isMuted(seat.first, seat.second);
  std::vector<ChatMessage> messages = context_.archive.chat(seat.first);
  std::erase_if(messages, [&](const ChatMessage& message) {
    return isMuted && message.color != seat.second;
  });
  return app::jsonResponse([&](JsonWriter& json) {
    json.field("muted", isMuted);
    json.key("messages").objects(messages, [&](const ChatMessage& message) {
      json.field("id", message.id);
      json.field("color", colorName(message.color));
      json.field("text", message.text);
      json.field("sent", message.sent);
    });
  });
}

app::Response Chat::say(const Seat& seat, const app::Body& body) {
  constexpr std::size_t kIdLength = 12;
  const auto& [gameId, color] = seat;
  const std::string text = tidyMessage(body.text("text"), kLongestMessage);
  // The id follows from the caller's nonce, so that a retry says nothing twice.
  const std::string nonce = body.optionalText("nonce").value_or(context_.keys().newSecret());
  const std::string id = context_.keys()
                             .hashOf(fmt::format("{} {} {}", gameId, colorName(color), nonce))
                             .substr(0, kIdLength);
  if (!context_.archive.message(id)) {
    if (std::ranges::count(context_.archive.chat(gameId), color, &ChatMessage::color) >=
        kMostFromASeat)
      app::conflict("chat-full"_code, "a player can send at most {most} messages in a game",
                    kMostFromASeat);
    takeTurnToSpeak(seat);
    context_.change().messages.push_back({id, gameId, color, text, context_.now()});
    tell(seat);
    if (!context_.archive.isMuted(gameId, ~color)) tell({gameId, ~color});
  }
  return app::jsonResponse([&](JsonWriter& json) { json.field("id", id); }, app::Status::Created);
}

app::Response Chat::mute(const Seat& seat, const app::Body& body) {
  const bool isMuted = body.flag("muted");
  if (isMuted != context_.archive.isMuted(seat.first, seat.second)) {
    context_.change().mutes.push_back({seat.first, seat.second, isMuted});
    tell(seat);
  }
  return app::jsonResponse([&](JsonWriter& json) { json.field("muted", isMuted); });
}

void Chat::takeTurnToSpeak(const Seat& seat) {
  std::deque<Millis>& times = spoken_[seat];
  if (times.size() == kMostInABurst) {
    const Millis wait = times.front() + kBurstTime - context_.now();
    const int seconds = static_cast<int>((wait + 999) / 1000);
    if (wait > 0)
      throw app::RequestError(
          app::Status::TooManyRequests,
          refusal("chat-too-fast"_code,
                  "that is {most} messages in {period} s: try again in {seconds} s", kMostInABurst,
                  kBurstTime / 1000, seconds),
          seconds);
    times.pop_front();
  }
  times.push_back(context_.now());
}

void Chat::tell(const Seat& seat) const {
  context_.app.subscriptions().tellOfChat(context_.games().get(seat.first), seat.second);
}

}  // namespace toothless::club
