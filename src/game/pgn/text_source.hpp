#pragma once

#include <istream>
#include <string>
#include <string_view>

namespace toothless::pgn {

/// A stream as UTF-8 with `\n` line ends and no byte-order marks, whether it was saved as UTF-8,
/// UTF-16 or Windows-1252, which covers Latin-1. It holds only a small window of the stream.
class TextSource {
 public:
  /// How far `ahead` is sure to see.
  static constexpr std::size_t kWindow = 4096;

  explicit TextSource(std::istream& input);

  /// The text from here on, as far as the window goes; empty at the end.
  std::string_view ahead();
  /// Moves past that many bytes of `ahead`.
  void skip(std::size_t bytes);

  int line() const { return line_; }
  bool atLineStart() const { return atLineStart_; }
  /// Bytes skipped so far.
  std::size_t offset() const { return offset_; }

 private:
  enum class Encoding { Bytes, Utf16Little, Utf16Big };

  void readRaw();
  void decodeSome();
  char32_t takeFromBytes(std::string_view& raw) const;
  char32_t takeFromUtf16(std::string_view& raw) const;

  std::istream& input_;
  Encoding encoding_ = Encoding::Bytes;
  std::string raw_;
  std::string text_;
  std::size_t position_ = 0;
  std::size_t offset_ = 0;
  int line_ = 1;
  bool atLineStart_ = true;
  bool afterCarriageReturn_ = false;
};

}  // namespace toothless::pgn
