#pragma once

#include <functional>

#include "toothless/game/pgn/record.hpp"

namespace toothless::cli {

/// Gives `take` each game of a PGN file, or of standard input for `-`, until it returns false. A
/// game that cannot be read, or that `take` refuses, is reported on standard error and to
/// `onError`, and the rest go on. Returns the exit status.
int forEachRecord(const std::string& path, const std::function<bool(pgn::Record&)>& take,
                  const std::function<void(const char* cause)>& onError = {});

}  // namespace toothless::cli
