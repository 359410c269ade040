#pragma once

#include <fmt/core.h>

#include "toothless/core/error.hpp"
#include "toothless/core/json_reader.hpp"
#include "toothless/core/random.hpp"

// What the files of puzzles and of drills have in common: a line of JSON for each, with an id.
namespace toothless::study {

/// Eight hexadecimal digits. Solvers' progress is stored under them, so they must never change.
inline std::string idFrom(std::string_view text) {
  std::uint64_t digest = 0;
  for (const char letter : text) digest = scramble(digest + static_cast<unsigned char>(letter));
  return fmt::format("{:08x}", digest >> 32);
}

// Each of these throws an InputError if the field is missing or of another type.

template <class Type>
const Type& fieldOf(const JsonValue& json, std::string_view name) {
  const JsonValue* value = json.find(name);
  if (value == nullptr || !value->as<Type>()) refuse("its {} is missing or wrong", name);
  return *value->as<Type>();
}

inline const JsonValue& objectOf(const JsonValue& json, std::string_view name) {
  fieldOf<JsonValue::Object>(json, name);
  return *json.find(name);
}

inline std::vector<std::string> textsOf(const JsonValue& json, std::string_view name) {
  std::vector<std::string> texts;
  for (const JsonValue& item : fieldOf<JsonValue::Array>(json, name)) {
    if (!item.as<std::string>()) refuse("its {} is missing or wrong", name);
    texts.push_back(*item.as<std::string>());
  }
  return texts;
}

}  // namespace toothless::study
