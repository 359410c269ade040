#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace toothless {

struct JsonField;

/// RapidJSON's own tree does not compile under today's clang, so its parser fills this one.
struct JsonValue {
  using Array = std::vector<JsonValue>;
  using Object = std::vector<JsonField>;

  std::variant<std::monostate, bool, double, std::string, Array, Object> held;

  /// Null unless it is of that type.
  template <class Type>
  const Type* as() const {
    return std::get_if<Type>(&held);
  }
  /// The object's last field of that name. A field that is null counts as missing.
  const JsonValue* find(std::string_view name) const;
};

struct JsonField {
  std::string name;
  JsonValue value;
};

/// Throws an InputError, and at once for JSON of an absurd shape.
JsonValue parseJson(std::string_view text);

}  // namespace toothless
