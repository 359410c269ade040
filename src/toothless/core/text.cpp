#include "toothless/core/text.hpp"

#include <cstdint>
#include <cstring>

#include <utf8cpp/utf8.h>

namespace toothless {

bool isUtf8(std::string_view bytes) {
  // ASCII is passed over eight bytes at a time, which the library does not do.
  for (std::uint64_t word = 0; bytes.size() >= sizeof word;) {
    std::memcpy(&word, bytes.data(), sizeof word);
    std::size_t length = sizeof word;
    if (word & 0x8080808080808080) {
      while (length < bytes.size() && bytes[length] & 0x80) ++length;
      if (!utf8::is_valid(bytes.substr(0, length))) return false;
    }
    bytes.remove_prefix(length);
  }
  return utf8::is_valid(bytes);
}

std::string asUtf8(std::string_view bytes) {
  return utf8::replace_invalid(bytes);
}

std::string lowerCase(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = lowerCase(c);
  return result;
}

std::string upperCase(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = upperCase(c);
  return result;
}

std::string_view trim(std::string_view text) {
  const auto isSpace = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
  while (!text.empty() && isSpace(text.front())) text.remove_prefix(1);
  while (!text.empty() && isSpace(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> words;
  auto start = text.find_first_not_of(separators);
  while (start != std::string_view::npos) {
    const auto end = text.find_first_of(separators, start);
    words.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return words;
}

std::string listInWords(std::span<const std::string> items, std::string_view conjunction) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += i + 1 < items.size() ? ", " : ' ' + std::string(conjunction) + ' ';
    text += items[i];
  }
  return text;
}

std::string quote(std::string_view text) {
  constexpr std::size_t kLongest = 60;
  const std::string valid = asUtf8(text.substr(0, 4 * kLongest));
  std::string result = "\"";
  auto next = valid.begin();
  while (next != valid.end() && result.size() <= kLongest) {
    const char32_t character = utf8::next(next, valid.end());
    const bool isControl = character < 0x20 || (character >= 0x7F && character < 0xA0);
    utf8::append(isControl ? U'\uFFFD' : character, result);
  }
  return result + (next == valid.end() ? "\"" : "...\"");
}

}  // namespace toothless
