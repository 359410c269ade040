#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace toothless::pgn {

/// What one word of movetext says. A word can be several things at once, as `12.Nf3!?` is.
struct Word {
  std::string move;
  std::vector<int> nags;
  /// A glyph that has no NAG.
  std::string remark;
  std::string result;
  bool numbered = false;
};

/// Takes figurines, typographic dashes and dots, and annotation glyphs.
Word readWord(std::string_view text);

/// The length of the typographic space, such as a no-break space, that starts the text; or 0.
std::size_t oddSpaceAtStart(std::string_view text);

/// The same, for any white space.
inline std::size_t spaceAtStart(std::string_view text) {
  if (text.empty()) return 0;
  const auto first = static_cast<unsigned char>(text[0]);
  return first < 0x80 ? first <= ' ' : oddSpaceAtStart(text);
}

/// Most words are a bare move such as `Nxe5+`, or a number such as `12.`, and need no `readWord`.
struct PlainWord {
  /// 0 if the text starts with neither.
  std::size_t length = 0;
  bool isNumber = false;
};
PlainWord plainWordAt(std::string_view text);

/// The text with typographic spaces and dashes made plain.
std::string plainText(std::string_view text);

}  // namespace toothless::pgn
