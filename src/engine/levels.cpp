#include "toothless/engine/levels.hpp"

#include "toothless/core/error.hpp"

namespace toothless::engine {

Level levelOf(Variant variant, int level) {
  constexpr std::array<Level, kMaxLevel> kLevels{
      {{1, 200}, {60, 90}, {250, 50}, {1000, 28}, {4000, 16}, {16000, 8}, {64000, 4}, {400000, 0}}};
  if (level < kMinLevel || level > kMaxLevel) {
    refuse("the level is from {} to {}, not {}", kMinLevel, kMaxLevel, level);
  }
  Level chosen = kLevels.at(level - kMinLevel);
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
