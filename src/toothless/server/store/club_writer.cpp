#include "toothless/app/games/terms_text.hpp"
#include "toothless/server/store/club_rows.hpp"

namespace toothless::server {
namespace {

void writePlayer(const Connection& database, const club::Player& player) {
  // REPLACE would silently delete another player who had the same key.
  Statement(database,
            "INSERT INTO players VALUES (?1, ?2, ?3, ?4, ?5, ?6) "
            "ON CONFLICT (id) DO UPDATE SET name = ?2, key = ?3, key_number = ?4")
      .with(player.id, player.name, player.keyHash, player.keyNumber, int{player.isBot},
            player.created)
      .exec();
  Statement replace(database, "REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?)");
  for (const auto& [variant, rating] : player.ratings)
    replace
        .with(player.id, info(variant).id, rating.value, rating.deviation, rating.volatility,
              rating.games, rating.lastPlayed)
        .exec();
}

void writeEvent(const Connection& database, const club::StoredEvent& event) {
  const club::EventRecord& record = event.record;
  Statement(database,
            "REPLACE INTO events (id, token, name, terms, is_unlisted, format, rounds, "
            "is_over_the_board, organiser, created, stage, is_closed, version) "
            "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
      .with(record.id, event.tokenHash, record.name, app::storedText(record.terms),
            int{record.terms.isUnlisted}, club::kFormatNames.at(static_cast<int>(record.format)),
            record.plannedRounds, int{record.isOverTheBoard}, record.organiserId, record.created,
            club::kStageNames.at(static_cast<int>(record.stage)), int{record.isClosed},
            record.version)
      .exec();
  for (const auto& [round, start] : event.starts)
    Statement(database, "REPLACE INTO draws VALUES (?, ?, ?)").with(record.id, round, start).exec();
  Statement entrants(database, "REPLACE INTO entrants VALUES (?, ?, ?, ?, ?, ?)");
  for (const club::Entrant& entrant : event.entrants)
    entrants
        .with(record.id, entrant.id, entrant.playerId, entrant.guestName, entrant.rating,
              int{entrant.isWithdrawn})
        .exec();
  for (const int round : event.redrawnRounds)
    Statement(database, "DELETE FROM pairings WHERE event = ? AND round = ?")
        .with(record.id, round)
        .exec();
  Statement pairings(database, "REPLACE INTO pairings VALUES (?, ?, ?, ?, ?, ?, ?)");
  for (const club::Pairing& pairing : event.pairings) {
    pairings
        .with(record.id, pairing.round, pairing.board, pairing.white, pairing.black,
              club::scoreName(pairing.score), pairing.gameId)
        .exec();
  }
}

}  // namespace

void writeClub(const Connection& database, const club::Changes& changes) {
  const auto run = [&](const char* sql, const auto&... values) {
    Statement(database, sql).with(values...).exec();
  };
  for (const club::Player& player : changes.players) writePlayer(database, player);
  for (const auto& [id, gameId, color, text, sent] : changes.messages)
    run("INSERT OR IGNORE INTO messages VALUES (?, ?, ?, ?, ?)", id, gameId, color, text, sent);
  for (const auto& [gameId, color, isMuted] : changes.mutes)
    run("REPLACE INTO mutes VALUES (?, ?, ?)", gameId, color, int{isMuted});
  for (const club::StoredEvent& event : changes.events) writeEvent(database, event);
  for (const std::string& id : changes.deletedPlayers) {
    run("DELETE FROM players WHERE id = ?", id);
    run("DELETE FROM ratings WHERE player = ?", id);
    run("DELETE FROM messages WHERE color = 'white' AND game IN "
        "(SELECT id FROM games WHERE white_player = ?)",
        id);
    run("DELETE FROM messages WHERE color = 'black' AND game IN "
        "(SELECT id FROM games WHERE black_player = ?)",
        id);
  }
  for (const std::string& id : changes.deletedMessages)
    run("DELETE FROM messages WHERE id = ?", id);
  for (const std::string& id : changes.deletedEvents) {
    run("DELETE FROM events WHERE id = ?", id);
    run("DELETE FROM entrants WHERE event = ?", id);
    run("DELETE FROM pairings WHERE event = ?", id);
    run("DELETE FROM draws WHERE event = ?", id);
  }
}

}  // namespace toothless::server
