#pragma once

#include <cstdlib>
#include <optional>
#include <set>

#include "toothless/core/types.hpp"

// What pairing knows of an entrant, and what it gives back.
namespace toothless::club {

/// Each is looser than the one before.
enum class ColorRule {
  /// The balance holds, and nobody has one colour three games running.
  Strict,
  /// Nobody has one colour three times more than the other.
  Balanced,
  Any,
};

/// The colours that someone has been paired with. Both figures are above 0 for White.
struct ColorRecord {
  /// Games as White, less games as Black.
  int balance = 0;
  /// How many of the latest games had the same colour.
  int run = 0;

  ColorRecord after(Color color) const {
    const int step = color == White ? 1 : -1;
    return {balance + step, run * step > 0 ? run + step : step};
  }
  bool allows(Color color, ColorRule rule) const {
    constexpr int kMost = 2;
    const int step = color == White ? 1 : -1;
    return rule == ColorRule::Any ||
           (balance * step < kMost && (rule == ColorRule::Balanced || run * step < kMost));
  }
  /// Above 0 if White is due, and the larger the more so.
  int claimToWhite() const { return -2 * balance - (run > 0) + (run < 0); }
};

struct Contender {
  int id = 0;
  int halfPoints = 0;
  ColorRecord colors;
  bool hadBye = false;
  bool wonByForfeit = false;
  std::set<int> met;
};

struct Pair {
  int white = 0;
  /// Empty for a bye. Byes come last.
  std::optional<int> black;

  bool operator==(const Pair&) const = default;
};

}  // namespace toothless::club
