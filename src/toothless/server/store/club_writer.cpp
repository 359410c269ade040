#include "toothless/app/games/terms_text.hpp"
#include "toothless/server/store/club_rows.hpp"

namespace toothless::server {
namespace {

void writePlayer(const Connection& database, const club::Player& player) {
  // REPLACE would silently delete another player who had the same key.
  database.run(
      "INSERT INTO players VALUES (?1, ?2, ?3, ?4, ?5, ?6) "
      "ON CONFLICT (id) DO UPDATE SET name = ?2, key = ?3, key_number = ?4",
      player.id, player.name, player.keyHash, player.keyNumber, player.isBot, player.created);
  for (const auto& [variant, rating] : player.ratings)
    database.run("REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?)", player.id, info(variant).id,
                 rating.value, rating.deviation, rating.volatility, rating.games,
                 rating.lastPlayed);
}

void writeEvent(const Connection& database, const club::StoredEvent& event) {
  const club::EventRecord& record = event.record;
  database.run(
      "REPLACE INTO events (id, token, name, terms, is_unlisted, format, rounds, "
      "is_over_the_board, organiser, created, stage, is_closed, version) "
      "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      record.id, event.tokenHash, record.name, app::storedText(record.terms),
      record.terms.isUnlisted, club::kFormatNames.at(static_cast<int>(record.format)),
      record.plannedRounds, record.isOverTheBoard, record.organiserId, record.created,
      club::kStageNames.at(static_cast<int>(record.stage)), record.isClosed, record.version);
  for (const auto& [round, start] : event.starts)
    database.run("REPLACE INTO draws VALUES (?, ?, ?)", record.id, round, start);
  for (const club::Entrant& entrant : event.entrants)
    database.run("REPLACE INTO entrants VALUES (?, ?, ?, ?, ?, ?)", record.id, entrant.id,
                 entrant.playerId, entrant.guestName, entrant.rating, entrant.isWithdrawn);
  for (const int round : event.redrawnRounds)
    database.run("DELETE FROM pairings WHERE event = ? AND round = ?", record.id, round);
  for (const club::Pairing& pairing : event.pairings) {
    database.run("REPLACE INTO pairings VALUES (?, ?, ?, ?, ?, ?, ?)", record.id, pairing.round,
                 pairing.board, pairing.white, pairing.black, club::scoreName(pairing.score),
                 pairing.gameId);
  }
}

}  // namespace

void writeClub(const Connection& database, const club::Changes& changes) {
  for (const club::Player& player : changes.players) writePlayer(database, player);
  for (const auto& [id, gameId, color, text, sent] : changes.messages)
    database.run("INSERT OR IGNORE INTO messages VALUES (?, ?, ?, ?, ?)", id, gameId, color, text,
                 sent);
  for (const auto& [gameId, color, isMuted] : changes.mutes)
    database.run("REPLACE INTO mutes VALUES (?, ?, ?)", gameId, color, isMuted);
  for (const club::StoredEvent& event : changes.events) writeEvent(database, event);
  for (const std::string& id : changes.deletedPlayers) {
    database.run("DELETE FROM players WHERE id = ?", id);
    database.run("DELETE FROM ratings WHERE player = ?", id);
    database.run(
        "DELETE FROM messages WHERE color = 'white' AND game IN "
        "(SELECT id FROM games WHERE white_player = ?)",
        id);
    database.run(
        "DELETE FROM messages WHERE color = 'black' AND game IN "
        "(SELECT id FROM games WHERE black_player = ?)",
        id);
  }
  for (const std::string& id : changes.deletedMessages)
    database.run("DELETE FROM messages WHERE id = ?", id);
  for (const std::string& id : changes.deletedEvents) {
    database.run("DELETE FROM events WHERE id = ?", id);
    database.run("DELETE FROM entrants WHERE event = ?", id);
    database.run("DELETE FROM pairings WHERE event = ?", id);
    database.run("DELETE FROM draws WHERE event = ?", id);
  }
}

}  // namespace toothless::server
