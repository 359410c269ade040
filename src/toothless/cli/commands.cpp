#include <fmt/core.h>
#include <sched.h>

#include "toothless/cli/command.hpp"

namespace toothless::cli {

int usableCores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

void printWarning(const std::string& message) {
  fmt::print(stderr, "toothless: warning: {}\n", message);
}

// Each is in the file of its name.
int serveCommand(const Parse& parse);
int backupCommand(const Parse& parse);
int moderateCommand(const Parse& parse);
int botCommand(const Parse& parse);
int playCommand(const Parse& parse);
int uciCommand(const Parse& parse);
int showCommand(const Parse& parse);
int perftCommand(const Parse& parse);
int pgnCommand(const Parse& parse);
int reviewCommand(const Parse& parse);
int puzzlesCommand(const Parse& parse);
int drillsCommand(const Parse& parse);
int matchCommand(const Parse& parse);
int benchCommand(const Parse& parse);
int selfPlayCommand(const Parse& parse);
int trainCommand(const Parse& parse);
int habitsCommand(const Parse& parse);
int policyCommand(const Parse& parse);
int tuneCommand(const Parse& parse);
int mineCommand(const Parse& parse);
int mineDrillsCommand(const Parse& parse);
int surveyCommand(const Parse& parse);
int chaseCommand(const Parse& parse);
int generateCommand(const Parse& parse);

std::vector<Command> allCommands() {
  return {
#ifdef TOOTHLESS_HAS_SERVER
      {"serve", "Serve the browser app and its API", serveCommand},
      {"backup", "Copy the server's games, even while it runs", backupCommand},
      {"moderate",
       "Remove a name, a message or an event from the server, or restore a player's access",
       moderateCommand},
      {"bot", "Put a UCI engine on a server", botCommand},
#endif
      {"play", "Play a game in the terminal", playCommand},
      {"uci", "Run the engine over the UCI protocol", uciCommand},
      {"show", "Show the position after some moves", showCommand},
      {"perft", "Count the lines of play of a given length", perftCommand},
      {"pgn", "Replay the games of a PGN file, and write them out clean", pgnCommand},
      {"review", "Find the mistakes in each game of a PGN file, and write it out annotated",
       reviewCommand},
      {"puzzles", "List the puzzles", puzzlesCommand},
      {"drills", "List the Feint drills", drillsCommand},
      {"match", "Referee a match between two UCI engines", matchCommand},
      {"bench", "Search fixed positions, for a node count and a speed", benchCommand},
      {"selfplay", "Play games to train a network on; run it again to resume", selfPlayCommand},
      {"train", "Train a network on self-play games; run it again to resume", trainCommand},
      {"habits", "Learn Feint markings and tells from the engine's games", habitsCommand},
      {"policy", "Learn from self-play games which moves look natural", policyCommand},
      {"tune", "Tune the search's margins by SPSA; run it again to resume", tuneCommand},
      {"mine", "Find puzzles in the games of a PGN file, and print them as lines of JSON",
       mineCommand},
      {"mine-drills", "Find drills in the Feint games of a PGN file", mineDrillsCommand},
      {"survey", "Measure piece values, first moves and endings over the games of a PGN file",
       surveyCommand},
      {"chase", "Work out which pieces a Feeble king can chase down", chaseCommand},
      {"generate", "Print the man page, or completion for bash", generateCommand},
  };
}

}  // namespace toothless::cli
