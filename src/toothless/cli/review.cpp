#include <fmt/core.h>
#include <unistd.h>

#include "toothless/cli/command.hpp"
#include "toothless/cli/pgn_file.hpp"
#include "toothless/game/pgn/replay.hpp"
#include "toothless/study/review/accuracy.hpp"
#include "toothless/study/review/annotation.hpp"

namespace toothless::cli {
namespace {

/// A terminal's line is rewritten, and a log gets one for each quarter.
void showReviewProgress(int game, int done, int total) {
  const bool isTerminal = isatty(STDERR_FILENO) != 0;
  if (!isTerminal && done < total && (done == 0 || done * 4 / total == (done - 1) * 4 / total))
    return;
  fmt::print(stderr, "Game {}: {} of {} plies reviewed{}", game, done, total,
             isTerminal && done < total ? '\r' : '\n');
}

void showAccuracy(int game, const study::Review& review) {
  for (const Color color : kColors) {
    if (const auto accuracy = accuracyOf(review, color))
      fmt::print(stderr, "Game {}: {}'s accuracy is {}%\n", game, playerName(color), *accuracy);
  }
}

class ReviewCommand final : public Command {
 public:
  std::string name() const override { return "review"; }
  std::string summary() const override {
    return "Find the mistakes in each game of a PGN file, and write it out annotated";
  }

  std::vector<Argument> arguments() override {
    return file_.argumentsAnd(
        {{"--nodes",
          &plan_.nodes,
          "The effort for each move, if not the usual",
          false,
          {{1, 1e15}}},
         {"--threads", &plan_.threads, "The review is the same on any number", false, {{1, 256}}}});
  }

  int run() override {
    int number = 0;
    plan_.onProgress = [&](int done, int total) { showReviewProgress(number, done, total); };
    return file_.forEachRecord(
        [&](pgn::Record& record) {
          const Game game = pgn::replay(record);
          ++number;
          const study::Review review = study::review(game, plan_);
          showAccuracy(number, review);
          study::annotate(record, review);
          fmt::print("{}", pgn::toText(record));
          std::fflush(stdout);
          return true;
        },
        [&](const InputError& /*error*/) { ++number; });
  }

 private:
  PgnFile file_{name()};
  study::ReviewPlan plan_{.threads = usableCores()};
};

}  // namespace

std::unique_ptr<Command> reviewCommand() {
  return std::make_unique<ReviewCommand>();
}

}  // namespace toothless::cli
