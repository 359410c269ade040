#include "toothless/engine/feint/cover.hpp"

#include <cmath>

#include "toothless/engine/eval/material.hpp"

namespace toothless::engine {
namespace {

constexpr double kShareTakenBack = 0.7;
/// A capture gives its piece away outright, and an unlikely move has no cover.
constexpr double kForSecretCapture = -9;
constexpr double kForLikelyMove = 6;

/// In centipawns. It rises with the difference that a mark makes to the piece's worth.
double mostTakenBack(PieceType type) {
  return 1.7 * std::sqrt(kChessWorths[type] - kUnmarkedWorths[type]);
}

/// What each mark adds to the good moves alike, which gives nothing away.
std::array<double, 16> usualEffects(std::span<const Prospect> prospects) {
  constexpr double kTemperature = 30;
  std::array<double, 16> sums{};
  double total = 0;
  for (const auto& [move, worth, needs] : prospects) {
    if (needs) continue;
    const double weight = std::exp(worth.mean / kTemperature);
    for (Square home = 0; home < 16; ++home) sums[home] += weight * worth.sum.effects[home];
    total += weight;
  }
  for (double& sum : sums) sum /= total;
  return sums;
}

}  // namespace

std::vector<ByMarks> coverFor(std::span<const Prospect> prospects,
                              const UncertainPosition& position, const Observer& observer) {
  if (prospects.empty()) return {};
  const Board& board = position.board();
  const std::array<double, 16> usual = usualEffects(prospects);
  std::vector<ByMarks> covers;
  covers.reserve(prospects.size());
  for (const auto& [move, worth, needs] : prospects) {
    ByMarks& cover = covers.emplace_back(ByMarks{needs ? kForSecretCapture : kForLikelyMove});
    if (needs) continue;
    for (const Square square : Squares(board.pieces(position.side()) & ~position.revealed())) {
      const Square home = observer.homeOf(square);
      const double most = mostTakenBack(board[square].type());
      cover.effects[home] =
          std::clamp(kShareTakenBack * (usual[home] - worth.sum.effects[home]), -most, most);
      cover.base -= cover.effects[home] * position.odds(square) / kCertain;
    }
  }
  return covers;
}

void favourCover(std::span<RootMove> moves, std::span<const Prospect> prospects,
                 const UncertainPosition& position, const Observer& observer, double share) {
  if (prospects.empty()) return;
  Bitboard marking = 0;
  for (const Square square : Squares(position.board().pieces(position.side()) & position.marked()))
    marking |= bit(observer.homeOf(square));
  const std::vector<ByMarks> covers = coverFor(prospects, position, observer);
  for (std::size_t i = 0; i < prospects.size(); ++i) {
    const auto root = std::ranges::find(moves, prospects[i].move, &RootMove::move);
    if (root != moves.end())
      root->bias += static_cast<Value>(std::lround(covers[i].under(marking) * share));
  }
}

}  // namespace toothless::engine
