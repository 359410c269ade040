#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include "toothless/core/error.hpp"

namespace toothless {

/// Writes JSON straight to text, with RapidJSON. Building a tree first costs ten times as much, and
/// would bound a server's moves a second.
class JsonWriter {
 public:
  /// The next value is this field's.
  JsonWriter& key(std::string_view name);
  template <class Value>
  void field(std::string_view name, const Value& content) {
    key(name).value(content);
  }

  /// A byte that is not UTF-8 becomes U+FFFD.
  void value(std::string_view text);
  void value(std::nullopt_t none);
  /// A whole number is written without a point.
  void value(double number);
  template <std::integral Number>
  void value(Number number) {
    std::same_as<Number, bool> ? writeFlag(number != 0)
                               : writeInteger(static_cast<std::int64_t>(number));
  }
  template <class Value>
  void value(const std::optional<Value>& maybe) {
    maybe ? value(*maybe) : value(std::nullopt);
  }
  /// A value that is JSON already.
  void embed(std::string_view json);

  template <class Fill>
  void object(const Fill& fill) {
    nest(&Writer::StartObject);
    fill();
    unnest(&Writer::EndObject);
  }
  template <class Fill>
  void array(const Fill& fill) {
    nest(&Writer::StartArray);
    fill();
    unnest(&Writer::EndArray);
  }
  /// An array of `valueOf(item)`.
  template <class Range, class Function>
  void values(const Range& items, const Function& valueOf) {
    array([&] {
      for (const auto& item : items) value(valueOf(item));
    });
  }
  template <class Range>
  void values(const Range& items) {
    values(items, [](const auto& item) -> const auto& { return item; });
  }
  /// An array of objects, each of which `fill(item)` fills.
  template <class Range, class Fill>
  void objects(const Range& items, const Fill& fill) {
    array([&] {
      for (const auto& item : items) object([&] { fill(item); });
    });
  }
  /// An object that `fill` fills, or null.
  template <class Fill>
  void objectIf(bool condition, const Fill& fill) {
    condition ? object(fill) : value(std::nullopt);
  }

  std::string text() const { return {buffer_.GetString(), buffer_.GetSize()}; }

 private:
  using Writer = rapidjson::Writer<rapidjson::StringBuffer>;

  void writeFlag(bool flag);
  void writeInteger(std::int64_t number);
  void nest(bool (Writer::*start)());
  void unnest(bool (Writer::*end)(rapidjson::SizeType));

  rapidjson::StringBuffer buffer_{nullptr, 1000};
  Writer writer_{buffer_};
};

/// The text of the object that `fill(writer)` fills.
template <class Fill>
std::string jsonObject(const Fill& fill) {
  JsonWriter json;
  json.object([&] { fill(json); });
  return json.text();
}

/// The fields `error` and `code`, and one for each value.
void writeRefusal(JsonWriter& json, const InputError& error);
/// An array, with an object for each.
void writeRefusals(JsonWriter& json, std::span<const InputError> errors);

/// For a field that is null unless the condition holds.
template <class Value>
std::optional<Value> onlyIf(bool condition, Value value) {
  return condition ? std::optional(std::move(value)) : std::nullopt;
}

}  // namespace toothless
