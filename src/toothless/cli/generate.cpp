#include <fmt/format.h>

#include "toothless/cli/command.hpp"
#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"
#include "toothless/game/variant.hpp"

namespace toothless::cli {
namespace {

std::string asRoff(std::string_view text) {
  std::string roff;
  for (const char letter : text)
    roff += letter == '-' ? "\\-" : letter == '\\' ? "\\e" : std::string(1, letter);
  return roff;
}

std::string usualValueOf(const Argument& argument) {
  return std::visit(
      []<class Value>(const Value* value) {
        constexpr bool kIsShown = (std::is_arithmetic_v<Value> && !std::is_same_v<Value, bool>) ||
                                  std::is_same_v<Value, std::string>;
        if constexpr (kIsShown) {
          if (*value != Value{}) return fmt::format(" (default {})", *value);
        }
        return std::string();
      },
      argument.target);
}

/// Their targets last only during the visit.
void visitArguments(const Command& command, const std::function<void(const Argument&)>& visit) {
  command.run([&](const std::vector<Argument>& arguments) {
    for (const Argument& argument : arguments) visit(argument);
    return false;
  });
}

void printManPage() {
  fmt::print(R"(.TH TOOTHLESS 1 "" "toothless {}"
.SH NAME
toothless \- play and study Feint Chess and Feeble Los Alamos Chess
.SH SYNOPSIS
.B toothless
.I COMMAND
.RI [ OPTIONS ]
.SH DESCRIPTION
A game server with its browser app, a terminal game and a UCI engine.
In Feint Chess half of each army secretly cannot capture.
In Feeble Los Alamos Chess pieces step the way they face, or spend a move turning.
It also plays chess and Los Alamos Chess.
.SH COMMANDS
)",
             TOOTHLESS_VERSION);
  for (const Command& command : allCommands()) {
    fmt::print(".SS {}\n{}.\n", command.name, asRoff(command.summary));
    visitArguments(command, [&](const Argument& argument) {
      const bool takesValue =
          argument.name.starts_with('-') && !std::holds_alternative<bool*>(argument.target);
      fmt::print(".TP\n\\fB{}\\fR{}\n\\&{}{}\n", asRoff(argument.name),
                 takesValue ? " \\fIVALUE\\fR" : "", asRoff(argument.help),
                 asRoff(argument.rule.isRequired ? " (required)" : usualValueOf(argument)));
    });
  }
  fmt::print(R"(.SH EXIT STATUS
0 on success, 2 for bad input, and 1 for any other failure.
.SH FILES
.TP
.I ~/.local/share/toothless
Games, unless \fBXDG_DATA_HOME\fR or \fB\-\-data\fR says otherwise.
.SH COPYRIGHT
Jens Niemann invented Feint Chess, and allows no commercial use without his authorization.
David Howe invented Feeble Los Alamos Chess, after Ralph Betza.
.SH SEE ALSO
The manual in \fIshare/doc/toothless\fR, under \fI/usr\fR or wherever it was installed.
)");
}

void printBashCompletion() {
  std::vector<std::string> names;
  std::string cases;
  for (const Command& command : allCommands()) {
    names.push_back(command.name);
    cases += fmt::format("      {}) words='--help", command.name);
    visitArguments(command, [&](const Argument& argument) {
      if (argument.name.starts_with('-')) cases += ' ' + argument.name;
    });
    cases += "' ;;\n";
  }
  std::vector<std::string_view> variants;
  variants.reserve(kVariants.size());
  for (const Variant variant : kVariants) variants.push_back(info(variant).id);
  fmt::print(R"(_toothless() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} words=
  if ((COMP_CWORD == 1)); then
    words='{} --help --version'
  elif [[ $word == -* ]]; then
    case ${{COMP_WORDS[1]}} in
{}    esac
  else
    case ${{COMP_WORDS[COMP_CWORD - 1]}} in
      play | --variant) words='{}' ;;
      --as) words='white black spectator referee' ;;
      --color) words='white black random' ;;
      generate) words='man bash' ;;
    esac
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}}
complete -o default -F _toothless toothless
)",
             fmt::join(names, " "), cases, fmt::join(variants, " "));
}

}  // namespace

int generateCommand(const Parse& parse) {
  std::string what;
  if (!parse({{"WHAT", &what, "man or bash", kRequired}})) return 0;

  if (what != "man" && what != "bash") refuse("choose man or bash, not {}", quote(what));
  what == "man" ? printManPage() : printBashCompletion();
  return 0;
}

}  // namespace toothless::cli
