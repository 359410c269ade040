#include "toothless/lab/bench.hpp"

#include "toothless/game/game.hpp"

namespace toothless::lab {
namespace {

/// Every twelfth position of two games that the engine plays quickly and with some carelessness.
std::vector<View> benchPositions(Variant variant) {
  std::vector<View> views;
  for (const std::uint64_t seed : {1, 2}) {
    engine::Engine player({.hashMegabytes = 1, .level = 5, .seed = seed, .useNetwork = false});
    Game game(variant);
    for (const Color color : kColors) {
      if (game.needsMarks(color))
        game.mark(color, player.chooseMarks(game.view(viewerFor(color)), color));
    }
    while (!game.outcome().isOver() && game.ply() < 96) {
      const View view = game.view(viewerFor(game.turn()));
      if (game.ply() % 12 == 0) views.push_back(view);
      game.play(player.search(view, {}).move);
    }
  }
  return views;
}

}  // namespace

BenchResult bench(Variant variant, int depth, engine::Options options) {
  options.seed = 1;
  engine::Engine engine(options);
  BenchResult result;
  for (const View& view : benchPositions(variant)) {
    engine.reset();
    const auto start = std::chrono::steady_clock::now();
    result.nodes += engine.search(view, {.depth = depth}).report.nodes;
    result.time += std::chrono::steady_clock::now() - start;
  }
  return result;
}

}  // namespace toothless::lab
