#include <iostream>
#include <map>
#include <set>

#include "toothless/cli/command.hpp"
#include "toothless/cli/pgn_file.hpp"
#include "toothless/core/error.hpp"
#include "toothless/core/files.hpp"
#include "toothless/core/text.hpp"
#include "toothless/game/pgn/replay.hpp"
#include "toothless/lab/mining/miner.hpp"

namespace toothless::cli {
namespace {

class MineCommand final : public Command {
 public:
  std::string name() const override { return "mine"; }
  std::string summary() const override {
    return "Find puzzles in the games of a PGN file, and print them as lines of JSON";
  }

  std::vector<Argument> arguments() override {
    return input_.argumentsAnd(
        {{"--recheck", &rechecks_,
          "The file holds puzzles: print once, tagged anew, each that passes the check again"},
         {"--each",
          &each_,
          "The most puzzles of one goal and length; half as many of one move",
          false,
          {{1, 1e9}}},
         {"--theme", &theme_, "Only puzzles with this theme, such as marks-matter"},
         {"--reveal", &reveals_, "In Feint Chess, show the secrets that a puzzle depends on"},
         {"--nodes",
          &effort_.verifyNodes,
          "For the search that checks each step",
          false,
          {{1000, 1e15}}}});
  }

  int run() override {
    if (rechecks_) return recheck();
    std::map<std::pair<bool, int>, int> found;
    lab::Miner miner(effort_, [&](const study::Puzzle& puzzle) {
      if (!theme_.empty() && std::ranges::count(puzzle.themes, theme_) == 0) return false;
      const int moves = puzzle.solverMoves();
      return found[{puzzle.wins, moves}] < (moves == 1 ? (each_ + 1) / 2 : each_);
    });
    return input_.forEachRecord([&](pgn::Record& record) {
      const Game game = pgn::replay(record);
      const View start = game.viewAt(Viewer::Referee, 0);
      if (start.fen.find('?') != std::string::npos) refuse("its marks are not given");
      if (const auto puzzle =
              miner.mine(game, reveals_ ? lab::Reveals::AsNeeded : lab::Reveals::AsPlayed)) {
        ++found[{puzzle->wins, puzzle->solverMoves()}];
        fmt::print("{}\n", toJsonLine(*puzzle));
        std::fflush(stdout);
      }
      return true;
    });
  }

 private:
  int recheck() const {
    std::ifstream file = input_.path == "-" ? std::ifstream() : openForReading(input_.path);
    lab::Miner miner(effort_);
    std::set<std::string> passed;
    int number = 1;
    for (std::string line; std::getline(input_.path == "-" ? std::cin : file, line); ++number) {
      if (trim(line).empty()) continue;
      try {
        study::Puzzle puzzle = study::parsePuzzle(line);
        if (passed.contains(puzzle.id()) || !miner.isSound(puzzle)) continue;
        passed.insert(puzzle.id());
        miner.tag(puzzle);
        fmt::print("{}\n", toJsonLine(puzzle));
        std::fflush(stdout);
      } catch (const InputError& error) {
        refuse("{}, line {}: {}", input_.path, number, error.what());
      }
    }
    return 0;
  }

  bool rechecks_ = false;
  bool reveals_ = false;
  PgnFile input_{name()};
  std::string theme_;
  int each_ = 100;
  lab::MiningEffort effort_;
};

}  // namespace

std::unique_ptr<Command> mineCommand() {
  return std::make_unique<MineCommand>();
}

}  // namespace toothless::cli
