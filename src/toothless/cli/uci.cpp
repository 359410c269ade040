#include <iostream>

#include "toothless/cli/command.hpp"
#include "toothless/cli/uci/session.hpp"

namespace toothless::cli {

int uciCommand(const Parse& parse) {
  if (!parse({})) return 0;

  // Reading would otherwise flush the output from this thread while a search writes to it.
  std::cin.tie(nullptr);
  UciSession session([](const std::string& line) { std::cout << line << '\n' << std::flush; });
  for (std::string line; std::getline(std::cin, line);) {
    if (!session.handle(line)) return 0;
  }
  session.drain();
  return 0;
}

}  // namespace toothless::cli
