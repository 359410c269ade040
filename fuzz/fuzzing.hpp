#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "toothless/game/variant.hpp"

// An InputError is the right answer to bad input. Any other exception, or a broken rule, is a
// finding.
namespace toothless::fuzz {

inline std::string_view textOf(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

/// The first byte chooses: 0 to 3 are Feint, Feeble, chess and Los Alamos.
inline Variant takeVariant(std::string_view& text) {
  if (text.empty()) return Variant::Feint;
  const Variant variant = kVariants.at(static_cast<unsigned char>(text[0]) % kVariants.size());
  text.remove_prefix(1);
  return variant;
}

inline void require(bool holds, const char* rule) {
  if (holds) return;
  std::fprintf(stderr, "broken rule: %s\n", rule);
  std::abort();
}

}  // namespace toothless::fuzz

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);
