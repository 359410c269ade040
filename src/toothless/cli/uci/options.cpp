#include "toothless/cli/uci/options.hpp"

#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"
#include "toothless/engine/eval/network.hpp"
#include "toothless/engine/feint/marking_table.hpp"
#include "toothless/engine/search/margins.hpp"
#include "toothless/engine/search/techniques.hpp"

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
    Spin{"Threads", 1, 1, 256, [](engine::Options& o, int value) { o.threads = value; }},
    Spin{"MultiPV", 1, 1, 256, [](engine::Options& o, int value) { o.multiPv = value; }},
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

bool parseCheck(std::string_view name, std::string_view value) {
  const std::string word = lowerCase(value);
  if (word != "true" && word != "false") refuse("{} is true or false, not {}", name, quote(value));
  return word == "true";
}

std::vector<Bitboard> parseMarkings(std::string_view value) {
  std::vector<Bitboard> markings;
  for (const std::string_view word : split(value))
    markings.push_back(engine::parseEitherSidesMarking(word));
  return markings;
}

void setSpin(engine::Options& options, std::string_view name, std::string_view value) {
  for (const Spin& spin : kSpins) {
    if (lowerCase(spin.name) != lowerCase(name)) continue;
    const auto number = parseNumber<int>(value);
    if (!number || *number < spin.least || *number > spin.most) {
      refuse("{} is a number from {} to {}, not {}", spin.name, spin.least, spin.most,
             quote(value));
    }
    spin.apply(options, *number);
    return;
  }
  refuse("there is no option {}", quote(name));
}

}  // namespace

std::vector<std::string> describeUciOptions() {
  std::vector<std::string> lines{"option name UCI_Variant type combo default chess"};
  for (const Variant variant : kVariants) lines[0] += fmt::format(" var {}", info(variant).id);
  for (const Spin& spin : kSpins) {
    lines.push_back(fmt::format("option name {} type spin default {} min {} max {}", spin.name,
                                spin.initial, spin.least, spin.most));
  }
  lines.emplace_back("option name Ponder type check default false");
  lines.emplace_back("option name Use NNUE type check default true");
  lines.emplace_back("option name EvalFile type string default <empty>");
  lines.emplace_back("option name Switch Techniques type string default <empty>");
  lines.emplace_back("option name Margins type string default <empty>");
  lines.emplace_back("option name Opponent Markings type string default <empty>");
  return lines;
}

void setUciOption(UciSettings& settings, std::string_view name, std::string_view value) {
  const std::string wanted = lowerCase(name);
  if (value == "<empty>") value = {};
  if (wanted == "uci_variant") {
    settings.variant = parseVariant(value);
  } else if (wanted == "use nnue") {
    settings.engine.useNetwork = parseCheck(name, value);
  } else if (wanted == "evalfile") {
    settings.engine.network = value.empty() ? nullptr : engine::Network::load(value);
  } else if (wanted == "switch techniques") {
    settings.engine.switched = engine::parseTechniques(value);
  } else if (wanted == "margins") {
    engine::Margins().with(value);
    settings.engine.margins = value;
  } else if (wanted == "opponent markings") {
    settings.engine.opponentMarkings = parseMarkings(value);
  } else if (wanted == "ponder") {
    // It only tells an engine that `go ponder` may come.
    parseCheck(name, value);
  } else {
    setSpin(settings.engine, name, value);
  }
}

}  // namespace toothless::cli
