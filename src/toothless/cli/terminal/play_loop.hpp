#pragma once

#include "toothless/cli/terminal/autosave.hpp"
#include "toothless/cli/terminal/console.hpp"
#include "toothless/cli/terminal/local_game.hpp"
#include "toothless/cli/terminal/terminal_computer.hpp"

namespace toothless::cli {

/// A game in the terminal. It is saved after every move.
class PlayLoop {
 public:
  PlayLoop(LocalGame local, Autosave autosave, const ComputerSettings& settings);

  void run();

 private:
  Game& game() { return local_.game; }
  /// The person at the keyboard.
  Color person() const;
  View personsView() const { return local_.game.view(viewerFor(person())); }
  bool sharesSecrets() const;

  void introduce() const;
  void step();
  void collectMarks();
  void handOverTo(Color color);
  void showPosition();
  void runCommand(const std::string& line);
  void play(const std::string& move);
  void listMoves();
  void listHistory();
  void hint();
  void undo();
  void resign();
  void write(std::string_view name, Viewer viewer);
  void load(std::string_view name);
  void rematch();
  void begin(LocalGame local);
  void autosave();
  void saveAndQuit();

  Console console_;
  LocalGame local_;
  Autosave autosave_;
  TerminalComputer opponent_;
  /// Kept apart from the opponent, whose memory holds its own secrets. Its table is small until a
  /// hint is asked for, since making the usual one is much of a game's start.
  engine::Engine adviser_{{.hashMegabytes = 1}};
  /// Who last took the keyboard, when two people share it in Feint Chess.
  std::optional<Color> holder_;
  bool flipped_ = false;
  bool needsShowing_ = true;
  bool isSaved_ = false;
  /// Since it was begun or loaded.
  bool hasChanged_ = false;
};

}  // namespace toothless::cli
