#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace toothless::cli {

inline constexpr int kExitBadInput = 2;

/// An option (`--depth`), a flag (a `bool` target) or a positional argument (`FILE`). These are
/// plain data so that only main.cpp has to compile the argument parser.
struct Argument {
  std::string name;
  std::variant<bool*, int*, double*, std::uint64_t*, std::optional<std::uint64_t>*, std::string*,
               std::vector<std::string>*>
      target;
  std::string help;
  bool required = false;
  /// Inclusive bounds for a number.
  std::optional<std::pair<double, double>> range;
};

/// A subcommand. An InputError from `run` is printed, and the exit status is 2.
class Command {
 public:
  virtual ~Command() = default;
  virtual std::string name() const = 0;
  virtual std::string summary() const = 0;
  virtual std::vector<Argument> arguments() = 0;
  virtual int run() = 0;
};

std::unique_ptr<Command> serveCommand();
std::unique_ptr<Command> backupCommand();
std::unique_ptr<Command> moderateCommand();
std::unique_ptr<Command> botCommand();
std::unique_ptr<Command> playCommand();
std::unique_ptr<Command> pgnCommand();
std::unique_ptr<Command> matchCommand();
std::unique_ptr<Command> showCommand();
std::unique_ptr<Command> perftCommand();
std::unique_ptr<Command> uciCommand();
std::unique_ptr<Command> benchCommand();
std::unique_ptr<Command> selfPlayCommand();
std::unique_ptr<Command> trainCommand();
std::unique_ptr<Command> habitsCommand();
std::unique_ptr<Command> policyCommand();
std::unique_ptr<Command> tuneCommand();
std::unique_ptr<Command> reviewCommand();
std::unique_ptr<Command> puzzlesCommand();
std::unique_ptr<Command> mineCommand();
std::unique_ptr<Command> surveyCommand();
std::unique_ptr<Command> chaseCommand();
std::unique_ptr<Command> generateCommand();

/// Those that this process is allowed to run on.
int usableCores();

/// On standard error, for what does not stop a command.
void printWarning(const std::string& message);

/// In the order in which help lists them.
std::vector<std::unique_ptr<Command>> allCommands();

}  // namespace toothless::cli
