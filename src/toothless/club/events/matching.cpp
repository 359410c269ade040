#include "toothless/club/events/matching.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include <lemon/matching.h>
#include <lemon/smart_graph.h>

namespace toothless::club {
namespace {

using Graph = lemon::SmartGraph;
using Weights = Graph::EdgeMap<std::int64_t>;

template <class Matching>
std::optional<std::vector<int>> matesBy(int nodes, const std::vector<Edge>& edges) {
  Graph graph;
  for (int node = 0; node < nodes; ++node) graph.addNode();
  Weights weights(graph);
  for (const Edge& edge : edges)
    weights[graph.addEdge(Graph::nodeFromId(edge.one), Graph::nodeFromId(edge.other))] =
        edge.weight;
  Matching matching(graph, weights);
  if constexpr (std::is_void_v<decltype(matching.run())>) {
    matching.run();
  } else if (!matching.run()) {
    return std::nullopt;
  }
  std::vector<int> mates(nodes);
  for (int node = 0; node < nodes; ++node)
    mates[node] = Graph::id(matching.mate(Graph::nodeFromId(node)));
  return mates;
}

}  // namespace

std::vector<int> heaviestMatching(int nodes, const std::vector<Edge>& edges) {
  return matesBy<lemon::MaxWeightedMatching<Graph, Weights>>(nodes, edges).value();
}

// Murty's method: the matchings still to come are split by the first pair in which they differ.
void forEachPerfectMatching(int nodes, std::vector<Edge> edges,
                            const std::function<bool(const std::vector<int>&)>& wantsAnother) {
  struct Part {
    std::vector<Edge> edges;
    std::vector<int> best;
  };
  std::multimap<double, Part, std::greater<>> parts;
  const auto addPart = [&](std::vector<Edge> allowed) {
    auto mates = matesBy<lemon::MaxWeightedPerfectMatching<Graph, Weights>>(nodes, allowed);
    if (!mates) return;
    double weight = 0;
    for (const Edge& edge : allowed)
      weight += (*mates)[edge.one] == edge.other ? static_cast<double>(edge.weight) : 0;
    parts.emplace(weight, Part{std::move(allowed), std::move(*mates)});
  };
  addPart(std::move(edges));
  while (!parts.empty()) {
    Part part = std::move(parts.extract(parts.begin()).mapped());
    if (!wantsAnother(part.best)) return;
    for (int one = 0; one < nodes; ++one) {
      const int other = part.best[one];
      if (other < one) continue;
      const auto endsInPair = [&](const Edge& edge) {
        return (edge.one == one || edge.one == other) + (edge.other == one || edge.other == other);
      };
      const auto without = [&](int ends) {
        std::vector<Edge> kept;
        std::copy_if(part.edges.begin(), part.edges.end(), std::back_inserter(kept),
                     [&](const Edge& edge) { return endsInPair(edge) != ends; });
        return kept;
      };
      addPart(without(2));
      part.edges = without(1);
    }
  }
}

}  // namespace toothless::club
