#include "toothless/core/json_reader.hpp"

#include <rapidjson/reader.h>

#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"

namespace toothless {
namespace {

// NOLINTBEGIN(readability-identifier-naming): RapidJSON names these
class TreeBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, TreeBuilder> {
 public:
  JsonValue root;

  bool Null() { return add(std::monostate()); }
  bool Bool(bool flag) { return add(flag); }
  bool RawNumber(const char* text, rapidjson::SizeType length, bool /*isCopy*/) {
    const auto number = parseNumber<double>({text, length});
    return number && add(*number);
  }
  bool String(const char* text, rapidjson::SizeType length, bool /*isCopy*/) {
    return isUtf8({text, length}) && add(std::string(text, length));
  }
  bool StartArray() { return open<JsonValue::Array>(); }
  bool StartObject() { return open<JsonValue::Object>(); }
  bool EndArray(rapidjson::SizeType /*size*/) { return close(); }
  bool EndObject(rapidjson::SizeType /*size*/) { return close(); }
  bool Key(const char* text, rapidjson::SizeType length, bool /*isCopy*/) {
    constexpr std::size_t kMostKeys = 1000;
    auto& fields = std::get<JsonValue::Object>(open_.back()->held);
    if (fields.size() == kMostKeys)
      refuse("too-many-items"_code, "an object in the JSON has more than {most} keys", kMostKeys);
    return isUtf8(fields.emplace_back().name.assign(text, length));
  }

 private:
  JsonValue& nextPlace() {
    if (open_.empty()) return root;
    if (auto* items = std::get_if<JsonValue::Array>(&open_.back()->held))
      return items->emplace_back();
    return std::get<JsonValue::Object>(open_.back()->held).back().value;
  }

  template <class Type>
  bool add(Type value) {
    nextPlace().held.emplace<Type>(std::move(value));
    return true;
  }

  template <class Type>
  bool open() {
    constexpr std::size_t kDeepest = 8;
    if (open_.size() > kDeepest) refuse("nested-too-deeply"_code, "the JSON is nested too deeply");
    open_.emplace_back(&nextPlace())->held.emplace<Type>();
    return true;
  }

  bool close() {
    open_.pop_back();
    return true;
  }

  std::vector<JsonValue*> open_;
};
// NOLINTEND(readability-identifier-naming)

}  // namespace

const JsonValue* JsonValue::find(std::string_view name) const {
  const Object* fields = as<Object>();
  if (fields == nullptr) return nullptr;
  const auto found = std::find_if(fields->rbegin(), fields->rend(),
                                  [&](const JsonField& field) { return field.name == name; });
  return found == fields->rend() || found->value.as<std::monostate>() ? nullptr : &found->value;
}

JsonValue parseJson(std::string_view text) {
  rapidjson::MemoryStream bytes(text.data(), text.size());
  // This one passes over a byte-order mark.
  rapidjson::EncodedInputStream<rapidjson::UTF8<>, rapidjson::MemoryStream> input(bytes);
  TreeBuilder builder;
  // Its own reading of numbers is inexact, and overflows on a long enough exponent.
  const rapidjson::ParseResult result =
      rapidjson::Reader().Parse<rapidjson::kParseNumbersAsStringsFlag>(input, builder);
  if (!result || input.Tell() < text.size()) {
    refuse("bad-json"_code, "that is not valid JSON, at byte {byte}",
           (result ? input.Tell() : result.Offset()) + 1);
  }
  return std::move(builder.root);
}

}  // namespace toothless
