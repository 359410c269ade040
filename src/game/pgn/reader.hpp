#pragma once

#include "toothless/game/pgn/record.hpp"
#include "toothless/game/pgn/text_source.hpp"

namespace toothless::pgn {

// Limits on one game. The longest game that any variant's rules allow has under 15,000 plies.
inline constexpr std::size_t kMostBytes = 4 << 20;
inline constexpr int kMostPlies = 50'000;
inline constexpr int kMostNesting = 100;
inline constexpr std::size_t kMostTags = 500;

/// Reads the games of a PGN file one at a time.
class Reader {
 public:
  explicit Reader(std::istream& input) : source_(input) {}

  /// Empty at the end of the file. For a bad game it throws an InputError that names the line, and
  /// the next call goes on with the game after it.
  std::optional<Record> next();

 private:
  TextSource source_;
  bool foundAny_ = false;
};

}  // namespace toothless::pgn
