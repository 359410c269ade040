#include "toothless/server/store/migrations.hpp"

#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"
#include "toothless/game/game.hpp"
#include "toothless/rules/feint/marking.hpp"
#include "toothless/server/store/statement.hpp"

namespace toothless::server {
namespace {

void toFormat1(SQLite::Database& database) {
  database.exec(R"(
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
)");
}

/// Format 2 differs from format 1 only by a view and an index, which format 3 drops.
void toFormat2(SQLite::Database& /*database*/) {}

/// A spectator's view of a game of format 2, as far as it replays.
View lastPositionOf(const Statement& row, const std::vector<std::string>& moves) {
  Game game(parseVariant(row.text("variant")), row.text("start"));
  try {
    for (const Color color : kColors) {
      const std::string column = fmt::format("{}_marks", colorName(color));
      if (row.has(column)) game.mark(color, feint::parseMarking(row.text(column)));
    }
    for (const std::string& move : moves) game.play(move);
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch)
    // It is reported if anyone opens it, and must not keep the other games from them.
  }
  return game.viewWith(Viewer::Spectator, game.ply(), {.keepsSecrets = true, .mostMoves = 0});
}

/// Gives each move a row, and fills in what lists show.
void replayFormat2(SQLite::Database& database) {
  Statement row(
      database,
      "SELECT old.*, number, start FROM old_games AS old JOIN games USING (id) ORDER BY number");
  Statement insertMove(database, "INSERT INTO moves VALUES (?, ?, ?, ?)");
  Statement update(database, R"(
    UPDATE games SET plies = ?1, turn = ?2, position = ?3,
      is_running = (phase IN ('marking', 'playing') AND initial_ms IS NOT NULL)
        OR (phase = 'playing' AND opponent = 'computer' AND host <> ?2),
      white_points = white_points + ifnull((SELECT black_points FROM games AS g WHERE g.id = games.previous), 0),
      black_points = black_points + ifnull((SELECT white_points FROM games AS g WHERE g.id = games.previous), 0)
    WHERE number = ?4)");
  while (row.executeStep()) {
    const std::int64_t number = row.integer("number");
    const std::string text = row.text("moves");
    std::vector<std::string> moves;
    for (const std::string_view entry : split(text)) {
      const std::size_t at = entry.find('@');
      moves.emplace_back(entry.substr(0, at));
      insertMove
          .with(number, std::ssize(moves) - 1, moves.back(),
                parseNumber<std::int64_t>(entry.substr(at + 1)).value_or(0))
          .exec();
    }
    const View position = lastPositionOf(row, moves);
    update.with(std::ssize(moves), position.turn, position.fen, number).exec();
  }
}

/// A game's public record, its secrets and its moves each get a table, and it names its whole
/// start.
void toFormat3(SQLite::Database& database) {
  database.exec(R"(
  DROP VIEW IF EXISTS running_games;
  DROP INDEX IF EXISTS games_running;
  ALTER TABLE games RENAME TO old_games;
  CREATE TABLE games (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, variant TEXT NOT NULL, start TEXT NOT NULL,
    is_set_up INTEGER NOT NULL, opponent TEXT NOT NULL, host TEXT NOT NULL, level INTEGER NOT NULL,
    initial_ms INTEGER, increment_ms INTEGER, first_move_ms INTEGER,
    previous TEXT NOT NULL DEFAULT '', created INTEGER NOT NULL,
    phase TEXT NOT NULL DEFAULT 'waiting', is_running INTEGER NOT NULL DEFAULT 0,
    result TEXT, reason TEXT, white_ms INTEGER, black_ms INTEGER,
    draw_offer TEXT, takeback_offer TEXT, rematch_offer TEXT, declined_offer TEXT, declined_by TEXT,
    rematch TEXT, white_points REAL, black_points REAL, updated INTEGER, turn_started INTEGER,
    version INTEGER, plies INTEGER, turn TEXT, position TEXT);
  CREATE TABLE secrets (
    game INTEGER PRIMARY KEY REFERENCES games,
    white_token TEXT NOT NULL, white_transfer TEXT NOT NULL, white_marks TEXT,
    black_token TEXT NOT NULL, black_transfer TEXT NOT NULL, black_marks TEXT, invite TEXT NOT NULL);
  CREATE TABLE moves (
    game INTEGER NOT NULL REFERENCES games, ply INTEGER NOT NULL, move TEXT NOT NULL,
    clock INTEGER NOT NULL, PRIMARY KEY (game, ply)) WITHOUT ROWID;

  INSERT INTO games (id, variant, start, is_set_up, opponent, host, level, initial_ms, increment_ms,
      first_move_ms, created, phase, result, reason, white_ms, black_ms, draw_offer, takeback_offer,
      rematch_offer, rematch, white_points, black_points, updated, turn_started, version)
    SELECT id, variant,
      CASE WHEN fen <> '' THEN fen
        WHEN variant = 'feint' THEN 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 ????M???????????????????????M???'
        WHEN variant = 'feeble' THEN 'rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1 - 0,0'
        WHEN variant = 'losalamos' THEN 'rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1'
        ELSE 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1' END,
      fen <> '', opponent, host, level, initial_ms, increment_ms, iif(initial_ms IS NULL, NULL, 30000),
      created, phase, result, reason, white_ms, black_ms, draw_offer, takeback_offer, rematch_offer,
      rematch, (result = '1-0') + 0.5 * (result = '1/2-1/2'), (result = '0-1') + 0.5 * (result = '1/2-1/2'),
      updated, turn_started, version
    FROM old_games ORDER BY created, rowid;
  UPDATE games SET previous = earlier.id FROM old_games AS earlier WHERE earlier.rematch = games.id;
  INSERT INTO secrets SELECT number, white_token, white_transfer, white_marks, black_token,
    black_transfer, black_marks, invite FROM old_games JOIN games USING (id);
)");
  replayFormat2(database);
  database.exec(R"(
  DROP TABLE old_games;
  CREATE INDEX games_running ON games (id) WHERE is_running;
  CREATE INDEX games_waiting ON games (opponent, updated) WHERE phase = 'waiting';
  CREATE INDEX games_listed ON games (updated) WHERE phase = 'playing' AND opponent <> 'local';
)");
}

/// Notes who has yet to mark, which lists show.
void noteUnmarked(SQLite::Database& database) {
  Statement row(database, R"(
    SELECT number, variant, start, white_marks, black_marks FROM games JOIN secrets ON game = number
    WHERE variant = 'feint' AND plies = 0)");
  Statement update(database,
                   "UPDATE games SET white_must_mark = ?, black_must_mark = ? WHERE number = ?");
  while (row.executeStep()) {
    const Game game(parseVariant(row.text("variant")), row.text("start"));
    update
        .with(int{game.needsMarks(White) && !row.has("white_marks")},
              int{game.needsMarks(Black) && !row.has("black_marks")}, row.integer("number"))
        .exec();
  }
}

/// Adds players, ratings, chat and events.
void toFormat4(SQLite::Database& database) {
  for (const char* column :
       {"days", "is_rated", "is_unlisted", "round", "board", "white_must_mark", "black_must_mark"})
    database.exec(fmt::format("ALTER TABLE games ADD {} INTEGER NOT NULL DEFAULT 0", column));
  for (const char* column : {"challenged TEXT", "event TEXT"})
    database.exec(fmt::format("ALTER TABLE games ADD {}", column));
  for (const char* side : {"white", "black"}) {
    database.exec(fmt::format(R"(
    ALTER TABLE games ADD {0}_player TEXT;
    ALTER TABLE games ADD {0}_rating INTEGER;
    ALTER TABLE games ADD {0}_is_provisional INTEGER;
    ALTER TABLE games ADD {0}_gain INTEGER;
    ALTER TABLE secrets ADD {0}_key_number INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX games_of_{0} ON games ({0}_player) WHERE {0}_player IS NOT NULL;
    CREATE INDEX games_open_to_{0} ON games ({0}_player) WHERE {0}_player IS NOT NULL AND phase <> 'over';
)",
                              side));
  }
  database.exec(R"(
  CREATE INDEX games_challenging ON games (challenged) WHERE challenged IS NOT NULL AND phase = 'waiting';
  DROP INDEX games_listed;
  CREATE INDEX games_listed ON games (updated)
    WHERE phase = 'playing' AND opponent <> 'local' AND NOT is_unlisted;
  CREATE TABLE players (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, key TEXT NOT NULL UNIQUE, key_number INTEGER NOT NULL,
    is_bot INTEGER NOT NULL, created INTEGER NOT NULL) WITHOUT ROWID;
  CREATE TABLE ratings (
    player TEXT NOT NULL, variant TEXT NOT NULL, rating REAL NOT NULL, deviation REAL NOT NULL,
    volatility REAL NOT NULL, games INTEGER NOT NULL, last_played INTEGER NOT NULL,
    PRIMARY KEY (player, variant)) WITHOUT ROWID;
  CREATE TABLE messages (
    id TEXT NOT NULL UNIQUE, game TEXT NOT NULL, color TEXT NOT NULL, player TEXT NOT NULL,
    text TEXT NOT NULL, sent INTEGER NOT NULL);
  CREATE INDEX messages_of_game ON messages (game);
  CREATE INDEX messages_of_player ON messages (player);
  CREATE TABLE mutes (
    game TEXT NOT NULL, color TEXT NOT NULL, is_muted INTEGER NOT NULL,
    PRIMARY KEY (game, color)) WITHOUT ROWID;
  CREATE TABLE events (
    id TEXT PRIMARY KEY, token TEXT NOT NULL, name TEXT NOT NULL, variant TEXT NOT NULL,
    format TEXT NOT NULL, rounds INTEGER NOT NULL, initial_ms INTEGER, increment_ms INTEGER NOT NULL,
    first_move_ms INTEGER NOT NULL, days INTEGER NOT NULL, is_over_the_board INTEGER NOT NULL,
    is_rated INTEGER NOT NULL, is_unlisted INTEGER NOT NULL, organiser TEXT NOT NULL,
    created INTEGER NOT NULL, stage TEXT NOT NULL, is_closed INTEGER NOT NULL, version INTEGER NOT NULL);
  CREATE INDEX events_listed ON events (created) WHERE NOT is_unlisted;
  CREATE INDEX events_of_organiser ON events (organiser);
  CREATE TABLE entrants (
    event TEXT NOT NULL, id INTEGER NOT NULL, player TEXT NOT NULL, guest TEXT NOT NULL,
    rating INTEGER NOT NULL, is_withdrawn INTEGER NOT NULL, PRIMARY KEY (event, id)) WITHOUT ROWID;
  CREATE INDEX entrants_of_player ON entrants (player);
  CREATE TABLE pairings (
    event TEXT NOT NULL, round INTEGER NOT NULL, board INTEGER NOT NULL, white INTEGER NOT NULL,
    black INTEGER, result TEXT, game TEXT NOT NULL, PRIMARY KEY (event, round, board)) WITHOUT ROWID;
)");
  noteUnmarked(database);
}

/// Gives games and events their terms as one text, in place of a column for each part.
void gatherTerms(SQLite::Database& database) {
  database.exec(R"(
  ALTER TABLE games ADD terms TEXT NOT NULL DEFAULT '';
  ALTER TABLE events ADD terms TEXT NOT NULL DEFAULT '';
  UPDATE games SET terms = json_object('start', start, 'isSetUp', json(iif(is_set_up, 'true', 'false')),
    'opponent', opponent, 'host', host, 'level', level, 'challenged', challenged,
    'event', json(iif(event IS NULL, NULL, json_object('id', event, 'round', round, 'board', board))));
  UPDATE events SET terms = json_object('opponent', 'friend', 'host', 'white', 'level', 0,
    'start', CASE variant
      WHEN 'feint' THEN 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 ????M???????????????????????M???'
      WHEN 'feeble' THEN 'rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1 - 0,0'
      WHEN 'losalamos' THEN 'rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1'
      ELSE 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1' END);
  CREATE TABLE draws (
    event TEXT NOT NULL, round INTEGER NOT NULL, start TEXT NOT NULL,
    PRIMARY KEY (event, round)) WITHOUT ROWID;
)");
  for (const char* table : {"games", "events"}) {
    // A patch leaves out what is null.
    database.exec(fmt::format(R"(
    UPDATE {} SET terms = json_patch(json_patch('{{}}', terms), json_object('variant', variant,
      'isRated', json(iif(is_rated, 'true', NULL)), 'isUnlisted', json(iif(is_unlisted, 'true', NULL)),
      'clock', json(iif(initial_ms IS NULL, NULL, json_object('initial', initial_ms,
        'increment', increment_ms, 'firstMove', first_move_ms, 'days', nullif(days, 0)))))))",
                              table));
    for (const char* column : {"initial_ms", "increment_ms", "first_move_ms", "days"})
      database.exec(fmt::format("ALTER TABLE {} DROP {}", table, column));
  }
  for (const char* column : {"start", "is_set_up", "host", "level", "event", "round", "board"})
    database.exec(fmt::format("ALTER TABLE games DROP {}", column));
  database.exec("ALTER TABLE events DROP variant; ALTER TABLE events DROP is_rated");
}

/// Notes who was absent from a game, and finishes each deletion of a player: all that their seats
/// said goes, they leave their events, and those that they organised pass on.
void toFormat5(SQLite::Database& database) {
  database.exec(R"(
  ALTER TABLE games ADD white_is_absent INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE games ADD black_is_absent INTEGER NOT NULL DEFAULT 0;
  UPDATE games SET white_is_absent = board.result IN ('-+', '--'),
      black_is_absent = board.result IN ('+-', '--')
    FROM pairings AS board
    WHERE board.game = games.id AND board.result IS NOT NULL AND games.reason = 'aborted';
  DELETE FROM messages WHERE rowid IN (
    SELECT messages.rowid FROM messages JOIN games ON games.id = messages.game
    WHERE ifnull(iif(color = 'white', white_player, black_player), '') NOT IN (
      SELECT id FROM players UNION ALL SELECT ''));
  UPDATE entrants SET is_withdrawn = 1 WHERE player <> '' AND player NOT IN (SELECT id FROM players)
    AND event IN (SELECT id FROM events WHERE stage <> 'finished');
  UPDATE events SET organiser = ifnull((
      SELECT player FROM entrants JOIN players ON players.id = player
      WHERE event = events.id AND NOT is_withdrawn AND NOT is_bot ORDER BY entrants.id LIMIT 1), '')
    WHERE stage <> 'finished' AND organiser <> '' AND organiser NOT IN (SELECT id FROM players);
  DROP INDEX messages_of_player;
  ALTER TABLE messages DROP player;
)");
  gatherTerms(database);
}

}  // namespace

std::span<const Migration> migrations() {
  static constexpr std::array<Migration, 5> kMigrations{toFormat1, toFormat2, toFormat3, toFormat4,
                                                        toFormat5};
  return kMigrations;
}

}  // namespace toothless::server
