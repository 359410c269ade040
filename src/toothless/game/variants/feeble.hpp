#pragma once

#include "toothless/game/variants/definition.hpp"
#include "toothless/rules/feeble/position.hpp"

namespace toothless {

template <>
struct Definition<Variant::Feeble> {
  using Position = feeble::Position;

  static constexpr std::string_view kRulesText =
      R"(Feeble Los Alamos Chess is played on 6x6, and every piece but a pawn has a facing.
A move is a step or a turn. A veer is 45 degrees: clockwise for White,
anticlockwise for Black.
  king     steps to the square it faces                turns 45 degrees
  rook     steps to the square it faces                turns 90 degrees
  queen    steps there, or one veer from there         turns 45 or 90 degrees
  knight   leaps one square ahead, then one veering    turns 45 degrees
  pawn     as in chess, one square at a time           promotes to Q, R or N
- After four turns in a row you must step. No position may come twice.
- There are no draws. You lose if the enemy king reaches your throne (d1 for
  White, d6 for Black), if you have no legal move, or if it is your move after
  200 plies without a capture or a pawn move.
Invented by David Howe, after Ralph Betza's Feeble Chess. Rulings: docs/rules.md.
)";

  static constexpr Traits kTraits{
      .info = infoFor<Position>("feeble", "Feeble Los Alamos Chess", "Feeble Los Alamos",
                                "rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1 - 0,0"),
      .rules = Position::kRules,
      .thrones = std::array{feeble::throne(White), feeble::throne(Black)},
      .mostTurnsInARow = feeble::kMostTurnsInARow,
      // Pieces that go one square at a time, and only the way that they face, are worth far less.
      .material = {1, 2, 0, 2, 3, 0},
      .moveExamples = "b2b3 or Nc3, a turn as b1=ne",
      .rulesText = kRulesText,
      .tuning =
          {
              .network = Variant::Feeble,
              .worths = {100, 170, 0, 160, 270, 5000, 0},
              .unusedTechniques = "futility, exchange-pruning",
              .levels = {{{1, 2000, 300, 85},
                          {30, 380, 220, 45},
                          {80, 122, 95, 13},
                          {180, 42, 46, 2},
                          {550, 28, 31},
                          {1400, 17, 19},
                          {3400, 9, 10},
                          {250'000, 0}}},
              .centipawnsPerLogit = 125,
              .movesToPlan = 36,
              .reviewNodes = 250'000,
              .leastRandomPlies = 6,
              .extraRandomPlies = 13,
              .longestPuzzle = 5,
              .difficultyPerMove = 1,
          },
  };
};

}  // namespace toothless
