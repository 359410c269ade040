#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/core.h>

namespace toothless {

/// The stable name of a kind of refusal, written as `"not-your-turn"_code`. docs/openapi.yaml lists
/// them all. Where players meet a kind in several ways, each has a detail, `"illegal-move/pinned"`,
/// since the browser app words a refusal in their language from these and its values alone.
struct Code {
  std::string_view name;
  std::string_view detail{};
};

constexpr Code operator""_code(const char* letters, std::size_t length) {
  const std::string_view text(letters, length);
  const std::size_t slash = text.find('/');
  if (slash == std::string_view::npos) return {text};
  return {text.substr(0, slash), text.substr(slash + 1)};
}

/// Words with a named place for each value, in order: `"{side:c} has no piece on {square}"`. `:c`
/// gives the value a capital, and `:q` quotes users' text.
template <std::size_t Places>
struct Sentence {
  const char* words;

  consteval Sentence(const char* text) : words(text) {
    if (std::ranges::count(std::string_view(text), '{') != Places)
      throw std::logic_error("a sentence needs a place for each value");
  }
};

/// Bad input. The message names the cause and is fit to show to whoever gave the input. Programs go
/// by the code and the values, since the wording may change.
class InputError : public std::runtime_error {
 public:
  /// Something that the message names.
  struct Value {
    std::string name;
    std::string text;
    bool isNumber = false;

    template <class Given>
    static Value of(const Given& given) {
      return {{}, fmt::format("{}", given), std::is_arithmetic_v<Given> && sizeof given > 1};
    }
  };

  using std::runtime_error::runtime_error;
  /// The values get their names from the sentence.
  InputError(Code code, std::string_view sentence, std::vector<Value> values);

  std::string_view code() const { return code_.name; }
  std::string_view detail() const { return code_.detail; }
  const std::vector<Value>& values() const { return values_; }
  const std::vector<InputError>& reasons() const { return reasons_; }

  /// One refusal for several reasons, whose sentences are joined.
  static InputError forAll(Code code, std::vector<InputError> reasons);

  /// The same refusal with one more value, for what its sentence holds only as English.
  template <class Given>
  InputError with(std::string_view name, const Given& given) const {
    InputError longer = *this;
    longer.values_.emplace_back(Value::of(given)).name = name;
    return longer;
  }

  /// The same refusal in a longer sentence, which has one more place, `{cause}`, for this one.
  /// Where both name a value, this one's stays.
  template <class... Values>
  InputError within(Sentence<sizeof...(Values) + 1> sentence, const Values&... values) const {
    return inside(sentence.words, {Value::of(values)...});
  }

 private:
  InputError inside(std::string_view sentence, std::vector<Value> values) const;

  Code code_ = "bad-input"_code;
  std::vector<Value> values_;
  std::vector<InputError> reasons_;
};

template <class... Values>
InputError refusal(Code code, Sentence<sizeof...(Values)> sentence, const Values&... values) {
  return {code, sentence.words, {InputError::Value::of(values)...}};
}

template <class... Values>
[[noreturn]] void refuse(Code code, Sentence<sizeof...(Values)> sentence, const Values&... values) {
  throw refusal(code, sentence, values...);
}

/// With no code of its own: for what no route can be refused with, such as a command's option.
template <class... Args>
[[noreturn]] void refuse(fmt::format_string<Args...> format, Args&&... args) {
  throw InputError(fmt::format(format, std::forward<Args>(args)...));
}

}  // namespace toothless
