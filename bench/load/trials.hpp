#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace toothless::load {

struct Plan {
  std::string executable;
  /// A new, empty folder.
  std::filesystem::path data;
  int games = 5000;
  /// Moves a second: a run for each.
  std::vector<int> rates{2000};
  double seconds = 30;
  /// Games that are in the database beforehand.
  int stored = 0;
  /// Games in which the computer is kept thinking at its top level, on as many engines as cores. As
  /// many analyses are kept going too.
  int computerGames = 0;
  int kills = 0;
  /// Of a Swiss that is to be paired.
  int entrants = 0;
  /// Moves go over the players' WebSockets, which ask for updates in place of whole snapshots.
  bool usesUpdates = false;
  /// The length of game at whose end a move's cost is compared with that at its start.
  int plies = 0;
  /// On which one client floods.
  int floodConnections = 0;
  /// Only the floods whose names hold this are tried.
  std::string floodName;
  /// Games of one player, to be fetched as PGN.
  int exported = 0;
  /// An older executable, with which to compare that.
  std::string baseline;
};

/// Prints the speed of start-up, of /healthz and of moves.
void measureLoad(const Plan& plan);

/// Prints the server's processor time for a move early in a game, and late in a long one.
void measureLongGames(const Plan& plan);

/// Prints how long each round of a Swiss takes to pair, and how long a move takes meanwhile.
void measurePairings(const Plan& plan);

/// Kills the server at random moments under load. Throws if an acknowledged move or result is lost,
/// or a game, a rating or a standing is not as it was played.
void surviveKills(const Plan& plan);

/// Prints how long other people's moves take while one client floods each route in turn.
void measureFloods(const Plan& plan);

/// Prints how long a player's games take to fetch as PGN.
void measureExport(const Plan& plan);

}  // namespace toothless::load
