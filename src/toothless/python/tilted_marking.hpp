#pragma once

#include <map>

#include "toothless/core/bitboard.hpp"
#include "toothless/core/random.hpp"

namespace toothless::python {

/// How often each piece should be marked, by its first square.
using Wishes = std::map<Square, double>;

/// One side's pieces but the king, by their first squares, with the statuses that are known.
struct Army {
  Color color = White;
  Bitboard pieces = 0;
  Bitboard marked = 0;
  Bitboard unmarked = 0;
  bool hasQuota = false;
};

/// Draws from the most even distribution over markings that grants the wishes. Where the quota
/// cannot grant them all, they give way together. Throws an InputError if it rules out those that
/// are 0 or 1.
Bitboard drawTiltedMarking(Army army, const Wishes& wishes, Random& random);

}  // namespace toothless::python
