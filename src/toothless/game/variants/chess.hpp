#pragma once

#include "toothless/game/variants/definition.hpp"
#include "toothless/rules/chess/position.hpp"

namespace toothless {

template <>
struct Definition<Variant::Chess> {
  using Position = chess::Position;

  static constexpr std::string_view kRulesText =
      R"(The rules are FIDE's. The referee draws the game, without a claim, on a third
repetition, after 100 plies without a capture or a pawn move, or when neither
side has the material to mate.
)";

  static constexpr Traits kTraits{
      .info = infoFor<Position>("chess", "Chess", "",
                                "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"),
      .rules = Position::kRules,
      .rulesText = kRulesText,
      .tuning =
          {
              // It is Feint Chess with every piece openly marked.
              .network = Variant::Feint,
              .centipawnsPerLogit = 125,
          },
  };
};

}  // namespace toothless
