#pragma once

#include "toothless/game/variants/definition.hpp"
#include "toothless/rules/feint/marking.hpp"
#include "toothless/rules/feint/position.hpp"

namespace toothless {

template <>
struct Definition<Variant::Feint> {
  using Position = feint::Position;

  static constexpr std::string_view kRulesText =
      R"(Feint Chess is chess in which about half of each army cannot capture.
- Before play, each side secretly marks 8 pieces, at least 4 of them pawns.
  The king is always marked. Only marked pieces can capture.
- A capture is an attempt, and reveals both pieces for good. A marked attacker
  captures. An unmarked attacker is lost, and its target stays.
- Check ignores marks: an unmarked piece checks, mates and guards against a king.
- An unmarked piece can block a check, but cannot capture the checking piece.
- A promoted pawn keeps its status.
Invented by Jens Niemann, who holds the copyright in its rules and name and
allows no commercial use without his authorization. Rulings: docs/rules.md.
)";

  static constexpr Traits kTraits{
      .info = infoFor<Position>("feint", "Feint Chess", "Feint",
                                "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 "
                                "????M???????????????????????M???"),
      .rules = Position::kRules,
      .quota = Quota{feint::kMarksPerSide, feint::kLeastMarkedPawns},
      .rulesText = kRulesText,
      .tuning =
          {
              .network = Variant::Feint,
              // Even the top level has a temperature, so that an opponent cannot learn to read its
              // choice among near-equal moves.
              .levels = {{{1, 1100, 220, 70},
                          {18, 440, 280, 43},
                          {110, 162, 160, 22},
                          {270, 80, 105, 7},
                          {760, 45, 70, 2},
                          {2600, 27, 42},
                          {13'000, 12, 18},
                          {250'000, 3}}},
              .centipawnsPerLogit = 148,
              .scalePerSecret = 3,
              .optimism = 82,
              .benchReduction = 4,
          },
  };
};

}  // namespace toothless
