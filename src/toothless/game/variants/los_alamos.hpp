#pragma once

#include "toothless/game/variants/definition.hpp"
#include "toothless/rules/chess/position.hpp"

namespace toothless {

template <>
struct Definition<Variant::LosAlamos> {
  using Position = chess::LosAlamosPosition;

  static constexpr std::string_view kRulesText =
      R"(Los Alamos Chess is chess on 6x6 without bishops, castling, the pawn's double
step or en passant. A pawn promotes to a queen, rook or knight.
)";

  static constexpr Traits kTraits{
      .info = infoFor<Position>("losalamos", "Los Alamos Chess", "Los Alamos",
                                "rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1"),
      .rules = Position::kRules,
      .rulesText = kRulesText,
      .tuning =
          {
              .network = Variant::LosAlamos,
              .levels = {{{1, 1400, 380, 80},
                          {10, 460, 350, 45},
                          {70, 140, 180, 14},
                          {300, 58, 85, 3},
                          {700, 37, 45},
                          {2300, 21, 31},
                          {8500, 10, 15},
                          {250'000, 0}}},
              .centipawnsPerLogit = 125,
              .reviewNodes = 400'000,
          },
  };
};

}  // namespace toothless
