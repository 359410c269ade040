#include <fmt/core.h>

#include "toothless/cli/command.hpp"
#include "toothless/core/error.hpp"
#include "toothless/engine/eval/network.hpp"
#include "toothless/lab/training/spsa.hpp"

namespace toothless::cli {

int tuneCommand(const Parse& parse) {
  std::string variant;
  std::string output;
  std::string network;
  int moveTime = 0;
  lab::TuningPlan plan;
  if (!parse({{"--variant", &variant, variantChoices(), kRequired},
              {"--output", &output, "The file of margins", kRequired},
              {"--pairs", &plan.pairs, "Pairs of games in all", {1, 1e9, true}},
              {"--movetime", &moveTime, "Milliseconds a move", {1, 1e9}},
              {"--nodes", &plan.limits.nodes, "Nodes a move", {1, 1e15}},
              {"--margins", &plan.engine.margins, "Changes to start from, as razoring=300,fear=80"},
              {"--network", &network, "A network file"},
              {"--seed", &plan.seed, "For the openings and the steps", {0, 1e18}}}))
    return 0;

  plan.variant = parseVariant(variant);
  plan.output = output;
  if (moveTime > 0) plan.limits.moveTime = engine::Milliseconds(moveTime);
  if (!plan.limits.moveTime && !plan.limits.nodes) refuse("give a limit: --movetime or --nodes");
  if (!network.empty()) {
    plan.engine.network = engine::Network::load(network);
    if (!plan.engine.network->serves(plan.variant))
      refuse("that network is for {}", info(plan.engine.network->variant).id);
  }
  lab::tuneMargins(plan, [&](int pairs) {
    fmt::print("{} of {} pairs\n", pairs, plan.pairs);
    std::fflush(stdout);
  });
  fmt::print("Wrote {}\n", output);
  return 0;
}

}  // namespace toothless::cli
