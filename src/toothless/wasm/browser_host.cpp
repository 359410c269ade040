#include "toothless/wasm/browser_host.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "toothless/core/random.hpp"
#include "toothless/core/text.hpp"
#include "toothless/wasm/page.hpp"
#include "toothless/wasm/saved_game.hpp"
#include "toothless/wasm/search.hpp"

namespace toothless::wasm {

std::string BrowserKeys::hashOf(std::string_view secret) const {
  std::array<std::uint8_t, 32> hash{};
  page::sha256(secret.data(), secret.size(), hash.data());
  return fmt::format("{:02x}", fmt::join(hash, ""));
}

std::string BrowserKeys::randomText(int length) {
  constexpr std::string_view kLetters = "abcdefghijkmnpqrstuvwxyz23456789";
  std::string text(length, ' ');
  for (char& letter : text) letter = kLetters[unpredictableSeed() % kLetters.size()];
  return text;
}

std::string BrowserHost::run(const app::Body& command, std::string_view payload) {
  const std::string name = command.text("name");
  const auto now = static_cast<app::Millis>(command.number("now", 0, 1e15));
  return jsonObject([&](JsonWriter& json) {
    if (name == "start") {
      start(command, now);
    } else if (name == "request") {
      const app::Response response = answer(command, payload, now);
      json.field("fault", response.fault);
      json.key("response").object([&] {
        json.field("status", static_cast<int>(response.status));
        json.field("contentType", response.contentType);
        json.field("text", response.body);
      });
    } else {
      handleEvent(command, payload, now);
    }
    writeEffects(json, now);
  });
}

void BrowserHost::start(const app::Body& command, app::Millis now) {
  app_ = std::make_unique<app::Application>(
      archive_, keys_, app::Settings{.skipsPauses = command.isSet("skipsPauses")}, pieceArt_);
  if (command.has("stopped"))
    return app_->resume(static_cast<app::Millis>(command.number("stopped", 0, 1e15)), now);
  // `resume` would change the games, and so have the other tabs start again in their turn. Loading
  // them while halted changes nothing, and the computer takes them up when the halt ends.
  app_->undoUnstored(now);
  for (const std::string& id : archive_.runningIds()) {
    try {
      app_->games().get(id);
    } catch (const std::exception&) {
      continue;  // Whoever asks for a damaged game is told.
    }
  }
  app_->stored({}, now);
}

app::Response BrowserHost::answer(const app::Body& command, std::string_view body,
                                  app::Millis now) {
  if (body.size() > app::kLargestStudyBody) {
    return app::errorResponse(
        {app::Status::TooLarge,
         refusal("request-too-large"_code, "the body is larger than {most} bytes",
                 app::kLargestStudyBody)});
  }
  app::Fields query;
  for (const app::Body& parameter : command.objects("query"))
    query[parameter.text("name")] = parameter.text("value");
  app::Request request{command.text("method"), command.text("path"), query, {}, std::string(body)};
  if (const auto token = command.optionalText("token"))
    request.headers["authorization"] = "Bearer " + *token;
  app::Allowances unlimited;
  app::Response response = app_->answer(request, unlimited, now);
  // There is no other thread here, and nobody else to hold up.
  while (response.work) response = app_->proceed([&] { return response.work({})(); }, now);
  return response;
}

void BrowserHost::handleEvent(const app::Body& command, std::string_view payload, app::Millis now) {
  const std::string name = command.text("name");
  const auto subscriber = [&] { return command.integer("subscriber", 1, INT32_MAX); };
  if (name == "tick") {
    app_->tick(now);
  } else if (name == "hear") {
    app_->hear(command.text("game"), subscriber(), payload, now);
  } else if (name == "leave") {
    app_->leave(command.text("game"), subscriber(), now);
  } else if (name == "searchBegan") {
    app_->searchBegan(ticketIn(command), now);
  } else if (name == "searchEnded") {
    app_->searchEnded(ticketIn(command), decisionIn(app::Body::parse(payload)), now);
  } else {
    refuse("there is no command {}", quote(name));
  }
}

void BrowserHost::writeEffects(JsonWriter& json, app::Millis now) {
  const app::Effects effects = app_->takeEffects();
  archive_.apply(effects.changes);
  app_->stored(effects.changes, now);
  json.key("games").object([&] {
    for (const app::GameChange& change : effects.changes.games) {
      const auto game = archive_.find(change.record.id);
      if (game && game->record.version == change.record.version)
        json.field(change.record.id, savedText(*game));
    }
  });
  json.key("messages").objects(effects.messages, [&](const app::Message& message) {
    json.field("to", message.to);
    json.field("text", *message.text);
  });
  json.key("searches").objects(effects.searches, [&](const auto& search) {
    writeSearch(json, search);
  });
  json.key("cancelledSearches").values(effects.cancelledSearches);
  json.key("faults").values(effects.faults);
  json.field("hasDeadlines", app_->hasDeadlines());
  json.field("isComputerBusy", app_->isComputerBusy());
}

}  // namespace toothless::wasm
