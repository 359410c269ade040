#include <fmt/format.h>

#include "toothless/cli/command.hpp"
#include "toothless/lab/mining/drill.hpp"

namespace toothless::cli {
namespace {

std::string withoutSpoilers(const lab::Drill& drill) {
  const Game game = drill.game();
  const View view = game.view(viewerFor(game.turn()));
  return fmt::format("{:14} {} to move, about the {} on {}: {}", drill.id(), playerName(view.turn),
                     pieceName(view.pieceOn(drill.square)->type), squareName(drill.square),
                     view.fen);
}

}  // namespace

int drillsCommand(const Parse& parse) {
  bool json = false;
  if (!parse({{"--json", &json, "Print each as a line of JSON, with its answer"}})) return 0;

  for (const lab::Drill& drill : lab::shippedDrills())
    fmt::print("{}\n", json ? toJsonLine(drill) : withoutSpoilers(drill));
  return 0;
}

}  // namespace toothless::cli
