#include "toothless/wasm/saved_game.hpp"

#include <algorithm>

#include "toothless/app/games/game_json.hpp"
#include "toothless/app/games/live_game.hpp"
#include "toothless/app/games/terms_text.hpp"
#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"

namespace toothless::wasm {
namespace {

using app::Body;

constexpr int kFormat = 1;
constexpr int kLargestCount = 1'000'000'000;

void writeOffers(JsonWriter& json, const app::GameRecord& record) {
  json.key("offers").object([&] {
    for (const app::Offer offer : app::kOffers) {
      if (const auto by = record.offers.at(offer))
        json.field(app::kOfferNames.at(offer), colorName(*by));
    }
  });
  const app::Declined declined = record.declined.value_or(app::Declined{});
  json.key("declined").objectIf(record.declined.has_value(), [&] {
    json.field("offer", app::kOfferNames.at(declined.offer));
    json.field("by", colorName(declined.by));
  });
}

void writeRecord(JsonWriter& json, const app::GameRecord& record) {
  json.field("id", record.id);
  json.key("terms").embed(app::storedText(record.terms));
  json.field("phase", app::kPhaseNames.at(static_cast<int>(record.phase)));
  json.field("result", resultText(record.outcome.result));
  json.field("reason", reasonId(record.outcome.reason));
  writeOffers(json, record);
  json.field("rematch", record.rematchId);
  json.field("rematchOf", record.previousId);
  json.field("created", record.created);
  json.field("updated", record.updated);
  json.field("turnStarted", record.turnStarted);
  json.field("version", record.version);
  json.field("turn", colorName(record.turn));
  json.field("position", record.position);
  json.field("isRunning", record.isRunning);
}

template <class Parse>
auto parsedIn(const Body& body, const std::string& name, const Parse& parse) {
  const auto value = parse(body.text(name));
  if (!value) refuse("\"{}\" cannot be {}", name, quote(body.text(name)));
  return *value;
}

template <class Enum, std::size_t Count>
Enum namedIn(const Body& body, const std::string& name,
             const std::array<std::string_view, Count>& names) {
  return parsedIn(body, name, [&](const std::string& text) {
    const auto index = std::ranges::find(names, text) - names.begin();
    return onlyIf(index < std::ssize(names), static_cast<Enum>(index));
  });
}

app::Millis millisIn(const Body& body, const std::string& name) {
  return static_cast<app::Millis>(body.number(name, 0, 1e15));
}

app::GameRecord recordIn(const Body& body) {
  app::GameRecord record{
      .id = body.text("id"),
      .terms = app::storedTermsIn(body.object("terms")),
      .phase = namedIn<app::Phase>(body, "phase", app::kPhaseNames),
      .outcome = {parsedIn(body, "result", parseResult), parsedIn(body, "reason", parseReason)},
      .rematchId = body.text("rematch"),
      .previousId = body.text("rematchOf"),
      .created = millisIn(body, "created"),
      .updated = millisIn(body, "updated"),
      .turnStarted = millisIn(body, "turnStarted"),
      .version = body.integer("version", 1, kLargestCount),
      .turn = parsedIn(body, "turn", parseColor),
      .position = body.text("position"),
      .isRunning = body.flag("isRunning")};
  const Body offers = body.object("offers");
  for (const app::Offer offer : app::kOffers) {
    const std::string name(app::kOfferNames.at(offer));
    if (offers.has(name)) record.offers.at(offer) = parsedIn(offers, name, parseColor);
  }
  if (body.has("declined")) {
    const Body declined = body.object("declined");
    record.declined = {namedIn<app::Offer>(declined, "offer", app::kOfferNames),
                       parsedIn(declined, "by", parseColor)};
  }
  return record;
}

}  // namespace

std::string savedText(const app::StoredGame& game) {
  return jsonObject([&](JsonWriter& json) {
    json.field("format", kFormat);
    writeRecord(json, game.record);
    json.field("invite", game.secrets.inviteHash);
    for (const Color color : kColors) {
      const app::SeatSecrets& seat = game.secrets.seats.at(color);
      json.key(colorName(color)).object([&] {
        json.field("token", seat.tokenHash);
        json.field("transfer", seat.transferHash);
        json.field("marks", seat.marks);
        json.field("clock", game.record.clocks.at(color));
        json.field("points", game.record.points.at(color));
      });
    }
    json.key("moves").objects(game.moves, [&](const app::TimedMove& played) {
      json.field("move", played.move);
      json.field("clock", played.clock);
    });
  });
}

app::StoredGame parseSaved(std::string_view text) {
  const Body body = Body::parse(text);
  if (body.integer("format", 1, kLargestCount) > kFormat)
    refuse("it was saved by a later version of Toothless");
  app::StoredGame game{recordIn(body), {.inviteHash = body.text("invite")}};
  for (const Color color : kColors) {
    const Body seat = body.object(std::string(colorName(color)));
    game.secrets.seats.at(color) = {seat.text("token"), seat.text("transfer"),
                                    seat.optionalText("marks")};
    game.record.clocks.at(color) = millisIn(seat, "clock");
    game.record.points.at(color) = seat.number("points", 0, kLargestCount);
  }
  for (const Body& played : body.objects("moves"))
    game.moves.push_back({played.text("move"), millisIn(played, "clock")});
  game.record.plies = static_cast<int>(game.moves.size());
  return game;
}

void checkSaved(const app::StoredGame& game) {
  try {
    const app::LiveGame replayed(game);
    if (replayed.position(std::nullopt).turn != replayed.turn()) refuse("the turn is wrong");
    JsonWriter unused;
    app::writeSummaries(unused, {&game.record, 1}, app::kNoPlayers);
  } catch (const InputError&) {
    // The referee's reason could tell of a mark.
    refuse("its moves do not replay");
  }
}

}  // namespace toothless::wasm
