#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace toothless::cli {

inline constexpr int kExitBadInput = 2;

/// What an argument must be.
struct Rule {
  /// Inclusive bounds for a number, unless they are equal.
  double least = 0;
  double most = 0;
  bool isRequired = false;
};
inline constexpr Rule kRequired{.isRequired = true};

/// An option (`--depth`), a flag (a `bool` target) or a positional argument (`FILE`). These are
/// plain data so that only main.cpp has to compile the argument parser.
struct Argument {
  std::string name;
  std::variant<bool*, int*, double*, std::uint64_t*, std::optional<std::uint64_t>*, std::string*,
               std::vector<std::string>*>
      target;
  std::string help;
  Rule rule;
};

/// A command calls this first, to have its arguments filled in. False means that it must return at
/// once: they were wrong, or were only wanted for help.
using Parse = std::function<bool(const std::vector<Argument>&)>;

struct Command {
  std::string name;
  std::string summary;
  /// Gives the exit status. An InputError is printed, and the status is 2.
  int (*run)(const Parse& parse);
};

/// In the order in which help lists them.
std::vector<Command> allCommands();

/// Those that this process is allowed to run on.
int usableCores();

/// On standard error, for what does not stop a command.
void printWarning(const std::string& message);

}  // namespace toothless::cli
