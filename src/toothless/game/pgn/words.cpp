#include "toothless/game/pgn/words.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "toothless/core/text.hpp"
#include "toothless/rules/move_text.hpp"
#include "toothless/rules/outcome.hpp"

namespace toothless::pgn {
namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

constexpr auto kOddSpaces =
    std::to_array<std::string_view>({"\u00A0", "\u2002", "\u2003", "\u2007", "\u2009", "\u200B",
                                     "\u200E", "\u200F", "\u2028", "\u202F", "\u3000"});

constexpr auto kPlainSpellings = std::to_array<Spelling>({
    {"♔", "K"},     {"♕", "Q"},     {"♖", "R"}, {"♗", "B"},   {"♘", "N"}, {"♙", ""},
    {"♚", "K"},     {"♛", "Q"},     {"♜", "R"}, {"♝", "B"},   {"♞", "N"}, {"♟", ""},
    {"\uFE0E", ""}, {"\uFE0F", ""}, {"–", "-"}, {"—", "-"},   {"‐", "-"}, {"‑", "-"},
    {"−", "-"},     {"…", "..."},   {"×", "x"}, {"½", "1/2"}, {"†", "+"}, {"‡", "#"},
});

/// Each comes before any other that it ends with.
constexpr auto kGlyphs = std::to_array<std::pair<std::string_view, int>>({
    {"!!", 3},   {"??", 4}, {"!?", 5},   {"?!", 6},   {"!", 1},    {"?", 2},    {"‼", 3},
    {"⁇", 4},    {"⁉", 5},  {"⁈", 6},    {"□", 7},    {"=/∞", 44}, {"∞", 13},   {"+/=", 14},
    {"+=", 14},  {"⩲", 14}, {"=/+", 15}, {"=+", 15},  {"⩱", 15},   {"+/-", 16}, {"±", 16},
    {"-/+", 17}, {"∓", 17}, {"+--", 20}, {"--+", 21}, {"+-", 18},  {"-+", 19},  {"=", 10},
    {"⨀", 22},   {"⟳", 32}, {"↑", 36},   {"→", 40},   {"⇆", 132},  {"∆", 140},  {"⌓", 142},
});

bool isDigit(char c) {
  return c >= '0' && c <= '9';
}

void takeMoveNumber(std::string_view& text, Word& word) {
  const std::size_t digits = std::ranges::find_if_not(text, isDigit) - text.begin();
  if (text.starts_with("0-0") || text == "00" || text == "000" || text.starts_with("0000")) return;
  word.numbered = digits > 0;
  text.remove_prefix(std::min(text.find_first_not_of('.', digits), text.size()));
}

void takeGlyphs(std::string_view& text, Word& word) {
  const std::span glyphs(kGlyphs);
  while (!text.empty()) {
    const auto glyph = std::ranges::find_if(
        glyphs, [&](const auto& known) { return text.ends_with(known.first); });
    if (glyph == glyphs.end()) return;
    word.nags.insert(word.nags.begin(), glyph->second);
    text.remove_suffix(glyph->first.size());
  }
}

}  // namespace

std::size_t oddSpaceAtStart(std::string_view text) {
  for (const std::string_view space : kOddSpaces) {
    if (text.starts_with(space)) return space.size();
  }
  return 0;
}

std::string plainText(std::string_view text) {
  if (std::ranges::all_of(text, [](unsigned char c) { return c >= ' ' && c < 0x80; }))
    return std::string(text);
  std::string plain;
  while (!text.empty()) {
    Spelling change{text.substr(0, 1), text.substr(0, 1)};
    if (const std::size_t space = spaceAtStart(text)) {
      change = {text.substr(0, space), " "};
    } else if (static_cast<unsigned char>(text[0]) >= 0x80) {
      for (const Spelling& known : kPlainSpellings) {
        if (text.starts_with(known.first)) change = known;
      }
    }
    plain += change.second;
    text.remove_prefix(change.first.size());
  }
  return plain;
}

PlainWord plainWordAt(std::string_view text) {
  const auto at = [&](std::size_t index) { return index < text.size() ? text[index] : ' '; };
  std::size_t length = 0;
  const bool isNumber = at(0) >= '1' && at(0) <= '9';
  if (isNumber) {
    while (isDigit(at(length))) ++length;
    if (at(length) != '.') return {};
    while (at(length) == '.') ++length;
  } else {
    while (lowerCase(at(length)) >= 'a' && lowerCase(at(length)) <= 'z') ++length;
    if (length == 0 || !isDigit(at(length))) return {};
    length += at(length + 1) == '+' ? 2 : 1;
  }
  return at(length) == ' ' || at(length) == '\n' ? PlainWord{length, isNumber} : PlainWord{};
}

Word readWord(std::string_view text) {
  constexpr int kNovelty = 146;
  const std::string plain = plainText(text);
  Word word;
  if (parseResult(plain) || plain == "1/2" || plain == "0.5-0.5") {
    word.result = parseResult(plain) ? plain : resultText(Result::Draw);
    return word;
  }
  if (const auto nag =
          plain.starts_with('$') ? parseNumber<std::uint8_t>(plain.substr(1)) : std::nullopt) {
    return {.nags = {*nag}};
  }
  if (plain == "N" || plain == "TN") return {.nags = {kNovelty}};
  if (plain == "e.p." || plain == "ep") return word;

  std::string_view rest = plain;
  takeMoveNumber(rest, word);
  while (rest.ends_with(',')) rest.remove_suffix(1);
  takeGlyphs(rest, word);
  const bool isSymbol = !isNullMove(rest) && std::ranges::none_of(rest, [](char c) {
    return isDigit(c) || lowerCase(c) != upperCase(c);
  });
  (isSymbol ? word.remark : word.move) = rest;
  return word;
}

}  // namespace toothless::pgn
