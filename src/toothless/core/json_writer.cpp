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

void JsonWriter::embedFields(std::string_view object) {
  const std::size_t colon = object.find(':');
  if (colon == std::string_view::npos) return;
  // To RapidJSON they are one field, whose value runs on to the end.
  writer_.RawValue(&object[1], colon - 1, rapidjson::kStringType);
  embed(object.substr(colon + 1, object.size() - colon - 2));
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

}  // namespace toothless
