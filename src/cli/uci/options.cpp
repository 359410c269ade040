#include "toothless/cli/uci/options.hpp"

#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"

namespace toothless::cli {
namespace {

struct Spin {
  std::string_view name;
  int initial;
  int least;
  int most;
  void (*apply)(engine::Options& options, int value);
};

constexpr std::array kSpins{
    Spin{"Hash", 16, 1, 65536, [](engine::Options& o, int value) { o.hashMegabytes = value; }},
    Spin{"Move Overhead", 30, 0, 5000,
         [](engine::Options& o, int value) { o.moveOverhead = engine::Milliseconds(value); }},
    Spin{"Skill Level", engine::kMaxLevel, engine::kMinLevel, engine::kMaxLevel,
         [](engine::Options& o, int value) { o.level = value; }},
    Spin{"Seed", -1, -1, 2147483647,
         [](engine::Options& o, int value) {
           o.seed = value < 0 ? std::nullopt : std::optional<std::uint64_t>(value);
         }},
};

}  // namespace

std::vector<std::string> describeUciOptions() {
  std::vector<std::string> lines{"option name UCI_Variant type combo default chess"};
  for (const Variant variant : kVariants) lines[0] += fmt::format(" var {}", info(variant).id);
  for (const Spin& spin : kSpins) {
    lines.push_back(fmt::format("option name {} type spin default {} min {} max {}", spin.name,
                                spin.initial, spin.least, spin.most));
  }
  lines.emplace_back("option name Ponder type check default false");
  return lines;
}

void setUciOption(UciSettings& settings, std::string_view name, std::string_view value) {
  const std::string wanted = lowerCase(name);
  if (wanted == "uci_variant") {
    settings.variant = parseVariant(value);
    return;
  }
  // It only tells an engine that `go ponder` may come.
  if (wanted == "ponder") return;
  for (const Spin& spin : kSpins) {
    if (lowerCase(spin.name) != wanted) continue;
    const auto number = parseNumber<int>(value);
    if (!number || *number < spin.least || *number > spin.most) {
      refuse("{} is a number from {} to {}, not {}", spin.name, spin.least, spin.most,
             quote(value));
    }
    spin.apply(settings.engine, *number);
    return;
  }
  refuse("there is no option {}", quote(name));
}

}  // namespace toothless::cli
