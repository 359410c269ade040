#pragma once

#include <functional>

#include "toothless/cli/command.hpp"
#include "toothless/core/error.hpp"
#include "toothless/game/pgn/record.hpp"

namespace toothless::cli {

/// The arguments that name a PGN file, for the commands that read one.
struct PgnFile {
  std::string command;
  /// `-` for standard input.
  std::string path;
  std::string encoding;

  /// `FILE` and `--encoding`, then the command's own.
  std::vector<Argument> argumentsAnd(std::vector<Argument> others);

  /// Gives `take` each game until it returns false, and reports the game's warnings on standard
  /// error. A game that cannot be read, or that `take` refuses, is reported there and to `onError`,
  /// and the rest go on. Returns the exit status.
  int forEachRecord(const std::function<bool(pgn::Record&)>& take,
                    const std::function<void(const InputError&)>& onError = {}) const;
};

}  // namespace toothless::cli
