#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "toothless/club/events/contender.hpp"

namespace toothless::club {

/// Searches for a way to play out a Swiss in which nobody meets twice or has two byes. Results play
/// no part, and the search is bounded and repeatable. So the rest of a schedule that it finds now
/// is found again after the next round, unless the field has changed.
class Lookahead {
 public:
  /// In a larger field everyone has more than half of it left to meet, so a pairing always exists.
  static constexpr std::size_t kLargestField = 64;

  explicit Lookahead(std::span<const Contender> field);

  /// No schedule is longer.
  int mostRounds() const;
  /// The first round of some schedule of that many.
  std::optional<std::vector<Pair>> anyRound(int rounds, ColorRule rule) const;
  /// These pairs, with colours swapped where a schedule of that many rounds needs it.
  std::optional<std::vector<Pair>> startingWith(const std::vector<Pair>& pairs, int rounds,
                                                ColorRule rule) const;

 private:
  class Search;

  std::optional<std::vector<Pair>> find(const std::vector<Pair>& first, int rounds, ColorRule rule,
                                        int attempts) const;

  // A player's seat is their place in order of id. In an odd field, one more seat is the bye's.
  std::vector<int> ids_;
  std::vector<ColorRecord> colors_;
  /// For each seat, the set of seats that it has yet to meet.
  std::vector<std::uint64_t> unmet_;
};

}  // namespace toothless::club
