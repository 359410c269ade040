#include "toothless/engine/levels.hpp"

#include "toothless/core/error.hpp"
#include "toothless/engine/engine.hpp"

namespace toothless::engine {

void checkLevel(int level) {
  if (level < kMinLevel || level > kMaxLevel) {
    refuse("out-of-range"_code, "the level is from {least} to {most}, not {given}", kMinLevel,
           kMaxLevel, level);
  }
}

Level levelOf(Variant variant, int level) {
  static_assert(Tuning{}.levels.size() == kMaxLevel - kMinLevel + 1);
  checkLevel(level);
  return traitsOf(variant).tuning.levels.at(level - kMinLevel);
}

std::string nameOfLevel(int level) {
  return fmt::format("Toothless level {}", level);
}

Limits limitsForLevel(Variant variant, int level) {
  const std::uint64_t nodes = levelOf(variant, level).nodes;
  if (level == kMaxLevel) return {.nodes = nodes};
  // A level finishes its last iteration, and then values every move that it might play. Only a
  // crowded position needs this many for that.
  return {.nodes = std::max<std::uint64_t>(5000, 8 * nodes), .softNodes = nodes * 2 / 5};
}

}  // namespace toothless::engine
