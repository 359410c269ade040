#include "toothless/cli/engine_arguments.hpp"

#include <cmath>
#include <filesystem>

#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"

namespace toothless::cli {
namespace {

lab::Milliseconds parseSeconds(std::string_view text, std::string_view option) {
  const auto seconds = parseNumber<double>(text);
  if (!seconds || !(*seconds >= 0 && *seconds <= 1e6))
    refuse("{} is seconds+increment, such as 1+0.01; {} is no time", option, quote(text));
  return lab::Milliseconds(std::llround(*seconds * 1000));
}

}  // namespace

std::string thisEngine() {
  std::string command = "'";
  for (const char c : std::filesystem::read_symlink("/proc/self/exe").string()) {
    command += c == '\'' ? std::string("'\\''") : std::string(1, c);
  }
  return command + "' uci";
}

lab::MoveLimits parseTimeControl(std::string_view text, std::string_view option) {
  const std::size_t plus = text.find('+');
  lab::MoveLimits limits{.clock = parseSeconds(text.substr(0, plus), option)};
  if (plus != std::string_view::npos)
    limits.increment = parseSeconds(text.substr(plus + 1), option);
  return limits;
}

std::vector<std::pair<std::string, std::string>> parseEngineOptions(
    const std::vector<std::string>& options) {
  std::vector<std::pair<std::string, std::string>> parsed;
  for (const std::string& option : options) {
    const std::size_t equals = option.find('=');
    if (equals == std::string::npos) refuse("an option is NAME=VALUE, not {}", quote(option));
    parsed.emplace_back(option.substr(0, equals), option.substr(equals + 1));
  }
  return parsed;
}

}  // namespace toothless::cli
