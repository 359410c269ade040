#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "toothless/game/variant.hpp"

namespace toothless::engine {

/// Parts of the search that can be switched, so that matches can say what each is worth.
enum class Technique : std::uint8_t {
  Aspiration,
  ContinuationHistory,
  NullMove,
  ReverseFutility,
  Futility,
  LateMovePruning,
  ExchangePruning,
  CheckExtension,
  SingularExtension,
  // The rest are for Feint Chess.
  /// Without it the engine samples markings and searches each as an open game.
  ChanceNodes,
  /// Without it the engine believes the counting odds.
  Inference,
  /// Without it the engine assumes that its own marks are known.
  Secrecy,
  /// Without it the engine does not care what its moves say of its marks.
  Bluffing,
  /// Without it the top level infers from tells alone, as the others do.
  Reading,
  /// Without it the engine believes that everybody marks as it does.
  Hedging,
};

inline constexpr std::array<std::string_view, 15> kTechniqueNames{"aspiration",
                                                                  "continuation-history",
                                                                  "null-move",
                                                                  "reverse-futility",
                                                                  "futility",
                                                                  "late-move-pruning",
                                                                  "exchange-pruning",
                                                                  "check-extension",
                                                                  "singular-extension",
                                                                  "chance-nodes",
                                                                  "inference",
                                                                  "secrecy",
                                                                  "bluffing",
                                                                  "reading",
                                                                  "hedging"};

/// A set of techniques.
using Techniques = std::uint32_t;

constexpr Techniques only(Technique technique) {
  return 1U << static_cast<int>(technique);
}

/// All but those that the variant's traits leave out.
Techniques usualTechniques(Variant variant);

/// Reads names separated by commas or spaces. Throws an InputError.
Techniques parseTechniques(std::string_view names);

}  // namespace toothless::engine
