#include "toothless/core/json_writer.hpp"

#include <cmath>

#include "toothless/core/text.hpp"

namespace toothless {

JsonWriter& JsonWriter::key(std::string_view name) {
  value(name);
  return *this;
}

void JsonWriter::value(std::string_view text) {
  if (!isUtf8(text)) return value(asUtf8(text));
  writer_.String(text.empty() ? "" : text.data(), text.size());
}

void JsonWriter::value(std::nullopt_t /*none*/) {
  writer_.Null();
}

void JsonWriter::value(double number) {
  if (!std::isfinite(number)) return value(std::nullopt);
  if (number == std::trunc(number) && std::abs(number) < 0x1p53)
    return writeInteger(static_cast<std::int64_t>(number));
  writer_.Double(number);
}

void JsonWriter::embed(std::string_view json) {
  writer_.RawValue(json.data(), json.size(), rapidjson::kObjectType);
}

void JsonWriter::writeFlag(bool flag) {
  writer_.Bool(flag);
}

void JsonWriter::writeInteger(std::int64_t number) {
  writer_.Int64(number);
}

void JsonWriter::nest(bool (Writer::*start)()) {
  (writer_.*start)();
}

void JsonWriter::unnest(bool (Writer::*end)(rapidjson::SizeType)) {
  (writer_.*end)(0);
}

void writeRefusal(JsonWriter& json, const InputError& error) {
  json.field("error", error.what());
  json.field("code", error.code());
  if (!error.detail().empty()) json.field("detail", error.detail());
  for (const auto& [name, text, isNumber] : error.values())
    isNumber ? json.field(name, parseNumber<double>(text)) : json.field(name, text);
  if (!error.reasons().empty()) writeRefusals(json.key("reasons"), error.reasons());
}

void writeRefusals(JsonWriter& json, std::span<const InputError> errors) {
  json.objects(errors, [&](const InputError& error) { writeRefusal(json, error); });
}

}  // namespace toothless
