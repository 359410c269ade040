#include "toothless/game/perft.hpp"

#include <fmt/core.h>

#include "toothless/cli/position_arguments.hpp"

namespace toothless::cli {

int perftCommand(const Parse& parse) {
  PositionArguments position;
  int depth = 0;
  bool divide = false;
  if (!parse(position.allAnd({{"--depth", &depth, "The length, in plies", {0, 64, true}},
                              {"--divide", &divide, "Give the count after each first move"}})))
    return 0;

  const auto nodes =
      perft(position.game().view(Viewer::Referee), depth, [&](Move move, std::uint64_t count) {
        if (divide) fmt::print("{}: {}\n", coordinates(move), count);
      });
  fmt::print("{}Nodes searched: {}\n", divide ? "\n" : "", nodes);
  return 0;
}

}  // namespace toothless::cli
