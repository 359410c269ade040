#include <cmath>

#include <fmt/core.h>

#include "toothless/cli/command.hpp"
#include "toothless/core/files.hpp"
#include "toothless/lab/training/habit_fit.hpp"
#include "toothless/rules/feint/marking.hpp"

namespace toothless::cli {
namespace {

class HabitsCommand final : public Command {
 public:
  std::string name() const override { return "habits"; }
  std::string summary() const override {
    return "Learn Feint markings and tells from the engine's games";
  }

  std::vector<Argument> arguments() override {
    return {{"FILES", &files_,
             "Files from selfplay --variant feint --hidden, or .pgn files of matches", true},
            {"--output", &output_, "The file of habits", true}};
  }

  int run() override {
    const std::vector<std::filesystem::path> files(files_.begin(), files_.end());
    const auto [habits, markings] = lab::fitHabits(
        files,
        [](int pass, double loss) {
          fmt::print("pass {}: log-loss {:.4f}\n", pass, loss);
          std::fflush(stdout);
        },
        printWarning);
    fmt::print("The best markings against the mixture that was played:\n");
    for (const auto& [gain, marking] : std::span(markings).first(3))
      fmt::print("{} about {:.1f}%\n", feint::markingText(marking), 100 / (1 + std::exp(-gain)));
    replaceFile(output_, habits.toText());
    fmt::print("Wrote {}\n", output_);
    return 0;
  }

 private:
  std::vector<std::string> files_;
  std::string output_;
};

}  // namespace

std::unique_ptr<Command> habitsCommand() {
  return std::make_unique<HabitsCommand>();
}

}  // namespace toothless::cli
