#include <fmt/format.h>

#include "toothless/cli/command.hpp"
#include "toothless/game/game.hpp"
#include "toothless/study/puzzle.hpp"

namespace toothless::cli {
namespace {

std::string withoutSpoilers(const study::Puzzle& puzzle) {
  const Game game(puzzle.variant, puzzle.fen);
  const std::string goal =
      puzzle.wins ? fmt::format("win in {}", puzzle.solverMoves()) : "gain an advantage";
  return fmt::format("{} {:6} difficulty {}, {} to {}: {}", puzzle.id(), info(puzzle.variant).id,
                     puzzle.difficulty, playerName(game.turn()), goal,
                     game.view(viewerFor(game.turn())).fen);
}

}  // namespace

int puzzlesCommand(const Parse& parse) {
  std::string variant;
  bool json = false;
  if (!parse({{"--variant", &variant, "Only those of feint or feeble"},
              {"--json", &json, "Print each as a line of JSON, with its solution"}}))
    return 0;

  for (const study::Puzzle& puzzle : study::shippedPuzzles()) {
    if (!variant.empty() && puzzle.variant != parseVariant(variant)) continue;
    fmt::print("{}\n", json ? toJsonLine(puzzle) : withoutSpoilers(puzzle));
  }
  return 0;
}

}  // namespace toothless::cli
