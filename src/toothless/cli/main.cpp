#include <algorithm>
#include <cstdio>
#include <exception>

#include <CLI/CLI.hpp>
#include <sys/stat.h>
#include <unistd.h>

#include "toothless/cli/command.hpp"
#include "toothless/core/error.hpp"

namespace toothless::cli {
namespace {

CLI::Validator within(double least, double most) {
  const auto check = [=](const std::string& text) {
    double value = 0;
    const bool fits = CLI::detail::lexical_cast(text, value) && value >= least && value <= most;
    return fits ? "" : fmt::format("{} is not a number from {} to {}", text, least, most);
  };
  return {check, fmt::format("{} to {}", least, most)};
}

void declare(CLI::App& parser, const Argument& argument) {
  const auto add = [&]<class Value>(Value* target) {
    if constexpr (std::is_same_v<Value, bool>) {
      return parser.add_flag(argument.name, *target, argument.help);
    } else {
      CLI::Option* option = parser.add_option(argument.name, *target, argument.help);
      if constexpr (std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string>) {
        if (!argument.rule.isRequired && *target != Value{}) option->capture_default_str();
      }
      return option;
    }
  };
  CLI::Option* option = std::visit(add, argument.target);
  option->required(argument.rule.isRequired);
  if (const Rule& rule = argument.rule; rule.least < rule.most)
    option->check(within(rule.least, rule.most));
}

/// A pipe, a socket or a file, rather than a terminal or /dev/null.
bool isInputRedirected() {
  struct stat input{};
  return fstat(STDIN_FILENO, &input) == 0 && !S_ISCHR(input.st_mode);
}

int dispatch(int argc, char** argv) {
  CLI::App app("Play and study Feint Chess and Feeble Los Alamos Chess.", "toothless");
  app.set_version_flag("--version", "toothless " TOOTHLESS_VERSION);
  app.require_subcommand(0, 1);
  const std::vector<Command> commands = allCommands();
  for (const Command& command : commands) app.add_subcommand(command.name, command.summary);

  // A GUI starts an engine with no arguments.
  const std::string name = argc > 1 ? argv[1] : isInputRedirected() ? "uci" : "";
  int parsing = 0;
  const Parse parse = [&](const std::vector<Argument>& arguments) {
    for (const Argument& argument : arguments) declare(*app.get_subcommand(name), argument);
    try {
      app.parse(argc, argv);
      return true;
    } catch (const CLI::ParseError& error) {
      parsing = app.exit(error) == 0 ? 0 : kExitBadInput;
      return false;
    }
  };
  if (const auto named = std::ranges::find(commands, name, &Command::name);
      named != commands.end()) {
    const int status = named->run(parse);
    return std::max(status, parsing);
  }
  if (parse({})) fmt::print("{}", app.help());
  return parsing;
}

}  // namespace
}  // namespace toothless::cli

int main(int argc, char** argv) {
  try {
    return toothless::cli::dispatch(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "toothless: %s\n", error.what());
    const bool badInput = dynamic_cast<const toothless::InputError*>(&error) != nullptr;
    return badInput ? toothless::cli::kExitBadInput : 1;
  }
}
