#include <fmt/core.h>

#include "toothless/cli/command.hpp"
#include "toothless/engine/eval/network.hpp"
#include "toothless/game/traits.hpp"
#include "toothless/lab/training/self_play.hpp"

namespace toothless::cli {

int selfPlayCommand(const Parse& parse) {
  std::string variant;
  std::string output;
  std::string network;
  lab::SelfPlayPlan plan{.nodes = 1000};
  if (!parse({{"--variant", &variant, variantChoices(), kRequired},
              {"--output", &output, "The file of games", kRequired},
              {"--games", &plan.games, "How many the file is to hold", {1, 1e9, true}},
              {"--seed",
               &plan.seed,
               "Runs that are to be merged need different seeds",
               {0, 1e18, true}},
              {"--nodes", &plan.nodes, "A move's last iteration starts below this", {1, 1e9}},
              {"--threads", &plan.threads, "Games at a time", {1, 256}},
              {"--hidden", &plan.isHidden, "Feint: each side moves by its own view alone"},
              {"--mixed", &plan.isMixed,
               "With --hidden: players of every kind, to learn reading from"},
              {"--shuffle", &plan.shuffles, "Feeble: start each game from shuffled facings"},
              {"--network", &network, "A network file, or none for the hand-written evaluation"}}))
    return 0;

  plan.variant = parseVariant(variant);
  plan.output = output;
  plan.engine.useNetwork = network != "none";
  if (plan.engine.useNetwork && !network.empty())
    plan.engine.network = engine::Network::load(network);

  std::chrono::steady_clock::time_point nextReport;
  lab::selfPlay(
      plan,
      [&](int games, std::uint64_t positions) {
        const auto now = std::chrono::steady_clock::now();
        if (now < nextReport && games < plan.games) return;
        nextReport = now + std::chrono::seconds(10);
        fmt::print("{} of {} games, {} positions\n", games, plan.games, positions);
        std::fflush(stdout);
      },
      printWarning);
  return 0;
}

}  // namespace toothless::cli
