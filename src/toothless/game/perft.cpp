#include "toothless/game/perft.hpp"

#include "toothless/core/error.hpp"
#include "toothless/game/registry.hpp"
#include "toothless/game/timeline.hpp"
#include "toothless/rules/perft.hpp"

namespace toothless {

// Named here so that the tests can run this very code with each instruction set.
#define TOOTHLESS_INSTANTIATE(Name) template class Perft<PositionOf<Variant::Name>>;
TOOTHLESS_EACH_VARIANT(TOOTHLESS_INSTANTIATE)
#undef TOOTHLESS_INSTANTIATE

std::uint64_t perft(const View& view, int depth, const PerftCallback& onFirstMove) {
  return perftUntil({}, view, depth, onFirstMove).value();
}

std::optional<std::uint64_t> perftUntil(const std::stop_token& stop, const View& view, int depth,
                                        const PerftCallback& onFirstMove) {
  for (const PieceView& piece : view.pieces) {
    if (piece.odds) {
      refuse("status-unknown"_code,
             "perft needs every status, and that of the {piece} on {square} is unknown",
             pieceName(piece.type), squareName(piece.square));
    }
  }
  return withPositionType(view.variant, [&]<class Position>() -> std::optional<std::uint64_t> {
    if (depth < 0 || depth > Perft<Position>::kMostDepth) {
      refuse("out-of-range"_code, "the depth must be from 0 to {most}",
             Perft<Position>::kMostDepth);
    }
    if (depth == 0) return 1;
    const auto [position, past] = timelineOf<Position>(view);
    if (position.isLost()) return 0;
    Perft<Position> counter(past, stop);
    std::uint64_t total = 0;
    for (const Move move : legalMoves(position, past)) {
      const std::uint64_t nodes = counter.countAfter(position, move, depth);
      if (stop.stop_requested()) return std::nullopt;
      if (onFirstMove) onFirstMove(move, nodes);
      total += nodes;
    }
    return total;
  });
}

}  // namespace toothless
