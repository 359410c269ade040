#pragma once

#include <span>
#include <vector>

#include "toothless/club/events/contender.hpp"

// Pairs one round. Contenders are given in order of seeding.
namespace toothless::club {

/// Nobody meets twice or gets two byes; empty if that cannot be. Within that it seeks, in order:
/// - that as many of the rounds left as can be, this one included, can still be paired;
/// - the strictest ColorRule that those rounds can keep;
/// - the bye for someone with no point by forfeit, and then for the lowest score;
/// - the least sum of the squares of the score gaps;
/// - that most players get the colour that is due;
/// - that a score group's top half meets its bottom half.
std::optional<std::vector<Pair>> pairSwiss(std::span<const Contender> seeded, int roundsLeft);

/// A round of Berger's table, counting from 1. If the earlier rounds left the table, as after a
/// late entry, it is as many new games as can be, first for those who have most left to play.
std::vector<Pair> pairRoundRobin(std::span<const Contender> seeded, int round);

}  // namespace toothless::club
