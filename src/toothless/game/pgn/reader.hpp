#pragma once

#include <istream>
#include <memory>

#include "toothless/game/pgn/record.hpp"

namespace toothless::pgn {

class TextSource;

// Limits on one game. The longest game that can be played here has under 15,000 plies.
inline constexpr std::size_t kMostBytes = 4 << 20;
inline constexpr int kMostPlies = 50'000;
inline constexpr int kMostNesting = 100;
inline constexpr std::size_t kMostTags = 500;

/// The warning on a game that was not saved as UTF-8, when no encoding was named.
inline constexpr std::string_view kNotUtf8Warning =
    "the file is not UTF-8, so it was read as Windows-1252: if names look wrong, give its encoding";

/// Reads the games of a PGN file one at a time.
class Reader {
 public:
  /// The encoding is a name such as windows-1251, or empty for UTF-8, UTF-16 and Windows-1252.
  /// Throws an InputError if the name is unknown, or the file is compressed.
  explicit Reader(std::istream& input, const std::string& encoding = {});
  Reader(Reader&& other) noexcept;
  ~Reader();

  /// Empty at the end of the file. For a bad game it throws an InputError that names the line, and
  /// the next call goes on with the game after it.
  std::optional<Record> next();

 private:
  std::unique_ptr<TextSource> source_;
  bool foundAny_ = false;
};

}  // namespace toothless::pgn
