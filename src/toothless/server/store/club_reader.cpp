#include <fmt/core.h>

#include "toothless/core/json_writer.hpp"
#include "toothless/server/store/club_rows.hpp"
#include "toothless/server/store/game_rows.hpp"

namespace toothless::server {
namespace {

constexpr std::string_view kPlayersWithRatings =
    "SELECT * FROM players LEFT JOIN ratings ON player = id";

/// A player's rows come together.
std::vector<club::Player> playersFrom(Statement& row) {
  std::vector<club::Player> players;
  while (row.executeStep()) {
    if (players.empty() || players.back().id != row.text("id"))
      players.push_back({row.text("id"), row.text("name"), row.text("key"), row.count("key_number"),
                         row.flag("is_bot"), row.integer("created")});
    if (row.has("variant"))
      players.back().ratings[parseVariant(row.text("variant"))] = {
          row.real("rating"), row.real("deviation"), row.real("volatility"), row.count("games"),
          row.integer("last_played")};
  }
  return players;
}

std::optional<club::Player> readPlayer(const Connection& database, const std::string& id) {
  Statement query(database, fmt::format("{} WHERE id = ?", kPlayersWithRatings));
  const std::vector<club::Player> found = playersFrom(query.with(id));
  return found.empty() ? std::nullopt : std::optional(found.front());
}

club::ChatMessage messageIn(const Statement& row) {
  return {row.text("id"), row.text("game"), parseColor(row.text("color")).value(), row.text("text"),
          row.integer("sent")};
}

club::EventRecord eventIn(const Statement& row) {
  return {row.text("id"),
          row.text("name"),
          termsIn(row),
          row.named<club::Format>("format", club::kFormatNames),
          row.count("rounds"),
          row.flag("is_over_the_board"),
          row.text("organiser"),
          row.integer("created"),
          row.named<club::Stage>("stage", club::kStageNames),
          row.flag("is_closed"),
          row.count("version")};
}

club::Entrant entrantIn(const Statement& row) {
  return {row.count("id"), row.text("player"), row.text("guest"), row.count("rating"),
          row.flag("is_withdrawn")};
}

club::Pairing pairingIn(const Statement& row) {
  club::Pairing pairing{row.count("round"), row.count("board"), row.count("white"),
                        onlyIf(row.has("black"), row.count("black"))};
  if (row.has("result")) pairing.score = row.named<club::Score>("result", club::kScoreNames);
  pairing.gameId = row.text("game");
  return pairing;
}

/// A connection of its own: on a shared one, its long reads would keep others from seeing new
/// writes.
class StoredHistory final : public club::History {
 public:
  explicit StoredHistory(const std::string& path) : database_(path, SQLite::OPEN_READONLY) {
    // Otherwise each game that is read would lock the file afresh.
    database_.exec("BEGIN");
  }

  void forEach(const club::HistoryFilter& filter,
               const std::function<bool(app::GameRecord)>& visit) const override {
    select("*", filter, [&](const Statement& row) { return visit(recordIn(row)); });
  }
  std::vector<std::string> ids(const club::HistoryFilter& filter) const override {
    std::vector<std::string> found;
    select("id, number", filter, [&](const Statement& row) {
      found.push_back(row.text("id"));
      return true;
    });
    return found;
  }
  std::optional<app::StoredGame> game(const std::string& id) const override {
    return readGame(database_, id);
  }
  std::optional<club::Player> player(const std::string& id) const override {
    return readPlayer(database_, id);
  }

 private:
  void select(std::string_view columns, const club::HistoryFilter& filter,
              const std::function<bool(const Statement&)>& visit) const {
    const auto gamesAs = [&](Color color) {
      std::array<std::string_view, 3> results{resultText(winFor(color)), resultText(winFor(~color)),
                                              resultText(Result::Draw)};
      return fmt::format(
          "SELECT {3} FROM games INDEXED BY games_of_{0} WHERE {0}_player = ?1 AND result {2} "
          "AND ifnull(?2 = '{0}', 1) AND (?3 IS NULL OR {1}_player = ?3) "
          "AND ifnull(variant = ?4, 1) AND ifnull(is_rated = ?5, 1) AND is_unlisted <= ?6 "
          "AND number < ifnull((SELECT number FROM games WHERE id = ?7), 1 << 62)",
          colorName(color), colorName(~color),
          filter.finish ? fmt::format("= '{}'", results.at(static_cast<int>(*filter.finish)))
                        : "<> '*'",
          columns);
    };
    Statement row(database_,
                  gamesAs(White) + " UNION ALL " + gamesAs(Black) + " ORDER BY number DESC");
    row.with(filter.playerId, filter.color, filter.opponentId,
             onlyIf(filter.variant.has_value(), info(filter.variant.value_or(Variant::Chess)).id),
             filter.isRated, filter.includesUnlisted, filter.before);
    while (row.executeStep() && visit(row)) {
    }
  }

  Connection database_;
};

class ClubReader final : public club::Archive {
 public:
  ClubReader(const Connection& database, std::string path)
      : database_(database), path_(std::move(path)) {}

  std::vector<club::Player> players() const override {
    Statement query(database_, fmt::format("{} ORDER BY id", kPlayersWithRatings));
    return playersFrom(query);
  }

  std::optional<club::Player> player(const std::string& id) const override {
    return readPlayer(database_, id);
  }

  std::vector<app::GameRecord> unfinishedGames(const std::string& playerId,
                                               int most) const override {
    Statement seated(database_, R"(
    SELECT * FROM games INDEXED BY games_open_to_white WHERE white_player = ?1 AND phase <> 'over' UNION ALL
    SELECT * FROM games INDEXED BY games_open_to_black WHERE black_player = ?1 AND phase <> 'over'
    ORDER BY number DESC LIMIT ?2)");
    // The innermost limit keeps it quick, however many have been sent.
    Statement challenges(database_, R"(
    SELECT * FROM games WHERE number IN (
      SELECT number FROM (
        SELECT number, ifnull(white_player, black_player) AS sender FROM games INDEXED BY games_challenging
        WHERE challenged = ?1 AND phase = 'waiting' ORDER BY number DESC LIMIT 10 * ?2)
      ORDER BY row_number() OVER (PARTITION BY sender ORDER BY number), number DESC LIMIT ?2)
    ORDER BY number DESC)");
    std::vector<app::GameRecord> games = seated.with(playerId, most).all(recordIn);
    std::ranges::move(challenges.with(playerId, most).all(recordIn), std::back_inserter(games));
    return games;
  }

  std::vector<club::ChatMessage> chat(const std::string& gameId) const override {
    return Statement(database_, "SELECT * FROM messages WHERE game = ? ORDER BY rowid")
        .with(gameId)
        .all(messageIn);
  }

  std::optional<club::ChatMessage> message(const std::string& id) const override {
    return Statement(database_, "SELECT * FROM messages WHERE id = ?").with(id).first(messageIn);
  }

  bool isMuted(const std::string& gameId, Color by) const override {
    return Statement(database_, "SELECT 1 FROM mutes WHERE game = ? AND color = ? AND is_muted")
        .with(gameId, by)
        .executeStep();
  }

  std::optional<club::StoredEvent> event(const std::string& id) const override {
    Statement row(database_, "SELECT * FROM events WHERE id = ?");
    if (!row.with(id).executeStep()) return std::nullopt;
    return club::StoredEvent{
        eventIn(row), row.text("token"),
        Statement(database_, "SELECT * FROM entrants WHERE event = ? ORDER BY id")
            .with(id)
            .all(entrantIn),
        Statement(database_, "SELECT * FROM pairings WHERE event = ? ORDER BY round, board")
            .with(id)
            .all(pairingIn),
        Statement(database_, "SELECT round, start FROM draws WHERE event = ? ORDER BY round")
            .with(id)
            .all([](const Statement& draw) {
              return club::DrawnStart{draw.count("round"), draw.text("start")};
            })};
  }

  int eventCount() const override {
    Statement query(database_, "SELECT count(*) AS events FROM events");
    return query.executeStep() ? query.count("events") : 0;
  }

  std::vector<club::EventRecord> listedEvents(int most) const override {
    return Statement(database_,
                     "SELECT * FROM events INDEXED BY events_listed WHERE NOT is_unlisted "
                     "ORDER BY created DESC LIMIT ?")
        .with(most)
        .all(eventIn);
  }

  std::vector<club::EventRecord> eventsOf(const std::string& playerId, int most) const override {
    return Statement(database_,
                     "SELECT * FROM events WHERE organiser = ?1 "
                     "OR id IN (SELECT event FROM entrants WHERE player = ?1) "
                     "ORDER BY created DESC LIMIT ?2")
        .with(playerId, most)
        .all(eventIn);
  }

  std::unique_ptr<club::History> openHistory() const override {
    return std::make_unique<StoredHistory>(path_);
  }

 private:
  const Connection& database_;
  std::string path_;
};

}  // namespace

std::unique_ptr<club::Archive> clubReader(const Connection& database, std::string path) {
  return std::make_unique<ClubReader>(database, std::move(path));
}

}  // namespace toothless::server
