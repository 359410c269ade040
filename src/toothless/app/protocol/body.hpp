#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "toothless/core/json_reader.hpp"

namespace toothless::app {

/// A request's JSON object. A field that is null counts as missing. Every fault throws an
/// InputError that names the field.
class Body {
 public:
  /// An empty text is an empty object.
  static Body parse(std::string_view text);

  bool has(const std::string& name) const;
  std::string text(const std::string& name) const;
  std::optional<std::string> optionalText(const std::string& name) const;
  std::vector<std::string> texts(const std::string& name) const;
  bool flag(const std::string& name) const;
  /// False if it is missing.
  bool isSet(const std::string& name) const { return has(name) && flag(name); }
  double number(const std::string& name, double least, double most) const;
  int integer(const std::string& name, int least, int most) const;
  std::vector<int> integers(const std::string& name, int least, int most) const;
  Body object(const std::string& name) const;
  std::vector<Body> objects(const std::string& name) const;

 private:
  explicit Body(std::shared_ptr<const JsonValue> json) : json_(std::move(json)) {}

  /// A part shares the whole document.
  std::shared_ptr<const JsonValue> json_;
};

/// The index of a field's or a parameter's value among the names. Throws an InputError.
int choiceOf(std::string_view field, std::string_view value,
             std::span<const std::string_view> names);

}  // namespace toothless::app
