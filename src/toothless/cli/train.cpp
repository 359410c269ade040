#include <fmt/core.h>

#include "toothless/cli/command.hpp"
#include "toothless/lab/training/trainer.hpp"

namespace toothless::cli {

int trainCommand(const Parse& parse) {
  std::vector<std::string> files;
  std::string output;
  std::string start;
  lab::TrainingPlan plan;
  if (!parse(
          {{"FILES", &files, "Files from selfplay, of one variant", kRequired},
           {"--output", &output, "The network file", kRequired},
           {"--epochs", &plan.epochs, "Passes over the positions", {1, 10000}},
           {"--rate", &plan.learningRate, "The highest learning rate", {1e-6, 1}},
           {"--result-weight",
            &plan.targets.resultWeight,
            "How far a target moves from the search's value to the game's result",
            {0, 1}},
           {"--lookahead",
            &plan.targets.lookahead,
            "What each later ply's value counts for in a target, beside the one before",
            {0, 1}},
           {"--units", &plan.units, "Hidden units for each side: 128, 256, 384 or 512"},
           {"--from", &start, "A network to start from, which may be narrower"},
           {"--threads", &plan.threads, "Threads that share each batch", {1, 64}},
           {"--seed", &plan.seed, "For the first weights and the order of positions", {0, 1e18}}}))
    return 0;

  plan.files.assign(files.begin(), files.end());
  plan.output = output;
  plan.start = start;
  lab::train(
      plan,
      [&](const lab::EpochReport& report) {
        fmt::print("epoch {} of {}: {} positions, loss {:.6f}, held-out loss {:.6f}\n",
                   report.epoch, plan.epochs, report.samples, report.trainingLoss,
                   report.heldOutLoss);
        std::fflush(stdout);
      },
      printWarning);
  fmt::print("Wrote {}\n", output);
  return 0;
}

}  // namespace toothless::cli
