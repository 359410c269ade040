#include <fmt/core.h>
#include <sched.h>

#include "toothless/cli/command.hpp"

namespace toothless::cli {

int usableCores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

void printWarning(const std::string& message) {
  fmt::print(stderr, "toothless: warning: {}\n", message);
}

std::vector<std::unique_ptr<Command>> allCommands() {
  std::vector<std::unique_ptr<Command>> commands;
#ifdef TOOTHLESS_HAS_SERVER
  commands.push_back(serveCommand());
  commands.push_back(backupCommand());
  commands.push_back(moderateCommand());
  commands.push_back(botCommand());
#endif
  for (const auto make :
       {playCommand, uciCommand, showCommand, perftCommand, pgnCommand, reviewCommand,
        puzzlesCommand, matchCommand, benchCommand, selfPlayCommand, trainCommand, habitsCommand,
        policyCommand, tuneCommand, mineCommand, surveyCommand, chaseCommand, generateCommand}) {
    commands.push_back(make());
  }
  return commands;
}

}  // namespace toothless::cli
