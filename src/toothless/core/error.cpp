#include "toothless/core/error.hpp"

#include "toothless/core/text.hpp"

namespace toothless {
namespace {

/// Fills the sentence's places, and names the values after them.
std::string spelledOut(std::string_view sentence, std::vector<InputError::Value>& values) {
  std::string message;
  for (InputError::Value& value : values) {
    const std::size_t start = sentence.find('{');
    const std::string_view place = sentence.substr(start + 1, sentence.find('}') - start - 1);
    value.name = place.substr(0, place.find(':'));
    std::string shown = place.ends_with(":q") ? quote(value.text) : value.text;
    if (place.ends_with(":q")) value.text = shown.substr(1, shown.size() - 2);
    if (place.ends_with(":c")) shown[0] = upperCase(shown[0]);
    message += sentence.substr(0, start);
    message += shown;
    sentence.remove_prefix(start + place.size() + 2);
  }
  return message += sentence;
}

}  // namespace

InputError::InputError(Code code, std::string_view sentence, std::vector<Value> values)
    : std::runtime_error(spelledOut(sentence, values)), code_(code), values_(std::move(values)) {}

InputError InputError::forAll(Code code, std::vector<InputError> reasons) {
  std::string joined;
  for (const InputError& reason : reasons)
    joined.append(joined.empty() ? "" : "; ") += reason.what();
  InputError all = refusal(code, "{reason}", joined);
  all.reasons_ = std::move(reasons);
  return all;
}

InputError InputError::inside(std::string_view sentence, std::vector<Value> values) const {
  const auto before = std::ranges::count(sentence.substr(0, sentence.find("{cause}")), '{');
  values.insert(values.begin() + before, Value::of(what()));
  InputError outer(code_, sentence, std::move(values));
  std::erase_if(outer.values_, [&](const Value& value) {
    return std::ranges::count(values_, value.name, &Value::name) > 0;
  });
  outer.values_.insert(outer.values_.end(), values_.begin(), values_.end());
  outer.reasons_ = reasons_;
  return outer;
}

}  // namespace toothless
