#include "toothless/game/pgn/text_source.hpp"

#include <array>
#include <utility>

#include "toothless/core/text.hpp"

namespace toothless::pgn {
namespace {

void refuseIfCompressed(std::string_view start) {
  constexpr auto kSignatures = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"\x1F\x8B", "gzip -dc"},
      {"\x28\xB5\x2F\xFD", "zstd -dc"},
      {"\x50\x2A\x4D\x18", "zstd -dc"},
      {"BZh", "bzip2 -dc"},
      {"\xFD\x37\x7A\x58\x5A", "xz -dc"},
      {"PK\x03\x04", "unzip -p"},
      {"7z\xBC\xAF", "7z x -so"},
  });
  for (const auto& [signature, unpacker] : kSignatures) {
    if (start.starts_with(signature)) throw CompressedFile(unpacker);
  }
}

/// The length of the whole lines that start the text. A very long line is cut between characters.
std::size_t wholeLinesIn(std::string_view text) {
  if (const std::size_t end = text.find_last_of("\r\n"); end != std::string_view::npos)
    return end + 1;
  const auto lead =
      std::find_if(text.rbegin(), text.rend(), [](char c) { return (c & 0xC0) != 0x80; });
  return text.rend() - lead > 1 ? text.rend() - lead - 1 : text.size();
}

}  // namespace

TextSource::TextSource(std::istream& input, const std::string& encoding)
    : input_(input), encoding_(encoding) {
  readBlock();
  refuseIfCompressed(raw_);
  if (encoding.empty() && raw_.starts_with("\xFF\xFE")) encoding_ = "UTF-16LE";
  if (encoding.empty() && raw_.starts_with("\xFE\xFF")) encoding_ = "UTF-16BE";
  if (!encoding_.empty()) named_.emplace(encoding_);
}

bool TextSource::passedWindows1252() {
  return std::erase_if(westernLines_, [&](std::size_t start) { return start < offset(); }) > 0;
}

void TextSource::refill() {
  while (!hasEnded_ && text_.size() - position_ < kWindow) {
    text_.erase(0, position_);
    dropped_ += std::exchange(position_, 0);
    hasEnded_ = !input_;
    if (named_) {
      transcode();
    } else {
      unfinished_ += raw_;
      raw_.clear();
    }
    const std::size_t length = hasEnded_ ? unfinished_.size() : wholeLinesIn(unfinished_);
    appendLines(std::string_view(unfinished_).substr(0, length));
    unfinished_.erase(0, length);
    if (!hasEnded_) readBlock();
  }
  if (position_ == text_.size() && std::exchange(endsAtMisfit_, false))
    refuse("wrong-encoding"_code,
           "line {line}: the text is not in {encoding}, so the rest is not read: name its encoding",
           line_, encoding_);
}

void TextSource::readBlock() {
  std::array<char, 16 * kWindow> block;
  input_.read(block.data(), block.size());
  raw_.append(block.data(), input_.gcount());
}

void TextSource::transcode() {
  constexpr std::size_t kLongestCharacter = 8;
  std::string_view raw = raw_;
  unfinished_ += named_->take(raw);
  endsAtMisfit_ = raw.size() > (hasEnded_ ? 0 : kLongestCharacter);
  hasEnded_ |= endsAtMisfit_;
  if (hasEnded_) unfinished_ += named_->flush();
  raw_ = std::string(raw);
}

void TextSource::appendLines(std::string_view lines) {
  if (isUtf8(lines)) return append(lines);
  if (!windows1252_) windows1252_.emplace("WINDOWS-1252");
  while (!lines.empty()) {
    const std::string_view line =
        lines.substr(0, std::min(lines.find_first_of("\r\n"), lines.size() - 1) + 1);
    lines.remove_prefix(line.size());
    if (isUtf8(line)) {
      append(line);
      continue;
    }
    westernLines_.push_back(dropped_ + text_.size());
    std::string_view rest = line;
    const std::string text = windows1252_->take(rest);
    // Five bytes mean nothing in Windows-1252.
    append(text + asUtf8(rest));
  }
}

void TextSource::append(std::string_view text) {
  constexpr std::string_view kByteOrderMark = "\uFEFF";
  for (std::size_t mark = 0; (mark = text.find(kByteOrderMark)) != std::string_view::npos;) {
    append(text.substr(0, mark));
    text.remove_prefix(mark + kByteOrderMark.size());
  }
  while (!text.empty()) {
    if (std::exchange(afterCarriageReturn_, false) && text[0] == '\n') text.remove_prefix(1);
    const std::size_t end = text.find('\r');
    text_ += text.substr(0, end);
    if (end == std::string_view::npos) return;
    text_ += '\n';
    afterCarriageReturn_ = true;
    text.remove_prefix(end + 1);
  }
}

}  // namespace toothless::pgn
