#include "toothless/lab/bench.hpp"

#include <fmt/core.h>

#include "toothless/cli/command.hpp"
#include "toothless/engine/eval/kernels.hpp"
#include "toothless/game/traits.hpp"

namespace toothless::cli {

int benchCommand(const Parse& parse) {
  std::string only;
  int depth = 13;
  engine::Options options;
  if (!parse({{"--variant", &only, "Only this variant"},
              {"--depth", &depth, "The depth; Feint Chess goes 4 less", {5, 40}},
              {"--threads", &options.threads, "With more than one, the count varies", {1, 256}},
              {"--hash", &options.hashMegabytes, "The table's size in MB", {1, 65536}}}))
    return 0;

  std::vector<Variant> variants(kVariants.begin(), kVariants.end());
  if (!only.empty()) variants = {parseVariant(only)};
  lab::BenchResult total;
  for (const Variant variant : variants) {
    const auto [nodes, time] =
        lab::bench(variant, depth - traitsOf(variant).tuning.benchReduction, options);
    fmt::print("{:<10} {:>10} nodes {:>10.0f} nodes/second\n", info(variant).id, nodes,
               nodes / time.count());
    total = {total.nodes + nodes, total.time + time};
  }
  fmt::print("Network arithmetic: {}\nNodes searched: {}\nNodes/second: {:.0f}\n",
             engine::availableKernels(*engine::builtInNetwork(kVariants[0])).back().name,
             total.nodes, total.nodes / total.time.count());
  return 0;
}

}  // namespace toothless::cli
