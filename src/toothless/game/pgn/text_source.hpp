#pragma once

#include <algorithm>
#include <deque>
#include <istream>
#include <optional>
#include <string>
#include <string_view>

#include "toothless/core/error.hpp"
#include "toothless/core/transcoder.hpp"

namespace toothless::pgn {

class CompressedFile : public InputError {
 public:
  explicit CompressedFile(std::string_view unpacker)
      : InputError(refusal("compressed-file"_code, "the file is compressed: unpack it first")),
        unpacker_(unpacker) {}

  /// The shell command that writes such a file's contents to standard output.
  std::string_view unpacker() const { return unpacker_; }

 private:
  std::string_view unpacker_;
};

/// A stream as UTF-8 with `\n` line ends and no byte-order marks. It holds only a small window of
/// the stream.
class TextSource {
 public:
  /// How far `ahead` is sure to see.
  static constexpr std::size_t kWindow = 4096;

  /// Takes a name that iconv knows. With none, a byte-order mark means UTF-16, and otherwise each
  /// line is UTF-8 or else Windows-1252. Throws an InputError.
  TextSource(std::istream& input, const std::string& encoding);

  /// The text from here on, as far as the window goes; empty at the end. The text ends early, with
  /// an InputError, at bytes that do not fit UTF-16 or a named encoding.
  std::string_view ahead() {
    if (text_.size() - position_ < kWindow) refill();
    return {text_.data() + position_, std::min(text_.size() - position_, kWindow)};
  }
  /// Moves past that many bytes of `ahead`, at least one, of which only the last may end a line.
  void skip(std::size_t bytes) {
    position_ += bytes;
    atLineStart_ = text_[position_ - 1] == '\n';
    line_ += atLineStart_;
  }

  int line() const { return line_; }
  bool atLineStart() const { return atLineStart_; }
  /// Bytes skipped so far.
  std::size_t offset() const { return dropped_ + position_; }
  /// Whether any line that has been entered since the last call was read as Windows-1252.
  bool passedWindows1252();

 private:
  void refill();
  void readBlock();
  void transcode();
  void appendLines(std::string_view lines);
  void append(std::string_view text);

  std::istream& input_;
  std::string encoding_;
  std::optional<Transcoder> named_;
  std::optional<Transcoder> windows1252_;
  /// What waits for `named_`, and what waits for the end of its line.
  std::string raw_;
  std::string unfinished_;
  std::string text_;
  /// The offsets of the lines in Windows-1252.
  std::deque<std::size_t> westernLines_;
  std::size_t position_ = 0;
  std::size_t dropped_ = 0;
  int line_ = 1;
  bool atLineStart_ = true;
  bool afterCarriageReturn_ = false;
  bool hasEnded_ = false;
  bool endsAtMisfit_ = false;
};

}  // namespace toothless::pgn
