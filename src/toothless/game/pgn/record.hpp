#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "toothless/core/error.hpp"

namespace toothless::pgn {

struct Line;

struct Ply {
  std::string san;
  std::vector<int> nags;
  /// What follows the move.
  std::string comment;
  /// Lines played instead of this move.
  std::vector<Line> variations;
  /// Where it stands in the file.
  int sourceLine = 0;
};

struct Line {
  /// What comes before the first move.
  std::string comment;
  std::vector<Ply> plies;
};

using Tags = std::vector<std::pair<std::string, std::string>>;

/// One game of a PGN file as text, in UTF-8, before any rules are applied.
struct Record {
  Tags tags;
  Line moves;
  /// The word that ends the moves; empty if there is none.
  std::string result;
  int sourceLine = 0;
  /// What was doubtful or wrong, and how reading and replaying the game settled it.
  std::vector<std::string> warnings{};
  /// The same, each with its code and values.
  std::vector<InputError> mended{};

  void warn(const InputError& fault) {
    warnings.emplace_back(fault.what());
    mended.push_back(fault);
  }

  /// Names match in any letter case.
  std::optional<std::string> tag(std::string_view name) const;
  void setTag(std::string_view name, std::string value);
};

/// The record in export form, ending in a blank line: the seven standard tags come first, `SetUp`
/// goes with `FEN`, and comments are wrapped.
std::string toText(const Record& record);

}  // namespace toothless::pgn
