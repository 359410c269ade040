#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include <SQLiteCpp/SQLiteCpp.h>

#include "toothless/core/types.hpp"

namespace toothless::server {

struct Prepared;

/// A database that keeps its statements, since preparing one costs more than running most. Use it
/// from one thread at a time.
class Connection : public SQLite::Database {
 public:
  Connection(const std::string& path, int flags);

  /// For a statement that gives no rows.
  template <class... Values>
  void run(const std::string& sql, const Values&... values) const;

 private:
  friend class Statement;

  /// By their text.
  mutable std::unordered_map<std::string, std::shared_ptr<Prepared>> kept_;
};

/// A prepared statement whose parameters are given in order. It must go before its database does.
class Statement {
 public:
  Statement(const Connection& connection, const std::string& sql);
  /// This one is not kept, as suits a database whose tables are changing.
  Statement(const SQLite::Database& database, const std::string& sql);
  Statement(const Statement&) = delete;
  Statement& operator=(const Statement&) = delete;
  ~Statement() { restart(); }

  /// Starts it afresh with these values.
  template <class... Values>
  Statement& with(const Values&... values) {
    restart();
    (add(values), ...);
    return *this;
  }

  /// Goes to the next row; false if there is none.
  bool executeStep();
  void exec() { executeStep(); }

  bool has(std::string_view column) const;
  /// Empty for a null.
  std::string text(std::string_view column) const;
  std::int64_t integer(std::string_view column) const;
  double real(std::string_view column) const;
  int count(std::string_view column) const { return static_cast<int>(integer(column)); }
  bool flag(std::string_view column) const { return integer(column) != 0; }
  template <class Enum, std::size_t Count>
  Enum named(std::string_view column, const std::array<std::string_view, Count>& names) const {
    const auto index = std::ranges::find(names, text(column)) - names.begin();
    if (index == Count) throw std::runtime_error("a stored row is damaged");
    return static_cast<Enum>(index);
  }

  /// What `read` makes of the first row, if there is one.
  template <class Read>
  auto first(const Read& read) {
    return executeStep() ? std::optional(read(*this)) : std::nullopt;
  }
  /// What `read` makes of each row.
  template <class Read>
  auto all(const Read& read) {
    std::vector<decltype(read(*this))> rows;
    while (executeStep()) rows.push_back(read(*this));
    return rows;
  }

 private:
  void restart();
  void add(std::string_view text);
  void add(std::int64_t number);
  void add(double number);
  void add(std::nullopt_t none);
  void add(int number) { add(std::int64_t{number}); }
  void add(std::same_as<bool> auto isSet) { add(int{isSet}); }
  void add(Color color) { add(colorName(color)); }
  template <class Value>
  void add(const std::optional<Value>& value) {
    value ? add(*value) : add(std::nullopt);
  }

  std::shared_ptr<Prepared> prepared_;
  int bound_ = 0;
};

template <class... Values>
void Connection::run(const std::string& sql, const Values&... values) const {
  Statement(*this, sql).with(values...).exec();
}

}  // namespace toothless::server
