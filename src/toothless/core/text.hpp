#pragma once

#include <charconv>
#include <cstdlib>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace toothless {

constexpr char lowerCase(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c;
}
constexpr char upperCase(char c) {
  return c >= 'a' && c <= 'z' ? static_cast<char>(c - 32) : c;
}
std::string lowerCase(std::string_view text);
std::string upperCase(std::string_view text);
constexpr bool equalInAnyCase(std::string_view one, std::string_view other) {
  if (one.size() != other.size()) return false;
  for (std::size_t i = 0; i < one.size(); ++i) {
    if (lowerCase(one[i]) != lowerCase(other[i])) return false;
  }
  return true;
}

inline constexpr std::string_view kWhitespace = " \t\r\n\v\f";

std::string_view trim(std::string_view text);

/// The non-empty runs between separators. They point into `text`.
std::vector<std::string_view> split(std::string_view text,
                                    std::string_view separators = kWhitespace);

/// "a", "a or b", "a, b or c".
std::string listInWords(std::span<const std::string> items, std::string_view conjunction);

bool isUtf8(std::string_view bytes);
/// With U+FFFD in place of whatever is not UTF-8.
std::string asUtf8(std::string_view bytes);

/// Users' text for an error message: in quotes, cut short, and with no control characters or
/// broken UTF-8.
std::string quote(std::string_view text);

/// Empty unless the whole text is a number that fits.
template <class Number>
std::optional<Number> parseNumber(std::string_view text) {
  Number value{};
  const char* const first = text.data();
  const char* const last = first + text.size();
  if constexpr (requires { std::from_chars(first, last, value); }) {
    const auto [end, error] = std::from_chars(first, last, value);
    if (error != std::errc() || end != last) return std::nullopt;
  } else {
    // Before version 20, libc++ has it for integers alone.
    const std::string terminated(text);
    char* end = nullptr;
    value = static_cast<Number>(std::strtod(terminated.c_str(), &end));
    if (text.empty() || end != terminated.c_str() + text.size()) return std::nullopt;
  }
  return value;
}

}  // namespace toothless
