#pragma once

#include <numeric>

#include "toothless/game/view.hpp"
#include "toothless/rules/chess/position.hpp"

namespace toothless {

/// Follows each piece from its first square, and what attempts have shown of it.
struct Identities {
  std::array<std::uint8_t, 64> origins{};
  Bitboard shownMarked = 0;
  Bitboard shownUnmarked = 0;

  Identities() { std::iota(origins.begin(), origins.end(), 0); }

  void follow(Move move, const std::optional<Attempt>& attempt) {
    if (attempt) {
      (attempt->attackerMarked ? shownMarked : shownUnmarked) |= bit(origins[move.from()]);
      if (!attempt->awaitsTarget)
        (attempt->targetMarked ? shownMarked : shownUnmarked) |= bit(origins[attempt->target]);
      if (!attempt->attackerMarked) return;
    }
    origins[move.to()] = origins[move.from()];
    if (move.isCastling()) follow(chess::castlingRookMove(move.to()), std::nullopt);
  }
};

}  // namespace toothless
