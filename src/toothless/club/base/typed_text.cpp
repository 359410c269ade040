#include "toothless/club/base/typed_text.hpp"

#include <algorithm>
#include <memory>

#include <fmt/ranges.h>
#include <utf8proc.h>

#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"

namespace toothless::club {
namespace {

/// Normalising is quadratic in a run of accents, so longer text is refused unread.
constexpr std::size_t kMostBytesToACharacter = 8;

std::int32_t plainSpace(std::int32_t character, void* /*unused*/) {
  const utf8proc_category_t category = utf8proc_category(character);
  return category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP ? ' ' : character;
}

/// Invisible, but it changes how its neighbours are drawn: a joiner, a variation selector, or one
/// of the tags that spell a flag.
bool shapesText(std::int32_t character) {
  return character == 0x200C || character == 0x200D ||
         (character >= 0xFE00 && character <= 0xFE0F) ||
         (character >= 0xE0020 && character <= 0xE01EF);
}

std::int32_t plainInName(std::int32_t character, void* unused) {
  constexpr std::int32_t kStrippedControl = 1;
  const bool isIdle = utf8proc_get_property(character)->ignorable != 0 && !shapesText(character);
  return isIdle ? kStrippedControl : plainSpace(character, unused);
}

std::string oneLine(std::string_view text, int options, utf8proc_custom_func plain = plainSpace) {
  std::uint8_t* bytes = nullptr;
  const auto size = utf8proc_map_custom(
      reinterpret_cast<const std::uint8_t*>(text.data()), std::ssize(text), &bytes,
      static_cast<utf8proc_option_t>(options | UTF8PROC_STABLE | UTF8PROC_COMPOSE |
                                     UTF8PROC_STRIPCC),
      plain, nullptr);
  if (size < 0) refuse("not-utf8"_code, "{text:q} is not UTF-8", text);
  const std::unique_ptr<std::uint8_t, void (*)(void*)> owner(bytes, std::free);
  const std::string_view mapped(reinterpret_cast<const char*>(bytes), size);
  return fmt::format("{}", fmt::join(split(mapped), " "));
}

void requireAtMost(std::size_t count, std::size_t most, std::string_view what) {
  if (count > most)
    refuse("text-too-long"_code, "{what} has at most {most} characters", what, most);
}

std::string withinLength(std::string text, std::size_t most, std::string_view what) {
  if (text.empty()) refuse("text-empty"_code, "{what} cannot be empty", what);
  requireAtMost(std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }), most,
                what);
  return text;
}

}  // namespace

std::string tidyName(std::string_view text, std::string_view what, std::size_t mostCharacters) {
  requireAtMost(text.size() / kMostBytesToACharacter, mostCharacters, what);
  const bool isVisible = !oneLine(text, UTF8PROC_IGNORE).empty();
  return withinLength(isVisible ? oneLine(text, 0, plainInName) : "", mostCharacters, what);
}

std::string tidyMessage(std::string_view text, std::size_t mostCharacters) {
  requireAtMost(text.size() / kMostBytesToACharacter, mostCharacters, "a message");
  std::vector<std::string> lines;
  for (const std::string_view line : split(text, "\n")) lines.push_back(oneLine(line, 0));
  std::erase(lines, "");
  return withinLength(fmt::format("{}", fmt::join(lines, "\n")), mostCharacters, "a message");
}

std::string foldedName(std::string_view name) {
  constexpr std::size_t kLongest = 1000;
  return oneLine(name.size() > kLongest ? "" : name,
                 UTF8PROC_IGNORE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD);
}

}  // namespace toothless::club
