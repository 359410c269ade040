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

}  // namespace

int reviewCommand(const Parse& parse) {
  PgnFile file{"review"};
  study::ReviewPlan plan{.threads = usableCores()};
  if (!parse(file.argumentsAnd(
          {{"--nodes", &plan.nodes, "The effort for each move, if not the usual", {1, 1e15}},
           {"--threads", &plan.threads, "The review is the same on any number", {1, 256}}})))
    return 0;

  int number = 0;
  plan.onProgress = [&](int done, int total) { showReviewProgress(number, done, total); };
  return file.forEachRecord(
      [&](pgn::Record& record) {
        const Game game = pgn::replay(record);
        ++number;
        const study::Review review = study::review(game, plan);
        showAccuracy(number, review);
        study::annotate(record, review);
        fmt::print("{}", pgn::toText(record));
        std::fflush(stdout);
        return true;
      },
      [&](const InputError& /*error*/) { ++number; });
}

}  // namespace toothless::cli
