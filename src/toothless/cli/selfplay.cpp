#include <fmt/core.h>

#include "toothless/cli/command.hpp"
#include "toothless/engine/eval/network.hpp"
#include "toothless/game/traits.hpp"
#include "toothless/lab/training/self_play.hpp"

namespace toothless::cli {
namespace {

class SelfPlayCommand final : public Command {
 public:
  std::string name() const override { return "selfplay"; }
  std::string summary() const override {
    return "Play games to train a network on; run it again to resume";
  }

  std::vector<Argument> arguments() override {
    return {
        {"--variant", &variant_, variantChoices(), true},
        {"--output", &output_, "The file of games", true},
        {"--games", &plan_.games, "How many the file is to hold", true, {{1, 1e9}}},
        {"--seed",
         &plan_.seed,
         "Runs that are to be merged need different seeds",
         true,
         {{0, 1e18}}},
        {"--nodes", &plan_.nodes, "A move's last iteration starts below this", false, {{1, 1e9}}},
        {"--threads", &plan_.threads, "Games at a time", false, {{1, 256}}},
        {"--hidden", &plan_.isHidden, "Feint: each side moves by its own view alone"},
        {"--mixed", &plan_.isMixed, "With --hidden: players of every kind, to learn reading from"},
        {"--shuffle", &plan_.shuffles, "Feeble: start each game from shuffled facings"},
        {"--network", &network_, "A network file, or none for the hand-written evaluation"}};
  }

  int run() override {
    plan_.variant = parseVariant(variant_);
    plan_.output = output_;
    plan_.engine.useNetwork = network_ != "none";
    if (plan_.engine.useNetwork && !network_.empty())
      plan_.engine.network = engine::Network::load(network_);

    std::chrono::steady_clock::time_point nextReport;
    lab::selfPlay(
        plan_,
        [&](int games, std::uint64_t positions) {
          const auto now = std::chrono::steady_clock::now();
          if (now < nextReport && games < plan_.games) return;
          nextReport = now + std::chrono::seconds(10);
          fmt::print("{} of {} games, {} positions\n", games, plan_.games, positions);
          std::fflush(stdout);
        },
        printWarning);
    return 0;
  }

 private:
  std::string variant_;
  std::string output_;
  std::string network_;
  lab::SelfPlayPlan plan_{.nodes = 1000};
};

}  // namespace

std::unique_ptr<Command> selfPlayCommand() {
  return std::make_unique<SelfPlayCommand>();
}

}  // namespace toothless::cli
