#include "toothless/cli/pgn_file.hpp"

#include <iostream>

#include "toothless/cli/command.hpp"
#include "toothless/core/error.hpp"
#include "toothless/core/files.hpp"
#include "toothless/game/pgn/reader.hpp"

namespace toothless::cli {

int forEachRecord(const std::string& path, const std::function<bool(pgn::Record&)>& take,
                  const std::function<void(const char* cause)>& onError) {
  std::ifstream file = path == "-" ? std::ifstream() : openForReading(path);
  pgn::Reader reader(path == "-" ? std::cin : file);
  int status = 0;
  for (int number = 1;; ++number) {
    try {
      auto record = reader.next();
      if (!record && number == 1) fmt::print(stderr, "toothless: {} holds no games\n", path);
      if (!record || !take(*record)) return status;
    } catch (const InputError& error) {
      status = kExitBadInput;
      if (onError) onError(error.what());
      fmt::print(stderr, "toothless: {}, game {}, {}\n", path, number, error.what());
    }
  }
}

}  // namespace toothless::cli
