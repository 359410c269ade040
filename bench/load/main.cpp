#include <cstring>

#include <fmt/core.h>
#include <sys/resource.h>
#include <unistd.h>

#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"
#include "trials.hpp"

namespace toothless::load {
namespace {

constexpr const char* kUsage =
    "usage: toothless_load TOOTHLESS [--games N] [--rates N,N...] [--seconds N] [--stored N] "
    "[--computer-games N] [--kills N] [--plies N] [--entrants N] [--protocol snapshots|updates] "
    "[--flood CONNECTIONS] [--only TEXT] [--exported N] [--baseline TOOTHLESS]\n"
    "It starts that executable as a server on loopback, with its data under $TMPDIR.";

int positive(std::string_view text) {
  const auto number = parseNumber<int>(text);
  if (!number || *number < 1) refuse("{} is not a whole number above 0\n{}", quote(text), kUsage);
  return *number;
}

Plan planFrom(std::span<char*> words) {
  if (words.size() % 2 != 0) refuse("{}", kUsage);
  Plan plan{words[1]};
  for (std::size_t i = 2; i < words.size(); i += 2) {
    const std::string_view name = words[i];
    if (name == "--rates") {
      plan.rates.clear();
      for (const std::string_view rate : split(words[i + 1], ","))
        plan.rates.push_back(positive(rate));
    } else if (name == "--protocol") {
      const std::string_view protocol = words[i + 1];
      if (protocol != "snapshots" && protocol != "updates") refuse("{}", kUsage);
      plan.usesUpdates = protocol == "updates";
    } else if (name == "--only") {
      plan.floodName = words[i + 1];
    } else if (name == "--baseline") {
      plan.baseline = words[i + 1];
    } else if (name == "--seconds") {
      plan.seconds = positive(words[i + 1]);
    } else {
      int* count = name == "--games"            ? &plan.games
                   : name == "--stored"         ? &plan.stored
                   : name == "--computer-games" ? &plan.computerGames
                   : name == "--plies"          ? &plan.plies
                   : name == "--entrants"       ? &plan.entrants
                   : name == "--flood"          ? &plan.floodConnections
                   : name == "--exported"       ? &plan.exported
                   : name == "--kills"          ? &plan.kills
                                                : nullptr;
      if (count == nullptr) refuse("there is no option {}\n{}", quote(name), kUsage);
      *count = positive(words[i + 1]);
    }
  }
  return plan;
}

}  // namespace
}  // namespace toothless::load

int main(int argc, char** argv) {
  using namespace toothless::load;
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
  std::string folder;
  int status = 0;
  try {
    Plan plan = planFrom({argv, argv + argc});
    std::string pattern = std::filesystem::temp_directory_path() / "toothless-load-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr)
      toothless::refuse("cannot make {}: {}", pattern, std::strerror(errno));
    plan.data = folder = pattern;
    plan.kills > 0              ? surviveKills(plan)
    : plan.floodConnections > 0 ? measureFloods(plan)
    : plan.exported > 0         ? measureExport(plan)
    : plan.entrants > 0         ? measurePairings(plan)
    : plan.plies > 0            ? measureLongGames(plan)
                                : measureLoad(plan);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "toothless_load: %s\n", error.what());
    status = 1;
  }
  std::error_code ignored;
  if (!folder.empty()) std::filesystem::remove_all(folder, ignored);
  return status;
}
