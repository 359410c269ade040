#pragma once

#include <span>
#include <string>
#include <string_view>

#include "toothless/game/variant.hpp"

// Every number in the search that can be tuned: its name, its value where a variant has not been
// tuned, its range, and a step that would just be felt. Values are in centipawns, and reductions in
// 1,024ths of a ply.
#define TOOTHLESS_EACH_MARGIN(X)                                                                 \
  X(aspirationWindow, 22, 5, 200, 6)                                                             \
  /* For each ply of depth, and the discount if the evaluation is rising. */                     \
  X(reverseFutility, 75, 10, 400, 16)                                                            \
  X(reverseFutilityImproving, 55, 0, 400, 20)                                                    \
  X(razoring, 280, 30, 2000, 70)                                                                 \
  /* How far above beta a null move is tried, its reduction, and that for each 100 further. */   \
  X(nullMoveLead, 20, 0, 600, 25)                                                                \
  X(nullMoveReduction, 4400, 1024, 8192, 600)                                                    \
  X(nullMovePerDepth, 280, 0, 700, 60)                                                           \
  X(nullMovePerLead, 512, 0, 2048, 150)                                                          \
  /* Sixteenths of a move: those that are always tried, and for each square of the depth. */     \
  X(lateMoves, 56, 16, 400, 14)                                                                  \
  X(lateMovesPerDepth, 16, 4, 100, 4)                                                            \
  X(futility, 130, 0, 800, 35)                                                                   \
  X(futilityPerDepth, 100, 10, 500, 25)                                                          \
  X(historyPruning, 4500, 500, 30000, 1200)                                                      \
  /* What a move may lose in an exchange, for each ply of depth. */                              \
  X(quietExchange, 55, 5, 300, 15)                                                               \
  X(noisyExchange, 100, 10, 400, 22)                                                             \
  X(quiescenceFutility, 180, 0, 1000, 45)                                                        \
  /* Sixteenths for each ply of depth, and how much further short for a second extension. */     \
  X(singular, 24, 4, 160, 7)                                                                     \
  X(doubleExtension, 30, 0, 400, 14)                                                             \
  /* A position with at most this many moves is searched a ply deeper. */                        \
  X(forcedMoves, 0, 0, 3, 1)                                                                     \
  /* A late move's reduction, and what is added to it or taken off. */                           \
  X(reductionBase, 800, -1024, 3000, 220)                                                        \
  X(reductionGrowth, 450, 100, 1000, 60)                                                         \
  X(reductionIfCutNode, 1200, 0, 3000, 280)                                                      \
  X(reductionUnlessImproving, 700, 0, 2500, 250)                                                 \
  X(reductionIfHintIsNoisy, 700, 0, 2500, 300)                                                   \
  X(reductionAfterCutoffs, 0, 0, 3000, 350)                                                      \
  X(reliefIfPv, 1024, 0, 3000, 300)                                                              \
  X(reliefIfCheck, 900, 0, 3000, 300)                                                            \
  X(reliefIfNoisy, 1200, 0, 4000, 350)                                                           \
  X(reliefPerHistory, 110, 0, 400, 25)                                                           \
  X(rootReduction, 300, 0, 800, 70)                                                              \
  /* A reduced move that beats the best by this much is searched a ply deeper. */                \
  X(deeperSearch, 55, 0, 500, 20)                                                                \
  /* For each ply of depth. */                                                                   \
  X(historyBonus, 240, 30, 800, 50)                                                              \
  X(historyMalus, 240, 30, 800, 50)                                                              \
  X(historyForRefutation, 90, 0, 500, 35)                                                        \
  /* For each centipawn that a quiet move gains at once, counted from a loss of `gainLead`. */   \
  X(historyPerGain, 0, 0, 40, 3)                                                                 \
  X(gainLead, 0, -100, 100, 14)                                                                  \
  /* In Feeble, what is added to a quiet move's history if it checks without loss. */            \
  X(safeCheck, 12000, 0, 50000, 5000)                                                            \
  /* What is added for each 1/100 of the policy's log-odds, from `policyLead` below the best. */ \
  X(policyWeight, 0, 0, 300, 18)                                                                 \
  X(policyLead, 120, -200, 500, 45)                                                              \
  /* In 128ths: how much each correction history counts. */                                      \
  X(pawnCorrection, 50, 0, 200, 14)                                                              \
  X(officerCorrection, 32, 0, 200, 10)                                                           \
  X(sequelCorrection, 32, 0, 200, 12)                                                            \
  /* The rest are for Feint Chess. A capture that gains this much puts its piece on trial. */    \
  X(trialGain, 500, 0, 5000, 120)                                                                \
  /* What any other gamble may lose, for each ply of depth. */                                   \
  X(gambleExchange, 100, 0, 400, 30)                                                             \
  /* In hundredths: how much of a marked piece's worth its owner keeps without capturing. */     \
  X(gambleLift, 100, 0, 400, 30)                                                                 \
  /* About what a capture wins, which a chance node's marked outcome is asked for. */            \
  X(markedLead, 200, 0, 600, 50)                                                                 \
  /* In hundredths: how much the opponent's fear counts, and its errors about the marks. */      \
  X(fear, 100, 0, 200, 25)                                                                       \
  X(disguise, 30, 0, 150, 12)                                                                    \
  /* In hundredths: how much the top level minds being read. */                                  \
  X(cover, 100, 0, 200, 25)                                                                      \
  /* In hundredths: the trust in each way of reading moves, and then in the tells. */            \
  X(valueReading, 88, 0, 200, 15)                                                                \
  X(policyReading, 28, 0, 100, 12)                                                               \
  X(tellsBesideReading, 80, 0, 150, 15)                                                          \
  /* In hundredths: how far an opponent heedless of marks is taken to fear every piece. */       \
  X(heedlessFear, 90, 0, 99, 15)

namespace toothless::engine {

struct Margins {
#define TOOTHLESS_FIELD(name, value, least, most, step) int name = value;
  TOOTHLESS_EACH_MARGIN(TOOTHLESS_FIELD)
#undef TOOTHLESS_FIELD

  /// With the changes in a list such as `razoring=300, fear=80`. Throws an InputError.
  Margins with(std::string_view changes) const;
  /// Such a list, a line for each.
  std::string toText() const;
};

struct MarginInfo {
  std::string_view name;
  int Margins::* field;
  int least;
  int most;
  int step;
};

std::span<const MarginInfo> allMargins();

/// As tuned for the variant, if they have been.
const Margins& usualMargins(Variant variant);

}  // namespace toothless::engine
