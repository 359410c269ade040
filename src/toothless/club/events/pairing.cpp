#include "toothless/club/events/pairing.hpp"

#include <algorithm>
#include <map>

#include "toothless/club/events/lookahead.hpp"
#include "toothless/club/events/matching.hpp"

namespace toothless::club {
namespace {

/// How many of the rules the two would break between them, with these colours.
int colorFaults(const Contender& white, const Contender& black) {
  int faults = 0;
  for (const ColorRule rule : {ColorRule::Strict, ColorRule::Balanced})
    faults += !white.colors.allows(White, rule) + !black.colors.allows(Black, rule);
  return faults;
}

/// The rules are kept if they can be, and the stronger claim met. With equal ones, the boards take
/// turns.
Pair withColors(const Contender& higher, const Contender& lower, std::size_t board) {
  int lead = colorFaults(lower, higher) - colorFaults(higher, lower);
  if (lead == 0) lead = higher.colors.claimToWhite() - lower.colors.claimToWhite();
  const bool isWhite = lead != 0 ? lead > 0 : board % 2 == 0;
  return isWhite ? Pair{higher.id, lower.id} : Pair{lower.id, higher.id};
}

std::vector<Pair> pairsOf(std::span<const Contender> players, const std::vector<int>& mates) {
  const int count = static_cast<int>(players.size());
  std::vector<Pair> pairs;
  for (int one = 0; one < count; ++one) {
    if (mates[one] > one && mates[one] < count)
      pairs.push_back(withColors(players[one], players[mates[one]], pairs.size()));
  }
  for (int one = 0; one < count; ++one) {
    if (mates[one] < 0 || mates[one] == count) pairs.push_back({players[one].id});
  }
  return pairs;
}

/// Every pair that may meet, weighed by what `pairSwiss` seeks in this round. The players come in
/// order of score, and the bye is the node after them.
std::vector<Edge> swissEdges(std::span<const Contender> players) {
  constexpr int kMostClaimCost = 3;
  std::map<int, int> groupSizes;
  for (const Contender& player : players) ++groupSizes[player.halfPoints];

  // One unit of each cost outweighs all that the later ones can come to.
  const int count = static_cast<int>(players.size());
  const std::int64_t boards = count / 2 + 1;
  const std::int64_t spread = players.front().halfPoints - players.back().halfPoints;
  const std::int64_t claimUnit = boards * count;
  const std::int64_t gapUnit = claimUnit * (boards * kMostClaimCost + 1);
  const std::int64_t byeUnit = gapUnit * (boards * spread * spread + 1);
  const std::int64_t forfeitUnit = byeUnit * (spread + 1);
  const std::int64_t faultUnit = 2 * forfeitUnit;

  std::vector<Edge> edges;
  for (int high = 0; high < count; ++high) {
    const Contender& one = players[high];
    for (int low = high + 1; low < count; ++low) {
      const Contender& other = players[low];
      if (one.met.contains(other.id)) continue;
      const int faults = std::min(colorFaults(one, other), colorFaults(other, one));
      const std::int64_t gap = one.halfPoints - other.halfPoints;
      const int claim = one.colors.claimToWhite();
      const int otherClaim = other.colors.claimToWhite();
      const int unmetClaim = claim * otherClaim > 0
                                 ? std::min({std::abs(claim), std::abs(otherClaim), kMostClaimCost})
                                 : 0;
      const int offSeeding = std::abs(low - high - (gap == 0 ? groupSizes[one.halfPoints] / 2 : 0));
      edges.push_back(
          {high, low,
           -(faults * faultUnit + gap * gap * gapUnit + unmetClaim * claimUnit + offSeeding)});
    }
    if (count % 2 == 1 && !one.hadBye)
      edges.push_back({high, count,
                       -(one.wonByForfeit * forfeitUnit +
                         (one.halfPoints - players.back().halfPoints) * byeUnit + count - high)});
  }
  return edges;
}

/// The most that a field can still play, and one round that starts it.
struct Prospect {
  int rounds = 0;
  ColorRule rule = ColorRule::Any;
  std::vector<Pair> first;
};

std::optional<Prospect> bestProspect(const Lookahead& lookahead, int roundsLeft) {
  for (int rounds = std::min(roundsLeft, lookahead.mostRounds()); rounds > 0; --rounds) {
    for (const ColorRule rule : {ColorRule::Strict, ColorRule::Balanced, ColorRule::Any}) {
      if (auto first = lookahead.anyRound(rounds, rule))
        return Prospect{rounds, rule, std::move(*first)};
    }
  }
  return std::nullopt;
}

/// The leaders play on the first board, and the bye comes last.
void sortBoards(std::vector<Pair>& pairs, std::span<const Contender> players) {
  std::ranges::sort(pairs, std::less(), [&](const Pair& pair) {
    const auto higher = std::ranges::find_if(players, [&](const Contender& player) {
      return player.id == pair.white || player.id == pair.black;
    });
    return pair.black ? higher : players.end();
  });
}

std::vector<Pair> pairByTable(std::span<const Contender> seeded, int round) {
  const int count = static_cast<int>(seeded.size());
  // The last seat stays put, and is the bye's if the count is odd.
  const int last = count + count % 2 - 1;
  std::vector<Pair> pairs;
  std::vector<Pair> byes;
  for (int one = 0; one < last; ++one) {
    const int turning = (round - 1 - one + last) % last;
    if (turning < one) continue;
    const int other = turning == one ? last : turning;
    const bool isWhite = other == last ? one <= last / 2 : (one + other) % 2 == 1;
    if (other == count) {
      byes.push_back({seeded[one].id});
    } else {
      pairs.push_back({seeded[isWhite ? one : other].id, seeded[isWhite ? other : one].id});
    }
  }
  pairs.insert(pairs.end(), byes.begin(), byes.end());
  return pairs;
}

std::vector<Pair> pairUnmet(std::span<const Contender> seeded) {
  const int count = static_cast<int>(seeded.size());
  const std::int64_t forAGame = std::int64_t{count} * count;
  std::vector<Edge> edges;
  for (int one = 0; one < count; ++one) {
    for (int other = one + 1; other < count; ++other) {
      if (!seeded[one].met.contains(seeded[other].id))
        edges.push_back(
            {one, other,
             2 * forAGame - std::ssize(seeded[one].met) - std::ssize(seeded[other].met)});
    }
  }
  return pairsOf(seeded, heaviestMatching(count, edges));
}

bool hasKeptToTable(std::span<const Contender> seeded, int rounds) {
  std::map<int, const Contender*> byId;
  for (const Contender& player : seeded) byId[player.id] = &player;
  if (rounds >= std::ssize(seeded) - 1 + std::ssize(seeded) % 2) return false;
  for (int round = 1; round <= rounds; ++round) {
    for (const auto& [white, black] : pairByTable(seeded, round)) {
      if (black ? !byId.at(white)->met.contains(*black) : !byId.at(white)->hadBye) return false;
    }
  }
  return true;
}

}  // namespace

std::optional<std::vector<Pair>> pairSwiss(std::span<const Contender> seeded, int roundsLeft) {
  if (seeded.empty()) return std::nullopt;
  std::vector<Contender> players(seeded.begin(), seeded.end());
  std::ranges::stable_sort(players, std::greater(), &Contender::halfPoints);
  const int nodes = static_cast<int>(players.size() + players.size() % 2);
  std::optional<std::vector<Pair>> chosen;
  if (players.size() > Lookahead::kLargestField) {
    forEachPerfectMatching(nodes, swissEdges(players), [&](const std::vector<int>& mates) {
      chosen = pairsOf(players, mates);
      return false;
    });
    return chosen;
  }

  const Lookahead lookahead(players);
  const auto prospect = bestProspect(lookahead, roundsLeft);
  if (!prospect) return std::nullopt;
  int triesLeft = 64;
  forEachPerfectMatching(nodes, swissEdges(players), [&](const std::vector<int>& mates) {
    chosen = lookahead.startingWith(pairsOf(players, mates), prospect->rounds, prospect->rule);
    return !chosen && --triesLeft > 0;
  });
  if (!chosen) chosen = prospect->first;
  sortBoards(*chosen, players);
  return chosen;
}

std::vector<Pair> pairRoundRobin(std::span<const Contender> seeded, int round) {
  return hasKeptToTable(seeded, round - 1) ? pairByTable(seeded, round) : pairUnmet(seeded);
}

}  // namespace toothless::club
