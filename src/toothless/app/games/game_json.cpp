#include "toothless/app/games/game_json.hpp"

#include "toothless/app/protocol/position_json.hpp"
#include "toothless/engine/engine.hpp"
#include "toothless/game/pgn/replay.hpp"
#include "toothless/game/view_json.hpp"
#include "toothless/study/choices.hpp"
#include "toothless/study/review/threats.hpp"

namespace toothless::app {
namespace {

void writeTerms(JsonWriter& json, const GameRecord& game) {
  const Terms& terms = game.terms;
  json.field("id", game.id);
  json.field("created", game.created);
  json.field("rematchOf", onlyIf(!game.previousId.empty(), game.previousId));
  json.field("opponent", kOpponentNames.at(static_cast<int>(terms.opponent)));
  json.field("host", colorName(terms.host));
  json.field("level", onlyIf(terms.opponent == Opponent::Computer, terms.level));
  writeSharedTerms(json, terms);
  json.key("event").objectIf(terms.event.has_value(), [&] {
    json.field("id", terms.event->eventId);
    json.field("round", terms.event->round);
    json.field("board", terms.event->board);
  });
}

/// A rated game that is over shows the rating that it was played at.
std::optional<Nameplate> nameplateIn(const GameRecord& game, Color color, const Roster& roster) {
  auto plate = roster.nameplate(game.players.at(color), game.terms.variant);
  if (plate && game.ratings) plate->rating = game.ratings->at(color).before;
  return plate;
}

void writeNameplate(JsonWriter& json, const std::optional<Nameplate>& plate,
                    std::optional<int> gain = {}) {
  json.objectIf(plate.has_value(), [&] {
    const ShownRating shown = plate->rating.value_or(ShownRating{});
    json.field("id", plate->id);
    json.field("name", plate->name);
    json.field("bot", plate->isBot);
    json.field("rating", onlyIf(plate->rating.has_value(), shown.rating));
    json.field("provisional", shown.isProvisional);
    json.field("gain", gain);
  });
}

void writePlayers(JsonWriter& json, const GameRecord& game, const Roster& roster) {
  json.key("players").object([&] {
    for (const Color color : kColors)
      writeNameplate(json.key(colorName(color)), nameplateIn(game, color, roster),
                     game.ratings ? std::optional(game.ratings->at(color).gain) : std::nullopt);
  });
  writeNameplate(json.key("challenged"),
                 roster.nameplate(game.terms.challenged, game.terms.variant));
}

std::string timeControlTag(const std::optional<TimeControl>& clock) {
  constexpr int kDaySeconds = 86'400;
  if (!clock) return "-";
  return clock->days > 0 ? fmt::format("1/{}", clock->days * kDaySeconds)
                         : pgn::timeControlText(clock->initial, clock->increment);
}

void writeProgress(JsonWriter& json, const GameRecord& game) {
  json.field("phase", kPhaseNames.at(static_cast<int>(game.phase)));
  json.field("rematch", onlyIf(!game.rematchId.empty(), game.rematchId));
  writeByColor(json.key("needsMarks"), [&](Color color) { return game.needsMarks.at(color); });
  writeByColor(json.key("absent"), [&](Color color) { return game.absent.at(color); });
}

/// What any change may touch.
void writeTable(JsonWriter& json, const GameView& game) {
  const GameRecord& record = game.record;
  json.field("version", record.version);
  json.key("clock").objectIf(record.terms.clock.has_value(), [&] {
    writeColors(json, [&](Color color) { return game.timeLeft.at(color); });
    json.field("running", nameOf(game.ticking));
  });
  json.field("abortIn", game.timeToAbort);
  json.field("claimIn", game.timeToClaim);
  json.key("can").object([&] {
    json.field("abort", game.canAbort);
    for (const Offer offer : kOffers) json.field(kOfferNames.at(offer), game.canOffer.at(offer));
  });
  json.key("offers").object([&] {
    for (const Offer offer : kOffers)
      json.field(kOfferNames.at(offer), nameOf(record.offers.at(offer)));
  });
  json.key("declined").objectIf(record.declined.has_value(), [&] {
    json.field("offer", kOfferNames.at(record.declined->offer));
    json.field("by", colorName(record.declined->by));
  });
  if (game.present)
    writeByColor(json.key("present"), [&](Color color) { return game.present->at(color); });
}

}  // namespace

void writeSharedTerms(JsonWriter& json, const Terms& terms) {
  const auto& clock = terms.clock;
  json.field("setUp", terms.isSetUp);
  json.field("shuffled", terms.isShuffled);
  json.field("rated", terms.isRated);
  json.field("unlisted", terms.isUnlisted);
  json.key("timeControl").objectIf(clock.has_value(), [&] {
    json.field("initial", clock->initial / 1e3);
    json.field("increment", clock->increment / 1e3);
    if (clock->days > 0) json.field("days", clock->days);
  });
}

std::string snapshotJson(const GameView& game, const View& position, const Roster& roster) {
  return jsonObject([&](JsonWriter& json) {
    writePosition(json, position);
    writeTerms(json, game.record);
    writePlayers(json, game.record, roster);
    writeProgress(json, game.record);
    writeTable(json, game);
    json.field("color", nameOf(game.caller));
    writeByColor(json.key("series"), [&](Color color) { return game.record.points.at(color); });
    json.field("knownMarkings", game.knownMarkings);
  });
}

std::string updateJson(const GameView& game, const std::optional<SeenMove>& move) {
  return jsonObject([&](JsonWriter& json) {
    json.key("update").object([&] {
      writeTable(json, game);
      if (move) writePositionUpdate(json, move->before, move->after);
    });
  });
}

void writeSummaries(JsonWriter& json, std::span<const GameRecord> games, const Roster& roster) {
  json.objects(games, [&](const GameRecord& game) {
    const VariantInfo& variant = info(game.terms.variant);
    writeTerms(json, game);
    writePlayers(json, game, roster);
    writeProgress(json, game);
    writeOutcome(json, game.outcome);
    json.field("variant", variant.id);
    json.field("plies", game.plies);
    json.field("turn", colorName(game.turn));
    json.field("updated", game.updated);
    json.key("board").object([&] {
      json.field("size", variant.boardSize);
      json.key("pieces").objects(
          Game(game.terms.variant, game.position).view(Viewer::Spectator).pieces,
          [&](const PieceView& piece) { writePlacement(json, piece); });
    });
  });
}

std::string bluffsJson(const View& position) {
  return jsonObject([&](JsonWriter& json) {
    json.key("bluffs").objects(
        study::bluffsThatWorked(study::gameOf(position)), [&](const study::Bluff& bluff) {
          const PieceView& attacker = bluff.threat.attacker;
          const PieceView& target = bluff.threat.target;
          json.field("ply", bluff.ply);
          json.field("color", colorName(attacker.color));
          json.field("piece", pieceName(attacker.type));
          json.field("square", squareName(attacker.square));
          json.field("target", pieceName(target.type));
          json.field("targetSquare", squareName(target.square));
          json.field("mate", onlyIf(!bluff.threat.mate.empty(), bluff.threat.mate));
          json.field("text", describe(bluff.threat));
        });
  });
}

pgn::Record pgnOf(const GameView& game, const View& position, const Roster& roster) {
  const Terms& terms = game.record.terms;
  const auto& clock = terms.clock;
  pgn::Tags tags{{"Event", terms.isRated ? "Rated game" : "Casual game"},
                 {"Date", pgn::dateText(game.record.created / 1000)},
                 {"TimeControl", timeControlTag(clock)}};
  if (game.record.outcome.reason == Reason::Forfeit) tags.emplace_back("Termination", "abandoned");
  if (terms.event)
    tags.emplace_back("Round", fmt::format("{}.{}", terms.event->round, terms.event->board));
  for (const Color color : kColors) {
    const std::string side(playerName(color));
    const auto plate = nameplateIn(game.record, color, roster);
    tags.emplace_back(side, plate                       ? plate->name
                            : terms.computer() == color ? engine::nameOfLevel(terms.level)
                                                        : "Anonymous");
    if (plate && plate->isBot) tags.emplace_back(side + "Type", "program");
    if (!plate || !game.record.ratings) continue;
    const RatingChange& change = game.record.ratings->at(color);
    tags.emplace_back(side + "Elo", std::to_string(change.before.rating));
    tags.emplace_back(side + "RatingDiff", fmt::format("{:+}", change.gain));
  }
  pgn::Record record = pgn::recordOf(position, tags);
  for (std::size_t ply = 0; clock && ply < game.moves.size(); ++ply)
    record.moves.plies[ply].comment = pgn::clockComment(game.moves[ply].clock);
  return record;
}

}  // namespace toothless::app
