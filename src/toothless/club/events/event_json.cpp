#include "toothless/club/events/event_json.hpp"

#include "toothless/app/games/game_json.hpp"
#include "toothless/club/events/standings.hpp"

namespace toothless::club {
namespace {

void writeEventTerms(JsonWriter& json, const EventRecord& event) {
  json.field("id", event.id);
  json.field("name", event.name);
  json.field("variant", info(event.terms.variant).id);
  json.field("format", kFormatNames.at(static_cast<int>(event.format)));
  app::writeSharedTerms(json, event.terms);
  json.field("fen", onlyIf(event.terms.isSetUp && !event.terms.isShuffled, event.terms.start));
  json.field("overTheBoard", event.isOverTheBoard);
  json.field("organiser", onlyIf(!event.organiserId.empty(), event.organiserId));
  json.field("created", event.created);
  json.field("stage", kStageNames.at(static_cast<int>(event.stage)));
}

void writeStanding(JsonWriter& json, const Standing& row, const app::Roster& roster) {
  const Entrant& entrant = row.entrant;
  const auto plate = roster.nameplate(entrant.playerId, Variant::Chess);
  json.field("id", entrant.id);
  json.field("name", nameOf(entrant, roster));
  json.field("player", onlyIf(plate.has_value(), entrant.playerId));
  json.field("bot", plate && plate->isBot);
  json.field("rating", onlyIf(plate && entrant.rating != 0, entrant.rating));
  json.field("guest", entrant.playerId.empty());
  json.field("withdrawn", entrant.isWithdrawn);
  json.field("annulled", row.isAnnulled);
  json.field("rank", row.rank);
  json.field("points", row.points);
  json.field("buchholz", row.buchholz);
  json.field("sonnebornBerger", row.sonnebornBerger);
  json.field("wins", row.wins);
}

void writePairing(JsonWriter& json, const Pairing& pairing) {
  json.field("white", pairing.white);
  json.field("black", pairing.black);
  json.field("result", scoreName(pairing.score));
  json.field("game", onlyIf(!pairing.gameId.empty(), pairing.gameId));
}

}  // namespace

std::string nameOf(const Entrant& entrant, const app::Roster& roster) {
  if (entrant.playerId.empty()) return entrant.guestName;
  const auto plate = roster.nameplate(entrant.playerId, Variant::Chess);
  return plate ? plate->name : "Anonymous";
}

std::string eventJson(const Event& event, const app::Roster& roster) {
  return jsonObject([&](JsonWriter& json) {
    writeEventTerms(json, event.record());
    json.field("version", event.record().version);
    json.field("plannedRounds", event.plannedRounds());
    json.key("entrants").objects(standingsOf(event), [&](const Standing& row) {
      writeStanding(json, row, roster);
    });
    json.key("starts").array([&] {
      for (int round = 1; round <= std::ssize(event.rounds()); ++round)
        json.value(event.startOf(round));
    });
    json.key("rounds").array([&] {
      for (const auto& boards : event.rounds())
        json.objects(boards, [&](const Pairing& pairing) { writePairing(json, pairing); });
    });
  });
}

void writeEventList(JsonWriter& json, std::span<const EventRecord> events) {
  json.objects(events, [&](const EventRecord& event) { writeEventTerms(json, event); });
}

}  // namespace toothless::club
