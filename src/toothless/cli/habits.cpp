#include <cmath>

#include <fmt/core.h>

#include "toothless/cli/command.hpp"
#include "toothless/core/files.hpp"
#include "toothless/lab/training/habit_fit.hpp"
#include "toothless/rules/feint/marking.hpp"

namespace toothless::cli {

int habitsCommand(const Parse& parse) {
  std::vector<std::string> files;
  std::string output;
  if (!parse({{"FILES", &files,
               "Files from selfplay --variant feint --hidden, or .pgn files of matches", kRequired},
              {"--output", &output, "The file of habits", kRequired}}))
    return 0;

  const std::vector<std::filesystem::path> paths(files.begin(), files.end());
  const auto [habits, markings] = lab::fitHabits(
      paths,
      [](int pass, double loss) {
        fmt::print("pass {}: log-loss {:.4f}\n", pass, loss);
        std::fflush(stdout);
      },
      printWarning);
  fmt::print("The best markings against the mixture that was played:\n");
  for (const auto& [gain, marking] : std::span(markings).first(3))
    fmt::print("{} about {:.1f}%\n", feint::markingText(marking), 100 / (1 + std::exp(-gain)));
  replaceFile(output, habits.toText());
  fmt::print("Wrote {}\n", output);
  return 0;
}

}  // namespace toothless::cli
