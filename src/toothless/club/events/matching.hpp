#pragma once

#include <cstdint>
#include <functional>
#include <vector>

// Edmonds's blossom algorithm, from LEMON. A matching gives every node's mate, or -1.
namespace toothless::club {

struct Edge {
  int one = 0;
  int other = 0;
  std::int64_t weight = 0;
};

std::vector<int> heaviestMatching(int nodes, const std::vector<Edge>& edges);
/// Offers the matchings that leave no node out, heaviest first, for as long as `wantsAnother` says.
void forEachPerfectMatching(int nodes, std::vector<Edge> edges,
                            const std::function<bool(const std::vector<int>&)>& wantsAnother);

}  // namespace toothless::club
