#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "toothless/game/variant.hpp"
#include "toothless/rules/rulebook.hpp"

namespace toothless {

/// What a marking of the initial array must hold besides the king.
struct Quota {
  int marks;
  int leastPawns;
};

/// A level is short-sighted: it sees few positions, and leans on what looks natural.
struct Level {
  std::uint64_t nodes;
  /// A move's odds fall by a factor of e for each so many centipawns that it seems to lose.
  int temperature;
  /// The centipawns that a move seems to lose for each factor of e by which it looks less natural.
  int intuition = 0;
  /// The percentage of moves that it makes without looking at the reply.
  int haste = 0;
};

/// In centipawns by piece type, then nothing for an empty square. No exchange is worth a king.
using Worths = std::array<int, 7>;
inline constexpr Worths kChessWorths{100, 320, 330, 500, 950, 5000, 0};

/// The numbers by which the engine and its tools treat a variant. The defaults suit a game with the
/// pieces of chess that nobody has tuned.
struct Tuning {
  /// Whose network evaluates it. With none, the hand-written evaluation does.
  std::optional<Variant> network;
  Worths worths = kChessWorths;
  /// The techniques of the search that lost their matches here, as UCI names them.
  std::string_view unusedTechniques;
  /// The weakest first, fitted to matches between neighbours.
  std::array<Level, 8> levels{{{1, 1100, 220, 70},
                               {18, 480, 300, 45},
                               {110, 160, 160, 22},
                               {300, 90, 120, 10},
                               {720, 46, 65, 2},
                               {2450, 26, 40},
                               {12'000, 12, 18},
                               {250'000, 0}}};
  /// This many centipawns are log-odds of 1 for the mover's score, as fitted to the engine's games.
  int centipawnsPerLogit = 200;
  /// A lead counts for less while there are secrets. Each one on the board adds this much to that
  /// scale, from none at sixteen. Reports are rescaled, so that one curve serves them all.
  int scalePerSecret = 0;
  /// A search underrates a side that has unknown pieces by up to so many centipawns, since it
  /// cannot let that side plan by its own marks. Fitted with the scale, and taken off reports.
  int optimism = 0;
  /// How many moves a clock's time is shared among.
  int movesToPlan = 22;
  /// For each move of a review.
  std::uint64_t reviewNodes = 140'000;
  /// Taken off the benchmark's depth.
  int benchReduction = 0;
  /// A self-play game opens with this many random plies, or up to `extraRandomPlies` more.
  int leastRandomPlies = 4;
  int extraRandomPlies = 5;
  /// In the solver's moves.
  int longestPuzzle = 3;
  /// What each of the solver's moves after the first adds to a puzzle's difficulty.
  double difficultyPerMove = 1.5;
};

/// All that callers may ask of a variant. Each has a file in variants/.
struct Traits {
  VariantInfo info;
  Rulebook rules;
  std::optional<Quota> quota;
  /// By colour: the square that each side must keep the enemy king from.
  std::optional<std::array<Square, 2>> thrones;
  std::optional<int> mostTurnsInARow;
  /// By piece type, in pawns, as players count it.
  std::array<int, 6> material{1, 3, 3, 5, 9, 0};
  /// Completes "Type a move as".
  std::string_view moveExamples = "e2e3 or Nc3";
  /// For a terminal, in lines that fit it.
  std::string_view rulesText;
  Tuning tuning;

  bool isThrone(Square square) const {
    return thrones && (square == thrones->front() || square == thrones->back());
  }
};

const Traits& traitsOf(Variant variant);

/// "feint, feeble, chess or losalamos"
std::string variantChoices();

}  // namespace toothless
