#include "toothless/engine/levels.hpp"

#include "toothless/core/error.hpp"

namespace toothless::engine {

Level levelOf(Variant variant, int level) {
  // Fitted to matches between neighbours. Chess and Feint Chess borrow Feeble's.
  constexpr std::array<Level, kMaxLevel> kFeeble{{{1, 300},
                                                  {50, 96},
                                                  {350, 43},
                                                  {1400, 24},
                                                  {4700, 15},
                                                  {15'000, 8},
                                                  {61'000, 4},
                                                  {250'000, 0}}};
  constexpr std::array<Level, kMaxLevel> kLosAlamos{{{1, 380},
                                                     {10, 165},
                                                     {70, 86},
                                                     {320, 45},
                                                     {1050, 27},
                                                     {3600, 17},
                                                     {15'000, 8},
                                                     {250'000, 0}}};
  if (level < kMinLevel || level > kMaxLevel) {
    refuse("the level is from {} to {}, not {}", kMinLevel, kMaxLevel, level);
  }
  Level chosen = (variant == Variant::LosAlamos ? kLosAlamos : kFeeble).at(level - kMinLevel);
  // Feint Chess shares its nodes among several worlds.
  if (info(variant).hasMarks) chosen.nodes *= 4;
  return chosen;
}

std::string nameOfLevel(int level) {
  return fmt::format("Toothless level {}", level);
}

Limits limitsForLevel(Variant variant, int level) {
  return {.nodes = levelOf(variant, level).nodes};
}

}  // namespace toothless::engine
