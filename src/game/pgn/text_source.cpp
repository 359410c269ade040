#include "toothless/game/pgn/text_source.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "toothless/core/text.hpp"

namespace toothless::pgn {
namespace {

constexpr char32_t kReplacement = 0xFFFD;

char32_t fromWindows1252(unsigned char byte) {
  constexpr std::u32string_view kFrom0x80 =
      U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  return byte >= 0x80 && byte < 0xA0 ? kFrom0x80[byte - 0x80] : byte;
}

void appendUtf8(std::string& text, char32_t point) {
  constexpr std::array kLeads{0x00, 0xC0, 0xE0, 0xF0};
  const int trailing = (point >= 0x80) + (point >= 0x800) + (point >= 0x10000);
  text += static_cast<char>(kLeads.at(trailing) | point >> 6 * trailing);
  for (int i = trailing - 1; i >= 0; --i) text += static_cast<char>(0x80 | (point >> 6 * i & 63));
}

}  // namespace

TextSource::TextSource(std::istream& input) : input_(input) {
  readRaw();
  if (raw_.size() < 2) return;
  if (raw_.starts_with("\xFF\xFE") || (raw_[0] != 0 && raw_[1] == 0))
    encoding_ = Encoding::Utf16Little;
  if (raw_.starts_with("\xFE\xFF") || (raw_[0] == 0 && raw_[1] != 0))
    encoding_ = Encoding::Utf16Big;
}

std::string_view TextSource::ahead() {
  while (text_.size() - position_ < kWindow && !raw_.empty()) decodeSome();
  return std::string_view(text_).substr(position_, kWindow);
}

void TextSource::skip(std::size_t bytes) {
  const std::string_view skipped = std::string_view(text_).substr(position_, bytes);
  if (skipped.empty()) return;
  line_ += static_cast<int>(std::ranges::count(skipped, '\n'));
  atLineStart_ = skipped.back() == '\n';
  position_ += skipped.size();
  offset_ += skipped.size();
}

void TextSource::readRaw() {
  std::array<char, 16 * kWindow> block;
  input_.read(block.data(), block.size());
  raw_.append(block.data(), input_.gcount());
}

void TextSource::decodeSome() {
  text_.erase(0, std::exchange(position_, 0));
  std::string_view raw = raw_;
  // While more may come, hold back enough bytes for a character that is cut in two.
  const std::size_t reserve = input_ ? 4 : 0;
  while (raw.size() > reserve) {
    const char32_t point = encoding_ == Encoding::Bytes ? takeFromBytes(raw) : takeFromUtf16(raw);
    const bool endsCrLf = std::exchange(afterCarriageReturn_, point == '\r') && point == '\n';
    if (!endsCrLf && point != 0xFEFF) appendUtf8(text_, point == '\r' ? '\n' : point);
  }
  raw_ = std::string(raw);
  if (input_) readRaw();
}

char32_t TextSource::takeFromBytes(std::string_view& raw) const {
  const auto first = static_cast<unsigned char>(raw[0]);
  const std::size_t length = utf8Length(raw);
  char32_t point = length <= 1 ? fromWindows1252(first) : first & (0x7F >> length);
  for (std::size_t i = 1; i < length; ++i) point = point << 6 | (raw[i] & 63);
  raw.remove_prefix(std::max<std::size_t>(length, 1));
  return point;
}

char32_t TextSource::takeFromUtf16(std::string_view& raw) const {
  const auto peek = [&]() -> char32_t {
    if (raw.size() < 2) return kReplacement;
    const bool big = encoding_ == Encoding::Utf16Big;
    return static_cast<unsigned char>(raw[big ? 0 : 1]) << 8 |
           static_cast<unsigned char>(raw[big ? 1 : 0]);
  };
  const char32_t unit = peek();
  raw.remove_prefix(std::min<std::size_t>(raw.size(), 2));
  if (unit >> 11 != 0xD800 >> 11) return unit;
  const char32_t low = peek();
  if (unit >= 0xDC00 || low >> 10 != 0xDC00 >> 10) return kReplacement;
  raw.remove_prefix(2);
  return 0x10000 + ((unit & 0x3FF) << 10 | (low & 0x3FF));
}

}  // namespace toothless::pgn
