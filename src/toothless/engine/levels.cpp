#include "toothless/engine/levels.hpp"

#include "toothless/core/error.hpp"
#include "toothless/engine/engine.hpp"

namespace toothless::engine {

void checkLevel(int level) {
  if (level < kMinLevel || level > kMaxLevel) {
    refuse("the level is from {} to {}, not {}", kMinLevel, kMaxLevel, level);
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
  // A level may pass its own budget to finish depth 1. Only a crowded position needs this many.
  constexpr std::uint64_t kFirstIterationNodes = 5000;
  const std::uint64_t nodes = levelOf(variant, level).nodes;
  if (nodes >= kFirstIterationNodes) return {.nodes = nodes};
  return {.nodes = kFirstIterationNodes, .softNodes = nodes};
}

}  // namespace toothless::engine
