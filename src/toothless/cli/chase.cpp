#include "toothless/lab/mining/chase.hpp"

#include <fmt/core.h>

#include "toothless/cli/command.hpp"

namespace toothless::cli {

int chaseCommand(const Parse& parse) {
  int moves = 8;
  if (!parse({{"--moves", &moves, "How many the king may take", {1, 12}}})) return 0;

  for (const PieceType quarry : {Rook, King, Queen, Knight}) {
    const auto [fleeing, crossing] = lab::chase(quarry, moves);
    fmt::print("{}: caught in {} of {} starts facing away, and {} of {} facing aside\n",
               pieceName(quarry), fleeing.caught, fleeing.starts, crossing.caught, crossing.starts);
    std::fflush(stdout);
  }
  return 0;
}

}  // namespace toothless::cli
