#include "toothless/app/games/terms_text.hpp"

#include "toothless/core/json_writer.hpp"
#include "toothless/engine/engine.hpp"

namespace toothless::app {

std::string storedText(const Terms& terms) {
  return jsonObject([&](JsonWriter& json) {
    json.field("variant", info(terms.variant).id);
    json.field("start", terms.start);
    json.field("isSetUp", terms.isSetUp);
    json.field("opponent", kOpponentNames.at(static_cast<int>(terms.opponent)));
    json.field("host", colorName(terms.host));
    json.field("level", terms.level);
    const TimeControl clock = terms.clock.value_or(TimeControl{});
    json.key("clock").objectIf(terms.clock.has_value(), [&] {
      json.field("initial", clock.initial);
      json.field("increment", clock.increment);
      json.field("firstMove", clock.firstMove);
      if (clock.days > 0) json.field("days", clock.days);
    });
    if (terms.isShuffled) json.field("isShuffled", true);
    if (terms.isRated) json.field("isRated", true);
    if (terms.isUnlisted) json.field("isUnlisted", true);
    if (!terms.challenged.empty()) json.field("challenged", terms.challenged);
    if (!terms.event) return;
    json.key("event").object([&] {
      json.field("id", terms.event->eventId);
      json.field("round", terms.event->round);
      json.field("board", terms.event->board);
    });
  });
}

Terms storedTermsIn(const Body& body) {
  constexpr int kLargestCount = 1'000'000;
  const std::array colors{colorName(White), colorName(Black)};
  Terms terms{.variant = parseVariant(body.text("variant")),
              .start = body.text("start"),
              .isSetUp = body.isSet("isSetUp"),
              .isShuffled = body.isSet("isShuffled"),
              .opponent = static_cast<Opponent>(
                  choiceOf("opponent", body.text("opponent"), kOpponentNames)),
              .host = kColors.at(choiceOf("host", body.text("host"), colors)),
              .isRated = body.isSet("isRated"),
              .isUnlisted = body.isSet("isUnlisted"),
              .challenged = body.optionalText("challenged").value_or("")};
  terms.level = body.integer("level", terms.computer() ? engine::kMinLevel : 0, engine::kMaxLevel);
  if (body.has("clock")) {
    const Body clock = body.object("clock");
    const auto millis = [&](const std::string& name) {
      return static_cast<Millis>(clock.number(name, 0, 1e15));
    };
    terms.clock = {millis("initial"), millis("increment"), millis("firstMove"),
                   clock.has("days") ? clock.integer("days", 0, kLargestCount) : 0};
  }
  if (body.has("event")) {
    const Body event = body.object("event");
    terms.event = {event.text("id"), event.integer("round", 1, kLargestCount),
                   event.integer("board", 1, kLargestCount)};
  }
  return terms;
}

}  // namespace toothless::app
