#include "toothless/server/store/store.hpp"

#include <algorithm>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"

namespace toothless::server {
namespace {

/// Entry N takes a database from `user_version` N to N + 1. Released entries never change.
constexpr std::array kMigrations{R"(
  CREATE TABLE games (
    id TEXT PRIMARY KEY, variant TEXT NOT NULL, fen TEXT NOT NULL, opponent TEXT NOT NULL,
    host TEXT NOT NULL, level INTEGER NOT NULL, initial_ms INTEGER, increment_ms INTEGER,
    white_token TEXT NOT NULL, white_transfer TEXT NOT NULL, white_marks TEXT, white_ms INTEGER NOT NULL,
    black_token TEXT NOT NULL, black_transfer TEXT NOT NULL, black_marks TEXT, black_ms INTEGER NOT NULL,
    invite TEXT NOT NULL, moves TEXT NOT NULL, result TEXT NOT NULL, reason TEXT NOT NULL,
    phase TEXT NOT NULL, draw_offer TEXT, takeback_offer TEXT, rematch_offer TEXT,
    rematch TEXT NOT NULL, created INTEGER NOT NULL, updated INTEGER NOT NULL,
    turn_started INTEGER NOT NULL, version INTEGER NOT NULL);
  CREATE INDEX games_by_phase ON games (phase, updated);
  CREATE TABLE heartbeat (moment INTEGER NOT NULL);
  INSERT INTO heartbeat VALUES (0);
)"};
constexpr int kColumns = 29;

void migrate(SQLite::Database& database) {
  SQLite::Transaction transaction(database);
  const int version = database.execAndGet("PRAGMA user_version").getInt();
  if (version > std::ssize(kMigrations))
    refuse("a newer Toothless wrote it, in format {}", version);
  for (const char* script : std::span(kMigrations).subspan(version)) database.exec(script);
  database.exec(fmt::format("PRAGMA user_version = {}", kMigrations.size()));
  transaction.commit();
}

/// Binds the columns in order.
class RowWriter {
 public:
  explicit RowWriter(SQLite::Statement& statement) : statement_(statement) {}

  template <class... Values>
  void add(const Values&... values) {
    (addOne(values), ...);
  }

 private:
  void addOne(std::string_view text) { statement_.bind(++column_, std::string(text)); }
  void addOne(const std::string& text) { statement_.bind(++column_, text); }
  void addOne(std::int64_t number) { statement_.bind(++column_, number); }
  void addOne(Color color) { addOne(colorName(color)); }
  template <class Value>
  void addOne(const std::optional<Value>& value) {
    value ? addOne(*value) : statement_.bind(++column_);
  }

  SQLite::Statement& statement_;
  int column_ = 0;
};

void bindGame(SQLite::Statement& statement, const StoredGame& game) {
  const Terms& terms = game.terms;
  std::string moves;
  for (const auto& [move, clock] : game.moves) moves += fmt::format("{}@{} ", move, clock);
  RowWriter row(statement);
  row.add(game.id, info(terms.variant).id, terms.fen,
          kOpponentNames.at(static_cast<int>(terms.opponent)), terms.host, terms.level,
          terms.clock ? std::optional(terms.clock->initial) : std::nullopt,
          terms.clock ? std::optional(terms.clock->increment) : std::nullopt);
  for (const StoredSeat& seat : game.seats)
    row.add(seat.tokenHash, seat.transferHash, seat.marks, seat.clock);
  row.add(game.inviteHash, moves, resultText(game.outcome.result), reasonId(game.outcome.reason),
          kPhaseNames.at(static_cast<int>(game.phase)));
  for (const auto& offer : game.offers) row.add(offer);
  row.add(game.rematchId, game.created, game.updated, game.turnStarted, game.version);
}

template <class Enum, std::size_t Count>
Enum named(const std::array<std::string_view, Count>& names, const std::string& name) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) throw std::runtime_error("a stored game is damaged");
  return static_cast<Enum>(found - names.begin());
}

StoredGame gameOf(SQLite::Statement& row) {
  const auto text = [&](const std::string& column) {
    return row.getColumn(column.c_str()).getString();
  };
  const auto number = [&](const std::string& column) {
    return row.getColumn(column.c_str()).getInt64();
  };
  const auto has = [&](const std::string& column) {
    return !row.getColumn(column.c_str()).isNull();
  };
  StoredGame game{text("id"),
                  {parseVariant(text("variant")), text("fen"),
                   named<Opponent>(kOpponentNames, text("opponent")),
                   parseColor(text("host")).value(), static_cast<int>(number("level"))}};
  if (has("initial_ms")) game.terms.clock = {number("initial_ms"), number("increment_ms")};
  for (const Color color : kColors) {
    const std::string side(colorName(color));
    game.seats.at(color) = {
        text(side + "_token"), text(side + "_transfer"),
        has(side + "_marks") ? std::optional(text(side + "_marks")) : std::nullopt,
        number(side + "_ms")};
  }
  game.inviteHash = text("invite");
  const std::string moves = text("moves");
  for (const std::string_view entry : split(moves)) {
    const std::size_t at = entry.find('@');
    game.moves.push_back(
        {std::string(entry.substr(0, at)), parseNumber<Millis>(entry.substr(at + 1)).value()});
  }
  game.outcome = {parseResult(text("result")).value(), parseReason(text("reason")).value()};
  game.phase = named<Phase>(kPhaseNames, text("phase"));
  for (std::size_t i = 0; i < kOfferNames.size(); ++i) {
    game.offers.at(i) = parseColor(text(fmt::format("{}_offer", kOfferNames.at(i))));
  }
  game.rematchId = text("rematch");
  game.created = number("created");
  game.updated = number("updated");
  game.turnStarted = number("turn_started");
  game.version = static_cast<int>(number("version"));
  return game;
}

}  // namespace

Store::Store(const std::filesystem::path& folder) {
  const std::filesystem::path path = folder / "toothless.db";
  try {
    create_directories(folder);
    // It holds the marks of games in progress, so other users of the machine may not read it.
    if (!exists(path)) close(open(path.c_str(), O_CREAT | O_WRONLY | O_CLOEXEC, 0600));
    database_ = std::make_unique<SQLite::Database>(path.string(), SQLite::OPEN_READWRITE, 2000);
    database_->exec(
        "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
    migrate(*database_);
  } catch (const std::runtime_error& error) {
    const bool locked = std::string_view(error.what()) == "database is locked";
    refuse("cannot use {}: {}", path.string(),
           locked ? "another server has it open" : error.what());
  }
}

Store::~Store() = default;

void Store::save(std::span<const StoredGame> games) {
  static const std::string kSql = fmt::format("INSERT OR REPLACE INTO games VALUES ({})",
                                              fmt::join(std::vector(kColumns, '?'), ","));
  SQLite::Transaction transaction(*database_);
  for (const StoredGame& game : games) {
    SQLite::Statement statement(*database_, kSql);
    bindGame(statement, game);
    statement.exec();
  }
  transaction.commit();
}

std::optional<StoredGame> Store::find(const std::string& id) const {
  SQLite::Statement query(*database_, "SELECT * FROM games WHERE id = ?");
  query.bind(1, id);
  return query.executeStep() ? std::optional(gameOf(query)) : std::nullopt;
}

std::vector<std::string> Store::idsToResume() const {
  SQLite::Statement query(*database_,
                          "SELECT id FROM games WHERE phase = 'playing' AND (initial_ms IS NOT "
                          "NULL OR opponent = 'computer')");
  std::vector<std::string> ids;
  while (query.executeStep()) ids.push_back(query.getColumn(0).getString());
  return ids;
}

std::vector<StoredGame> Store::latest(Phase phase, std::span<const Opponent> opponents,
                                      Millis since, int most) const {
  std::string wanted;
  for (const Opponent opponent : opponents) wanted += kOpponentNames.at(static_cast<int>(opponent));
  SQLite::Statement query(
      *database_,
      "SELECT * FROM games WHERE phase = ? AND updated >= ? AND instr(?, opponent) "
      "ORDER BY updated DESC LIMIT ?");
  RowWriter(query).add(kPhaseNames.at(static_cast<int>(phase)), since, wanted, most);
  std::vector<StoredGame> games;
  while (query.executeStep()) games.push_back(gameOf(query));
  return games;
}

Millis Store::heartbeat() const {
  return database_->execAndGet("SELECT moment FROM heartbeat").getInt64();
}

void Store::beat(Millis now) {
  SQLite::Statement statement(*database_, "UPDATE heartbeat SET moment = ?");
  statement.bind(1, now);
  statement.exec();
}

}  // namespace toothless::server
