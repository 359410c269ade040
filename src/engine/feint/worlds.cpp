#include "toothless/engine/feint/worlds.hpp"

#include <cmath>

#include "toothless/engine/eval/material.hpp"
#include "toothless/rules/feint/marking.hpp"

namespace toothless::engine {
namespace {

/// Draws from all the ways in which the unknown pieces could be marked, as their present squares.
std::vector<Bitboard> drawMarkings(const feint::Position& seen, const View& view, Random& random) {
  constexpr int kDraws = 512;
  const Color owner = ~seen.side();
  std::vector<Bitboard> agreeing;
  if (view.hasQuota) {
    const Bitboard army = feint::homePawns(owner) | feint::homeOfficers(owner);
    for (const Bitboard marking : feint::allMarkings(owner)) {
      if (!(marking & view.shownUnmarked) && !(view.shownMarked & army & ~marking)) {
        agreeing.push_back(marking);
      }
    }
  }
  std::vector<Bitboard> draws(kDraws);
  for (Bitboard& draw : draws) {
    const Bitboard byOrigin =
        view.hasQuota ? agreeing[random.below(static_cast<int>(agreeing.size()))] : random.next();
    for (const PieceView& piece : view.pieces) {
      if (contains(byOrigin, piece.origin)) draw |= bit(piece.square) & seen.unknown();
    }
  }
  return draws;
}

}  // namespace

std::vector<feint::Position> sampleWorlds(const feint::Position& seen, const View& view, int number,
                                          Random& random) {
  constexpr int kChoices = 24;
  const std::vector<Bitboard> draws = drawMarkings(seen, view, random);
  std::array<double, 64> odds{};
  for (const Bitboard draw : draws) {
    for (const Square square : Squares(draw)) odds[square] += 1.0 / std::ssize(draws);
  }

  // A few worlds drawn independently often agree by chance, so each is picked to even out the rest.
  std::array<double, 64> excess{};
  const auto imbalanceWith = [&](Bitboard marks) {
    double sum = 0;
    for (const Square square : Squares(seen.unknown())) {
      sum += std::pow(excess[square] + contains(marks, square) - odds[square], 2);
    }
    return sum;
  };
  std::vector<feint::Position> worlds;
  while (std::ssize(worlds) < number) {
    const auto choices = std::span(draws).subspan(
        random.below(static_cast<int>(draws.size()) - kChoices), worlds.empty() ? 1 : kChoices);
    const Bitboard marks = std::ranges::min(choices, {}, imbalanceWith);
    for (const Square square : Squares(seen.unknown())) {
      excess[square] += contains(marks, square) - odds[square];
    }
    worlds.push_back(seen);
    worlds.back().settle(seen.unknown(), marks);
  }
  return worlds;
}

Bitboard sampleOwnMarks(const View& view, Color color, Random& random) {
  constexpr double kTemperature = 170;
  const auto start = feint::Position::fromFen(view.startFen);
  const Bitboard open = start.unknown() & start.board().pieces(color);
  if (!view.hasQuota) return open;

  const Bitboard settled = (feint::homePawns(color) | feint::homeOfficers(color)) & ~open;
  Bitboard chosen = 0;
  double total = 0;
  for (const Bitboard marking : feint::allMarkings(color)) {
    if ((marking ^ start.marked()) & settled) continue;
    Value gain = 0;
    for (const Square square : Squares(marking)) {
      const PieceType type = start.board()[square].type();
      gain += kChessWorths[type] - kUnmarkedWorths[type];
    }
    const double weight = std::exp(gain / kTemperature);
    total += weight;
    if (random.unit() * total < weight) chosen = marking;
  }
  return chosen;
}

}  // namespace toothless::engine
