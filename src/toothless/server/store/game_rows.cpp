#include "toothless/server/store/game_rows.hpp"

#include <fmt/core.h>

#include "toothless/app/games/terms_text.hpp"
#include "toothless/core/json_writer.hpp"

namespace toothless::server {
namespace {

std::optional<std::string> unlessEmpty(const std::string& text) {
  return onlyIf(!text.empty(), text);
}

app::RatingChange ratingChangeIn(const Statement& row, const std::string& side) {
  return {{row.count(side + "_rating"), row.flag(side + "_is_provisional")},
          row.count(side + "_gain")};
}

void writeRecord(const Connection& database, const app::GameRecord& game) {
  // The columns after the terms repeat those of them that lists are chosen by.
  if (const app::Terms& terms = game.terms; game.version == 1)
    database.run(
        "INSERT INTO games (id, previous, created, terms, variant, opponent, is_rated, "
        "is_unlisted, challenged) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        game.id, game.previousId, game.created, app::storedText(terms), info(terms.variant).id,
        app::kOpponentNames.at(static_cast<int>(terms.opponent)), terms.isRated, terms.isUnlisted,
        unlessEmpty(terms.challenged));
  const bool wasDeclined = game.declined.has_value();
  const app::Declined declined = game.declined.value_or(app::Declined{});
  database.run(
      "UPDATE games SET result = ?, reason = ?, white_ms = ?, black_ms = ?, draw_offer = ?, "
      "takeback_offer = ?, rematch_offer = ?, declined_offer = ?, declined_by = ?, rematch = ?, "
      "white_points = ?, black_points = ?, updated = ?, turn_started = ?, version = ?, "
      "plies = ?, turn = ?, position = ? WHERE id = ?",
      resultText(game.outcome.result), reasonId(game.outcome.reason), game.clocks[White],
      game.clocks[Black], game.offers[app::DrawOffer], game.offers[app::TakebackOffer],
      game.offers[app::RematchOffer], onlyIf(wasDeclined, app::kOfferNames.at(declined.offer)),
      onlyIf(wasDeclined, declined.by), game.rematchId, game.points[White], game.points[Black],
      game.updated, game.turnStarted, game.version, game.plies, game.turn, game.position, game.id);
  // SQLite rewrites an index entry whenever its column is named, even if the value is the same.
  database.run(
      "UPDATE games SET phase = ?2, is_running = ?3 "
      "WHERE id = ?1 AND (phase <> ?2 OR is_running <> ?3)",
      game.id, app::kPhaseNames.at(static_cast<int>(game.phase)), game.isRunning);
  if (game.ratings) {
    const auto& [white, black] = *game.ratings;
    database.run(
        "UPDATE games SET white_rating = ?, white_is_provisional = ?, white_gain = ?, "
        "black_rating = ?, black_is_provisional = ?, black_gain = ? WHERE id = ?",
        white.before.rating, white.before.isProvisional, white.gain, black.before.rating,
        black.before.isProvisional, black.gain, game.id);
  }
  if (const auto [white, black] = game.absent; white || black)
    database.run("UPDATE games SET white_is_absent = ?, black_is_absent = ? WHERE id = ?", white,
                 black, game.id);
}

}  // namespace

void writeGame(const Connection& database, const app::GameChange& change) {
  const app::GameRecord& game = change.record;
  writeRecord(database, game);
  if (const auto& secrets = change.secrets) {
    const auto& [white, black] = secrets->seats;
    database.run(
        "REPLACE INTO secrets SELECT number, ?, ?, ?, ?, ?, ?, ?, ?, ? FROM games WHERE id = ?",
        white.tokenHash, white.transferHash, white.marks, black.tokenHash, black.transferHash,
        black.marks, secrets->inviteHash, white.keyNumber, black.keyNumber, game.id);
    database.run(
        "UPDATE games SET white_player = ?, black_player = ?, white_must_mark = ?, "
        "black_must_mark = ? WHERE id = ?",
        unlessEmpty(game.players[White]), unlessEmpty(game.players[Black]), game.needsMarks[White],
        game.needsMarks[Black], game.id);
  }
  if (change.keptPlies)
    database.run(
        "DELETE FROM moves WHERE game = (SELECT number FROM games WHERE id = ?) AND ply >= ?",
        game.id, *change.keptPlies);
  int ply = game.plies - static_cast<int>(change.newMoves.size());
  for (const auto& [move, clock] : change.newMoves)
    database.run("INSERT INTO moves VALUES ((SELECT number FROM games WHERE id = ?), ?, ?, ?)",
                 game.id, ply++, move, clock);
}

app::Terms termsIn(const Statement& row) try {
  return app::storedTermsIn(app::Body::parse(row.text("terms")));
} catch (const InputError&) {
  throw std::runtime_error("a stored row is damaged");
}

app::GameRecord recordIn(const Statement& row) {
  app::GameRecord game{
      .id = row.text("id"),
      .terms = termsIn(row),
      .phase = row.named<app::Phase>("phase", app::kPhaseNames),
      .outcome = {parseResult(row.text("result")).value(), parseReason(row.text("reason")).value()},
      .clocks = {row.integer("white_ms"), row.integer("black_ms")},
      .rematchId = row.text("rematch"),
      .previousId = row.text("previous"),
      .points = {row.real("white_points"), row.real("black_points")},
      .created = row.integer("created"),
      .updated = row.integer("updated"),
      .turnStarted = row.integer("turn_started"),
      .version = row.count("version"),
      .players = {row.text("white_player"), row.text("black_player")},
      .absent = {row.flag("white_is_absent"), row.flag("black_is_absent")},
      .plies = row.count("plies"),
      .turn = parseColor(row.text("turn")).value(),
      .position = row.text("position"),
      .isRunning = row.flag("is_running"),
      .needsMarks = {row.flag("white_must_mark"), row.flag("black_must_mark")}};
  if (row.has("white_gain"))
    game.ratings = {ratingChangeIn(row, "white"), ratingChangeIn(row, "black")};
  for (const app::Offer offer : app::kOffers)
    game.offers.at(offer) =
        parseColor(row.text(fmt::format("{}_offer", app::kOfferNames.at(offer))));
  if (row.has("declined_offer"))
    game.declined = {row.named<app::Offer>("declined_offer", app::kOfferNames),
                     parseColor(row.text("declined_by")).value()};
  return game;
}

app::StoredGame headIn(const Statement& row) {
  app::StoredGame game{recordIn(row), {.inviteHash = row.text("invite")}};
  for (const Color color : kColors) {
    const std::string side(colorName(color));
    game.secrets.seats.at(color) = {row.text(side + "_token"), row.text(side + "_transfer"),
                                    onlyIf(row.has(side + "_marks"), row.text(side + "_marks")),
                                    row.count(side + "_key_number")};
  }
  return game;
}

std::optional<app::StoredGame> readGame(const Connection& database, const std::string& id) {
  // It stays open while the moves are read, so that both see the database at one moment.
  Statement row(database, kGameWithSecrets);
  if (!row.with(id).executeStep()) return std::nullopt;
  app::StoredGame game = headIn(row);
  Statement moves(database, "SELECT move, clock FROM moves WHERE game = ? ORDER BY ply");
  for (moves.with(row.integer("number")); moves.executeStep();)
    game.moves.push_back({moves.text("move"), moves.integer("clock")});
  return game;
}

}  // namespace toothless::server
