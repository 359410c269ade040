#include "toothless/app/protocol/body.hpp"

#include <algorithm>
#include <cmath>

#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"

namespace toothless::app {
namespace {

const JsonValue& fieldOf(const JsonValue& object, const std::string& name, std::string_view kind) {
  const JsonValue* found = object.find(name);
  if (found == nullptr)
    refuse("missing-field"_code, "the body needs {field:q}, {expected}", name, kind);
  return *found;
}

[[noreturn]] void refuseField(const std::string& name, std::string_view kind) {
  refuse("bad-field"_code, "{field:q} must be {expected}", name, kind);
}

template <class Type>
const Type& checked(const JsonValue& value, const std::string& name, std::string_view kind) {
  if (!value.as<Type>()) refuseField(name, kind);
  return *value.as<Type>();
}

template <class Type>
const Type& typedField(const JsonValue& object, const std::string& name, std::string_view kind) {
  return checked<Type>(fieldOf(object, name, kind), name, kind);
}

double numberWithin(const JsonValue& value, const std::string& name, double least, double most) {
  const auto* number = value.as<double>();
  if (number == nullptr || *number < least || *number > most)
    refuse("bad-field"_code, "{field:q} must be a number from {least} to {most}", name, least,
           most);
  return *number;
}

int wholeNumber(double value, const std::string& name) {
  if (value != std::floor(value)) refuseField(name, "a whole number");
  return static_cast<int>(value);
}

}  // namespace

Body Body::parse(std::string_view text) {
  auto json = std::make_shared<const JsonValue>(parseJson(trim(text).empty() ? "{}" : text));
  if (!json->as<JsonValue::Object>()) refuse("bad-json"_code, "the body must be a JSON object");
  return Body(std::move(json));
}

bool Body::has(const std::string& name) const {
  return json_->find(name) != nullptr;
}

std::string Body::text(const std::string& name) const {
  return typedField<std::string>(*json_, name, "a string");
}

std::optional<std::string> Body::optionalText(const std::string& name) const {
  return has(name) ? std::optional(text(name)) : std::nullopt;
}

std::vector<std::string> Body::texts(const std::string& name) const {
  constexpr std::string_view kKind = "a list of strings";
  std::vector<std::string> texts;
  for (const JsonValue& value : typedField<JsonValue::Array>(*json_, name, kKind))
    texts.push_back(checked<std::string>(value, name, kKind));
  return texts;
}

bool Body::flag(const std::string& name) const {
  return typedField<bool>(*json_, name, "true or false");
}

double Body::number(const std::string& name, double least, double most) const {
  if (!has(name))
    refuse("missing-field"_code, "the body needs {field:q}, a number from {least} to {most}", name,
           least, most);
  return numberWithin(*json_->find(name), name, least, most);
}

int Body::integer(const std::string& name, int least, int most) const {
  return wholeNumber(number(name, least, most), name);
}

std::vector<int> Body::integers(const std::string& name, int least, int most) const {
  std::vector<int> values;
  for (const JsonValue& value : typedField<JsonValue::Array>(*json_, name, "a list of numbers"))
    values.push_back(wholeNumber(numberWithin(value, name, least, most), name));
  return values;
}

Body Body::object(const std::string& name) const {
  typedField<JsonValue::Object>(*json_, name, "an object");
  return Body({json_, json_->find(name)});
}

std::vector<Body> Body::objects(const std::string& name) const {
  constexpr std::string_view kKind = "a list of objects";
  std::vector<Body> bodies;
  for (const JsonValue& value : typedField<JsonValue::Array>(*json_, name, kKind)) {
    checked<JsonValue::Object>(value, name, kKind);
    bodies.push_back(Body({json_, &value}));
  }
  return bodies;
}

int choiceOf(std::string_view field, std::string_view value,
             std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, value);
  if (found == names.end())
    refuse("bad-field"_code, "{field:q} is {expected}, not {text:q}", field,
           listInWords(std::vector<std::string>(names.begin(), names.end()), "or"), value);
  return static_cast<int>(found - names.begin());
}

}  // namespace toothless::app
