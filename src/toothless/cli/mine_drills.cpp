#include <fmt/format.h>

#include "toothless/cli/command.hpp"
#include "toothless/cli/pgn_file.hpp"
#include "toothless/core/files.hpp"
#include "toothless/game/pgn/replay.hpp"
#include "toothless/lab/mining/drill_miner.hpp"

namespace toothless::cli {
namespace {

std::filesystem::path drillsFile(const std::filesystem::path& folder, lab::DrillKind kind) {
  return folder / fmt::format("{}.jsonl", nameOf(kind));
}

void save(const lab::DrillMiner& miner, const std::filesystem::path& folder) {
  for (const lab::DrillKind kind : lab::kDrillKinds) {
    std::string lines;
    for (const std::string& line : miner.found(kind)) lines += line + '\n';
    replaceFile(drillsFile(folder, kind), lines);
  }
}

}  // namespace

int mineDrillsCommand(const Parse& parse) {
  PgnFile input{"mine-drills"};
  std::string folder;
  lab::DrillPlan plan;
  if (!parse(input.argumentsAnd(
          {{"--folder", &folder,
            "Where the drills are written. Those already there stay if they pass the check again",
            kRequired},
           {"--each", &plan.each, "How many of each kind", {1, 1e6}},
           {"--nodes",
            &plan.nodes,
            "For the searches that find a drill; the check has ten times as many",
            {100, 1e12}}})))
    return 0;
  if (!std::filesystem::is_directory(folder)) refuse("{} is not a folder", folder);
  // Renewing is slow, so a missing file is reported first.
  if (input.path != "-") openForReading(input.path);

  lab::DrillMiner miner(plan);
  for (const lab::DrillKind kind : lab::kDrillKinds) {
    if (!std::filesystem::exists(drillsFile(folder, kind))) continue;
    for (const lab::Drill& drill : lab::parseDrills(readFile(drillsFile(folder, kind))))
      miner.renew(drill);
  }
  save(miner, folder);
  const auto isFull = [&](lab::DrillKind kind) { return miner.isFull(kind); };
  const int status = input.forEachRecord([&](pgn::Record& record) {
    if (miner.mine(pgn::replay(record))) save(miner, folder);
    return !std::ranges::all_of(lab::kDrillKinds, isFull);
  });
  for (const lab::DrillKind kind : lab::kDrillKinds)
    fmt::print("{}: {} of {}\n", nameOf(kind), miner.found(kind).size(), plan.each);
  return status;
}

}  // namespace toothless::cli
