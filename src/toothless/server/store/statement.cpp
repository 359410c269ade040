#include "toothless/server/store/statement.hpp"

#include <sqlite3.h>

namespace toothless::server {

struct Prepared {
  Prepared(const SQLite::Database& database, const std::string& sql) {
    if (sqlite3_prepare_v2(database.getHandle(), sql.c_str(), -1, &handle, nullptr) != SQLITE_OK)
      throw SQLite::Exception(database.getHandle());
    for (int i = 0; i < sqlite3_column_count(handle); ++i)
      names.emplace_back(sqlite3_column_name(handle, i));
    for (int i = 0; i < std::ssize(names); ++i) columns[names[i]] = i;
  }
  Prepared(const Prepared&) = delete;
  Prepared& operator=(const Prepared&) = delete;
  ~Prepared() { sqlite3_finalize(handle); }

  void require(bool hasWorked) const {
    if (!hasWorked) throw SQLite::Exception(sqlite3_db_handle(handle));
  }

  sqlite3_stmt* handle = nullptr;
  std::vector<std::string> names;
  /// Its keys point into `names`.
  std::unordered_map<std::string_view, int> columns;
};

Connection::Connection(const std::string& path, int flags)
    : Database(path, flags | SQLite::OPEN_NOMUTEX, 2000) {}

Statement::Statement(const Connection& connection, const std::string& sql) {
  std::shared_ptr<Prepared>& kept = connection.kept_[sql];
  // If the one that is kept is in use, this one takes its place.
  if (kept.use_count() != 1) kept = std::make_shared<Prepared>(connection, sql);
  prepared_ = kept;
}

Statement::Statement(const SQLite::Database& database, const std::string& sql)
    : prepared_(std::make_shared<Prepared>(database, sql)) {}

bool Statement::executeStep() {
  const int status = sqlite3_step(prepared_->handle);
  prepared_->require(status == SQLITE_ROW || status == SQLITE_DONE);
  return status == SQLITE_ROW;
}

bool Statement::has(std::string_view column) const {
  return sqlite3_column_type(prepared_->handle, prepared_->columns.at(column)) != SQLITE_NULL;
}

std::string Statement::text(std::string_view column) const {
  const int index = prepared_->columns.at(column);
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(prepared_->handle, index));
  return {bytes, bytes + sqlite3_column_bytes(prepared_->handle, index)};
}

std::int64_t Statement::integer(std::string_view column) const {
  return sqlite3_column_int64(prepared_->handle, prepared_->columns.at(column));
}

double Statement::real(std::string_view column) const {
  return sqlite3_column_double(prepared_->handle, prepared_->columns.at(column));
}

/// One that is left on a row would keep its connection from seeing later writes.
void Statement::restart() {
  sqlite3_reset(prepared_->handle);
  bound_ = 0;
}

void Statement::add(std::string_view text) {
  // A null pointer would bind a null.
  prepared_->require(sqlite3_bind_text(prepared_->handle, ++bound_, text.empty() ? "" : text.data(),
                                       static_cast<int>(text.size()),
                                       SQLITE_TRANSIENT) == SQLITE_OK);
}

void Statement::add(std::int64_t number) {
  prepared_->require(sqlite3_bind_int64(prepared_->handle, ++bound_, number) == SQLITE_OK);
}

void Statement::add(double number) {
  prepared_->require(sqlite3_bind_double(prepared_->handle, ++bound_, number) == SQLITE_OK);
}

void Statement::add(std::nullopt_t /*none*/) {
  prepared_->require(sqlite3_bind_null(prepared_->handle, ++bound_) == SQLITE_OK);
}

}  // namespace toothless::server
