#include <fmt/core.h>

#include "toothless/cli/command.hpp"
#include "toothless/core/files.hpp"
#include "toothless/lab/training/policy_trainer.hpp"

namespace toothless::cli {

int policyCommand(const Parse& parse) {
  std::vector<std::string> files;
  std::string output;
  int epochs = 3;
  if (!parse({{"FILES", &files, "Files from selfplay, of one variant", kRequired},
              {"--output", &output, "The policy file", kRequired},
              {"--epochs", &epochs, "Passes over the games", {1, 1000}}}))
    return 0;

  const auto report = [](const lab::PolicyEpoch& epoch) {
    fmt::print("epoch {}: log-loss {:.4f}, {:.1f}% of moves guessed\n", epoch.epoch, epoch.logLoss,
               100 * epoch.shareGuessed);
    std::fflush(stdout);
  };
  const std::vector<std::filesystem::path> paths(files.begin(), files.end());
  replaceFile(output, lab::trainPolicy(paths, epochs, report, printWarning).toBytes());
  fmt::print("Wrote {}\n", output);
  return 0;
}

}  // namespace toothless::cli
