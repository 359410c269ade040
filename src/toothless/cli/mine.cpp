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

int recheck(const PgnFile& input, const lab::MiningEffort& effort) {
  std::ifstream file = input.path == "-" ? std::ifstream() : openForReading(input.path);
  lab::Miner miner(effort);
  std::set<std::string> passed;
  int number = 1;
  for (std::string line; std::getline(input.path == "-" ? std::cin : file, line); ++number) {
    if (trim(line).empty()) continue;
    try {
      study::Puzzle puzzle = study::parsePuzzle(line);
      if (passed.contains(puzzle.id()) || !miner.isSound(puzzle)) continue;
      passed.insert(puzzle.id());
      miner.tag(puzzle);
      fmt::print("{}\n", toJsonLine(puzzle));
      std::fflush(stdout);
    } catch (const InputError& error) {
      refuse("{}, line {}: {}", input.path, number, error.what());
    }
  }
  return 0;
}

}  // namespace

int mineCommand(const Parse& parse) {
  bool rechecks = false;
  bool reveals = false;
  PgnFile input{"mine"};
  std::string theme;
  int each = 100;
  lab::MiningEffort effort;
  if (!parse(input.argumentsAnd(
          {{"--recheck", &rechecks,
            "The file holds puzzles: print once, tagged anew, each that passes the check again"},
           {"--each",
            &each,
            "The most puzzles of one goal and length; half as many of one move",
            {1, 1e9}},
           {"--theme", &theme, "Only puzzles with this theme, such as marks-matter"},
           {"--reveal", &reveals, "In Feint Chess, show the secrets that a puzzle depends on"},
           {"--nodes",
            &effort.verifyNodes,
            "For the search that checks each step",
            {1000, 1e15}}})))
    return 0;

  if (rechecks) return recheck(input, effort);
  std::map<std::pair<bool, int>, int> found;
  lab::Miner miner(effort, [&](const study::Puzzle& puzzle) {
    if (!theme.empty() && std::ranges::count(puzzle.themes, theme) == 0) return false;
    const int moves = puzzle.solverMoves();
    return found[{puzzle.wins, moves}] < (moves == 1 ? (each + 1) / 2 : each);
  });
  return input.forEachRecord([&](pgn::Record& record) {
    const Game game = pgn::replay(record);
    const View start = game.viewAt(Viewer::Referee, 0);
    if (start.fen.find('?') != std::string::npos) refuse("its marks are not given");
    if (const auto puzzle =
            miner.mine(game, reveals ? lab::Reveals::AsNeeded : lab::Reveals::AsPlayed)) {
      ++found[{puzzle->wins, puzzle->solverMoves()}];
      fmt::print("{}\n", toJsonLine(*puzzle));
      std::fflush(stdout);
    }
    return true;
  });
}

}  // namespace toothless::cli
