#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <ostream>
#include <ranges>
#include <stdexcept>

#include "toothless/core/json_reader.hpp"
#include "toothless/core/json_writer.hpp"

namespace toothless {

/// Shorthand for tests over the product's `JsonValue`: braces make one, and brackets look into it.
/// Asking for a part or a type that it lacks throws.
class Json {
 public:
  Json() : Json(JsonValue()) {}
  /// An object if each item is a name and a value, and otherwise an array.
  Json(std::initializer_list<Json> items)
      : Json(std::ranges::all_of(items, &Json::isField) ? objectOf(items) : arrayOf(items)) {}
  template <class Type>
  Json(const Type& value) : value_(std::make_shared<JsonValue>(valueOf(value))) {}

  static Json parse(std::string_view text) { return parseJson(text); }
  static Json object() { return objectOf({}); }
  static Json array() { return arrayOf(std::vector<Json>()); }

  bool isNull() const { return is<std::monostate>(); }
  bool contains(const std::string& name) const { return fields().contains(name); }
  Json operator[](const std::string& name) const {
    if (!contains(name)) throw std::out_of_range("no " + name + " in " + dump());
    return fields().at(name);
  }
  Json operator[](std::size_t index) const { return part(held<JsonValue::Array>().at(index)); }
  Json back() const { return (*this)[size() - 1]; }
  std::size_t size() const { return held<JsonValue::Array>().size(); }
  std::vector<Json> items() const {
    std::vector<Json> items;
    for (const JsonValue& item : held<JsonValue::Array>()) items.push_back(part(item));
    return items;
  }
  std::map<std::string, Json> fields() const {
    std::map<std::string, Json> fields;
    for (const auto& [name, value] : held<JsonValue::Object>()) fields[name] = part(value);
    return fields;
  }
  /// This object, with the other's fields added or put in place of its own.
  Json with(const Json& other) const {
    auto all = other.fields();
    all.merge(fields());
    return all;
  }

  std::string text() const { return held<std::string>(); }
  double number() const { return held<double>(); }
  int integer() const { return static_cast<int>(number()); }

  /// With each object's fields in order of name.
  std::string dump() const {
    JsonWriter json;
    write(json);
    return json.text();
  }
  bool operator==(const Json& other) const { return dump() == other.dump(); }
  friend std::ostream& operator<<(std::ostream& out, const Json& json) {
    return out << json.dump();
  }

 private:
  template <class Type>
  static JsonValue valueOf(const Type& value) {
    if constexpr (std::same_as<Type, JsonValue> || std::same_as<Type, bool>) {
      return {value};
    } else if constexpr (std::is_null_pointer_v<Type>) {
      return {};
    } else if constexpr (std::is_arithmetic_v<Type>) {
      return {static_cast<double>(value)};
    } else if constexpr (std::convertible_to<Type, std::string_view>) {
      return {std::string(value)};
    } else if constexpr (requires { typename Type::mapped_type; }) {
      JsonValue::Object fields;
      for (const auto& [name, item] : value) fields.push_back({name, *Json(item).value_});
      return {fields};
    } else {
      return arrayOf(value);
    }
  }
  static JsonValue arrayOf(const std::ranges::range auto& items) {
    JsonValue::Array array;
    for (const auto& item : items) array.push_back(*Json(item).value_);
    return {array};
  }
  static JsonValue objectOf(std::initializer_list<Json> pairs) {
    JsonValue::Object fields;
    for (const Json& pair : pairs) fields.push_back({pair[0].text(), *pair[1].value_});
    return {fields};
  }

  bool isField() const {
    return is<JsonValue::Array>() && size() == 2 && (*this)[0].is<std::string>();
  }
  template <class Type>
  bool is() const {
    return value_->as<Type>() != nullptr;
  }
  template <class Type>
  const Type& held() const {
    if (!is<Type>()) throw std::runtime_error("JSON of the wrong type: " + dump());
    return *value_->as<Type>();
  }
  Json part(const JsonValue& value) const {
    Json json = *this;
    json.value_ = {value_, &value};
    return json;
  }
  void write(JsonWriter& json) const {
    if (isNull()) return json.value(std::nullopt);
    if (is<bool>()) return json.value(held<bool>());
    if (is<double>()) return json.value(number());
    if (is<std::string>()) return json.value(text());
    if (is<JsonValue::Array>()) {
      return json.array([&] {
        for (const Json& item : items()) item.write(json);
      });
    }
    json.object([&] {
      for (const auto& [name, value] : fields()) value.write(json.key(name));
    });
  }

  std::shared_ptr<const JsonValue> value_;
};

}  // namespace toothless
