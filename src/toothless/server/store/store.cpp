#include "toothless/server/store/store.hpp"

#include <cstring>

#include <fcntl.h>
#include <spdlog/spdlog.h>
#include <sqlite3.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "toothless/core/error.hpp"
#include "toothless/core/files.hpp"
#include "toothless/server/store/club_rows.hpp"
#include "toothless/server/store/game_rows.hpp"
#include "toothless/server/store/schema.hpp"

namespace toothless::server {
namespace {

/// Says that the database was closed in good order, and how it then stood.
constexpr const char* kSealName = "toothless.sealed";

/// It changes whenever the file is written, copied or replaced.
std::string fingerprintOf(const std::filesystem::path& path) {
  struct stat file{};
  if (stat(path.c_str(), &file) != 0 || std::filesystem::exists(path.string() + "-wal")) return {};
  return fmt::format("{} {} {}.{}\n", file.st_ino, file.st_size, file.st_ctim.tv_sec,
                     file.st_ctim.tv_nsec);
}

bool isSealed(const std::filesystem::path& folder) {
  const std::string fingerprint = fingerprintOf(folder / kDatabaseName);
  return !fingerprint.empty() && exists(folder / kSealName) &&
         readFile(folder / kSealName) == fingerprint;
}

int sqliteCodeOf(const std::exception& error) {
  const auto* failure = dynamic_cast<const SQLite::Exception*>(&error);
  return failure == nullptr ? SQLITE_OK : failure->getErrorCode();
}

bool isLocked(const std::exception& error) {
  const auto* failure = dynamic_cast<const std::system_error*>(&error);
  return failure == nullptr ? sqliteCodeOf(error) == SQLITE_BUSY
                            : failure->code() == std::errc::operation_would_block;
}

const char* causeOf(const std::exception& error) {
  if (isLocked(error)) return "another server has it open";
  return sqliteCodeOf(error) == SQLITE_CORRUPT ? "it is damaged; restore it from a backup"
                                               : error.what();
}

std::string idIn(const Statement& row) {
  return row.text("id");
}

}  // namespace

/// Held for as long as the process lives, or until it is destroyed.
class Store::FolderLock {
 public:
  explicit FolderLock(const std::filesystem::path& folder)
      : file_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
    if (file_ >= 0 && flock(file_, LOCK_EX | LOCK_NB) == 0) return;
    const int cause = errno;
    close(file_);
    throw std::system_error(cause, std::generic_category());
  }
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock() { close(file_); }

 private:
  int file_;
};

Store::Store(const std::filesystem::path& folder) : folder_(folder) {
  const std::filesystem::path path = absolute(folder / kDatabaseName);
  try {
    create_directories(folder);
    lock_ = std::make_unique<FolderLock>(folder);
    // It holds the marks of games in progress, so other users of the machine may not read it.
    if (!exists(path)) close(open(path.c_str(), O_CREAT | O_WRONLY | O_CLOEXEC, 0600));
    // SQLite would open it for reading in silence, and the first move would fail.
    for (const auto& written : {path, absolute(folder)}) {
      if (access(written.c_str(), W_OK) != 0)
        refuse("{} cannot be written: {}", written == path ? "it" : "its folder",
               std::strerror(errno));
    }
    inspect(path, !isSealed(folder));
    writer_ = std::make_unique<Connection>(path.string(), SQLite::OPEN_READWRITE);
    writer_->exec(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA journal_size_limit = "
        "16777216");
    migrate(*writer_);
    reader_ = std::make_unique<Connection>(path.string(), SQLite::OPEN_READONLY);
    club_ = clubReader(*reader_, path.string());
  } catch (const std::runtime_error& error) {
    refuse("cannot use {}: {}", path.string(), causeOf(error));
  }
}

Store::~Store() {
  reader_.reset();
  writer_.reset();
  try {
    replaceFile(folder_ / kSealName, fingerprintOf(folder_ / kDatabaseName));
  } catch (const std::exception& error) {
    spdlog::warn("the next start will check the whole database: {}", error.what());
  }
}

bool Store::isInUse(const std::filesystem::path& folder) {
  try {
    const FolderLock trial(folder);
    return false;
  } catch (const std::system_error& error) {
    return isLocked(error);
  }
}

void Store::save(std::span<const Transaction> transactions, std::optional<app::Millis> heartbeat) {
  SQLite::Transaction all(*writer_);
  for (const Transaction& transaction : transactions) {
    for (const app::GameChange& change : transaction.games.games) writeGame(*writer_, change);
    writeClub(*writer_, transaction.club);
  }
  if (heartbeat) writer_->run("UPDATE heartbeat SET moment = ?", *heartbeat);
  all.commit();
}

app::Millis Store::heartbeat() const {
  return reader_->execAndGet("SELECT moment FROM heartbeat").getInt64();
}

std::optional<app::StoredGame> Store::find(const std::string& id) const {
  return readGame(*reader_, id);
}

std::optional<app::StoredGame> Store::head(const std::string& id) const {
  return Statement(*reader_, kGameWithSecrets).with(id).first(headIn);
}

std::optional<app::GameRecord> Store::record(const std::string& id) const {
  return Statement(*reader_, "SELECT * FROM games WHERE id = ?").with(id).first(recordIn);
}

// Each of these names its index, so that it fails rather than read every game.

std::vector<app::GameRecord> Store::liveGames(app::Millis since, int most) const {
  Statement query(
      *reader_,
      "SELECT * FROM games INDEXED BY games_listed WHERE phase = 'playing' AND opponent <> 'local' "
      "AND NOT is_unlisted AND updated >= ? ORDER BY updated DESC LIMIT ?");
  return query.with(since, most).all(recordIn);
}

std::vector<std::string> Store::runningIds() const {
  Statement query(*reader_, "SELECT id FROM games INDEXED BY games_running WHERE is_running");
  return query.all(idIn);
}

std::vector<std::string> Store::waitingIds(app::Opponent opponent, app::Millis since,
                                           int most) const {
  Statement query(
      *reader_,
      "SELECT id FROM games INDEXED BY games_waiting WHERE phase = 'waiting' AND opponent = ? "
      "AND updated < ? ORDER BY updated DESC LIMIT ?");
  return query.with(app::kOpponentNames.at(static_cast<int>(opponent)), since, most).all(idIn);
}

}  // namespace toothless::server
