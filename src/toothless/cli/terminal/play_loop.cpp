#include "toothless/cli/terminal/play_loop.hpp"

#include "toothless/cli/terminal/marking_dialog.hpp"
#include "toothless/cli/terminal/status_text.hpp"
#include "toothless/core/error.hpp"
#include "toothless/core/files.hpp"
#include "toothless/core/text.hpp"
#include "toothless/game/traits.hpp"
#include "toothless/opponent/level_descriptions.hpp"
#include "toothless/opponent/marking_memory.hpp"

namespace toothless::cli {
namespace {

std::string commandsText(Variant variant) {
  return fmt::format(R"(Type a move as {}, or one of:
  moves         list your legal moves
  hint          ask the computer for a move
  undo          take back your last move
  board, flip   show the board again, or from the other side
  history       list the moves so far
  rules         explain the game
  save FILE     write the whole game, any secrets included
  export FILE   write the game as you may know it
  load FILE     go on with a saved game
  resign        give up
  rematch       play again with the other side, once the game is over
  quit          leave; the game is kept
)",
                     traitsOf(variant).moveExamples);
}

std::string wrapped(const std::vector<std::string>& items) {
  constexpr std::size_t kWidth = 78;
  std::string text;
  std::size_t lineStart = 0;
  for (const std::string& item : items) {
    if (text.size() - lineStart + item.size() > kWidth) lineStart = (text += '\n').size();
    text += (text.size() == lineStart ? "" : "  ") + item;
  }
  return text;
}

/// A file name as people type it where no shell helps them.
std::filesystem::path typedPath(std::string_view name) {
  if (name.size() >= 2 && name.front() == name.back() && (name[0] == '"' || name[0] == '\'')) {
    name = name.substr(1, name.size() - 2);
  }
  if (name.empty()) refuse("name a file too, such as game.pgn");
  const char* home = std::getenv("HOME");
  if (home != nullptr && name.starts_with("~/"))
    return std::filesystem::path(home) / name.substr(2);
  return name;
}

}  // namespace

PlayLoop::PlayLoop(LocalGame local, Autosave autosave, const ComputerSettings& settings)
    : local_(std::move(local)), autosave_(std::move(autosave)), opponent_(settings) {
  opponent_.sitDown(local_);
}

void PlayLoop::run() {
  introduce();
  try {
    for (;;) step();
  } catch (const Quit&) {
    saveAndQuit();
  }
}

void PlayLoop::introduce() const {
  const std::string players = local_.computer ? fmt::format("You are {}, against level {}",
                                                            playerName(person()), local_.level)
                                              : "Two players";
  Console::say(fmt::format("{}. {}. Type help or rules at any time.",
                           info(local_.game.variant()).title, players));
  if (!local_.computer) return;
  Console::say(fmt::format("Level {}. {}", local_.level, opponent::describeLevel(local_.level)));
  if (const std::size_t known = local_.knownMarkings.size(); known > 0) {
    Console::say(fmt::format("The computer learned your {}, and expects the like.",
                             known == 1 ? "last marking" : fmt::format("last {} markings", known)));
  }
}

Color PlayLoop::person() const {
  return local_.computer ? ~*local_.computer : local_.game.turn();
}

bool PlayLoop::sharesSecrets() const {
  return !local_.computer && info(local_.game.variant()).hasMarks &&
         !local_.game.outcome().isOver();
}

void PlayLoop::step() {
  if (Console::wasInterrupted()) throw Quit();
  const bool over = game().outcome().isOver();
  if (!over) collectMarks();
  if (!over && local_.computer == game().turn()) {
    const auto move =
        opponent_.chooseMove(game().view(viewerFor(game().turn())), game().view(Viewer::Spectator));
    move ? game().play(*move) : game().resign(game().turn());
    needsShowing_ = true;
    return autosave();
  }
  handOverTo(person());
  if (std::exchange(needsShowing_, false)) showPosition();
  const std::string line =
      console_.ask(over ? "game over> " : fmt::format("{}> ", playerName(person())));
  try {
    runCommand(line);
  } catch (const InputError& error) {
    Console::say(fmt::format("No: {}.", error.what()));
  }
}

void PlayLoop::collectMarks() {
  for (const Color color : kColors) {
    if (!game().needsMarks(color)) continue;
    if (local_.computer == color) {
      game().mark(color, opponent_.chooseMarks(game().view(viewerFor(color)), color));
    } else {
      handOverTo(color);
      askForMarks(console_, adviser_, game(), color);
      autosave();
    }
  }
}

void PlayLoop::handOverTo(Color color) {
  if (!sharesSecrets() || holder_ == color) return;
  if (holder_) console_.clear();
  if (game().ply() > 0) {
    const View open = game().view(Viewer::Spectator);
    Console::say(boardText(open, color, console_.style()) + statusText(open));
  }
  console_.ask(fmt::format("Pass the keyboard to {0}. {0}, press Enter when only you can see. ",
                           playerName(color)));
  console_.clear();
  holder_ = color;
  needsShowing_ = true;
}

void PlayLoop::showPosition() {
  const View view = personsView();
  const Color nearest = local_.computer || sharesSecrets() ? person() : White;
  Console::say('\n' + boardText(view, flipped_ ? ~nearest : nearest, console_.style()) +
               statusText(view, local_.computer ? std::optional(person()) : std::nullopt));
  if (!view.outcome.isOver()) return;
  Console::say("You can ask for a rematch, save the game for toothless review, or quit.");
  if (local_.computer && opponent::markingRevealedBy(view, person()))
    Console::say("In a rematch the computer will remember how you marked.");
}

void PlayLoop::runCommand(const std::string& line) {
  if (line.empty()) return;
  const std::string command = lowerCase(split(line)[0]);
  const std::string_view rest = trim(std::string_view(line).substr(command.size()));
  if (command == "quit" || command == "exit") throw Quit();
  if (command == "help" || command == "?") return Console::say(commandsText(game().variant()));
  if (command == "rules") return Console::say(traitsOf(game().variant()).rulesText);
  if (command == "moves") return listMoves();
  if (command == "history") return listHistory();
  if (command == "hint") return hint();
  if (command == "undo") return undo();
  if (command == "resign") return resign();
  if (command == "rematch") return rematch();
  if (command == "save") return write(rest, Viewer::Referee);
  if (command == "export") return write(rest, viewerFor(person()));
  if (command == "load") return load(rest);
  if (command != "board" && command != "flip") return play(line);
  flipped_ ^= command == "flip";
  showPosition();
}

void PlayLoop::play(const std::string& move) {
  game().play(move);
  needsShowing_ = true;
  autosave();
  const PlayedMove& played = game().history().back();
  // The board is not shown until the computer has answered.
  if (local_.computer && !game().outcome().isOver())
    Console::say(trim(fmt::format("{}\n{}", numberedMove(played), captureText(played, person()))));
}

void PlayLoop::listMoves() {
  std::vector<std::string> names;
  for (const Move move : personsView().legal) names.push_back(game().offeredSan(move));
  std::ranges::sort(names);
  Console::say(names.empty() ? "There are none: the game is over." : wrapped(names));
}

void PlayLoop::listHistory() {
  std::vector<std::string> names;
  for (const PlayedMove& played : game().history()) names.push_back(numberedMove(played));
  Console::say(names.empty() ? "No moves yet." : wrapped(names));
}

void PlayLoop::hint() {
  adviser_.configure({});
  const View view = personsView();
  const Move move =
      adviser_.search(view, engine::limitsForLevel(view.variant, engine::kMaxLevel)).move;
  Console::say(fmt::format("Try {}.", game().offeredSan(move)));
}

void PlayLoop::undo() {
  const bool answered = game().ply() > 0 && local_.computer == game().history().back().mover;
  const int plies = answered ? 2 : 1;
  if (plies > game().ply()) refuse("you have made no move to take back");
  if (!game().canTakeBack(plies))
    refuse("marks have been revealed since, and that cannot be undone");
  game().rewind(plies);
  opponent_.reconsider(local_);
  needsShowing_ = true;
  autosave();
}

void PlayLoop::resign() {
  // A script means what it says, and its next line is no answer.
  if (Console::isInteractive() && !game().outcome().isOver() &&
      !console_.confirm(fmt::format("Resign as {}?", playerName(person())))) {
    return Console::say("The game goes on.");
  }
  game().resign(person());
  needsShowing_ = true;
  autosave();
}

void PlayLoop::write(std::string_view name, Viewer viewer) {
  const std::filesystem::path path = typedPath(name);
  if (std::error_code ignored;
      exists(path, ignored) && !console_.confirm(fmt::format("Replace {}?", path.string()))) {
    return Console::say("Nothing was written.");
  }
  replaceFile(path, pgnOf(local_, viewer),
              info(game().variant()).hasMarks ? FileAccess::OwnerOnly : FileAccess::Usual);
  if (viewer != Viewer::Referee) {
    return Console::say(
        fmt::format("Exported {}'s view of the game to {}.", playerName(person()), path.string()));
  }
  Console::say(
      fmt::format("Saved the referee's whole record to {}.{}", path.string(),
                  info(game().variant()).hasMarks
                      ? "\nIt holds both sides' secret marks: do not read it before the end."
                      : ""));
}

void PlayLoop::load(std::string_view name) {
  begin(loadLocalGame(typedPath(name), local_));
}

void PlayLoop::rematch() {
  if (!game().outcome().isOver()) refuse("the game is not over");
  begin(rematchOf(local_));
  introduce();
}

void PlayLoop::begin(LocalGame local) {
  if (isSaved_)
    Console::say(fmt::format("The game that you left is kept in {}.", autosave_.path().string()));
  local_ = std::move(local);
  autosave_ = Autosave::create(game().variant());
  opponent_.sitDown(local_);
  adviser_.newGame();
  isSaved_ = hasChanged_ = false;
  needsShowing_ = true;
}

void PlayLoop::autosave() {
  isSaved_ = false;
  hasChanged_ = true;
  try {
    autosave_.write(pgnOf(local_, Viewer::Referee), game().outcome().isOver());
    isSaved_ = true;
  } catch (const InputError& error) {
    Console::say(fmt::format("Warning: {}. Use save to keep the game.", error.what()));
  }
}

void PlayLoop::saveAndQuit() {
  if (sharesSecrets() && holder_) console_.clear();
  const bool over = game().outcome().isOver();
  if (!hasChanged_ && (over || game().ply() == 0)) return Console::say("\nGoodbye.");
  autosave();
  if (!isSaved_)
    return Console::say("\nThe game could not be saved, so here it is:\n" +
                        pgnOf(local_, Viewer::Referee));
  const std::string path = autosave_.path().string();
  Console::say(fmt::format("\nThe game is saved in {}.\n{}: toothless play {} {}", path,
                           over ? "For a rematch" : "To go on with it", info(game().variant()).id,
                           over ? "--load FILE" : "--resume"));
}

}  // namespace toothless::cli
