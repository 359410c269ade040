#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "toothless/gpu/reinforcement.hpp"

int main(int argc, char** argv) try {
  using namespace toothless;
  gpu::ReinforcementPlan plan;
  std::string variant;
  CLI::App app("Improve a network by rounds of self-play and training on a GPU.", "toothless-gpu");
  app.option_defaults()->always_capture_default();
  app.add_option("--variant", variant, "feint, feeble or losalamos")->required();
  app.add_option("--output", plan.output, "A folder for the results")->required();
  app.add_option("--from", plan.start, "A network to start from, if not the built-in one");
  const auto add = [&](const char* name, auto& value, const char* help, double least, double most) {
    app.add_option(name, value, help)->check(CLI::Range(least, most));
  };
  add("--rounds", plan.rounds, "Of self-play, each followed by training", 1, 1e5);
  add("--seconds", plan.secondsPerRound, "Of self-play in each round", 0, 1e5);
  add("--nodes", plan.nodes, "A move's last iteration starts below this", 1, 1e6);
  add("--threads", plan.threads, "Threads that keep the rules", 1, 256);
  add("--games", plan.gamesPerThread, "That each thread has going at once", 1, 1e5);
  add("--result-weight", plan.targets.resultWeight, "As for toothless train", 0, 1);
  add("--lookahead", plan.targets.lookahead, "As for toothless train", 0, 1);
  add("--rate", plan.learningRate, "The highest learning rate", 1e-6, 1);
  add("--batch", plan.batch, "Samples in each step of training", 1, 1e6);
  add("--replays", plan.replays, "Samples to learn from after a round, for each new one", 0, 1e3);
  add("--units", plan.widths, "The widths of the final networks", 256, 512);
  add("--epochs", plan.epochs, "The passes of each final network", 0, 1e3);
  add("--samples", plan.mostSamples, "The most that the GPU holds, at 76 bytes each", 1, 1e10);
  add("--seed", plan.seed, "For the games and the order of samples", 0, 1e18);
  CLI11_PARSE(app, argc, argv);

  plan.variant = parseVariant(variant);
  gpu::reinforce(plan, [](const std::string& line) {
    fmt::print("{}\n", line);
    std::fflush(stdout);
  });
} catch (const std::exception& error) {
  std::fprintf(stderr, "toothless-gpu: %s\n", error.what());
  return 1;
}
