#pragma once

#include "toothless/game/view.hpp"
#include "toothless/rules/feint/position.hpp"
#include "toothless/rules/move_text.hpp"

// The part of the referee's work that only Feint Chess needs.
namespace toothless::secrets {

/// The initial array with only the kings revealed.
bool hasQuota(const feint::Position& start);

/// Throws an InputError if a side's whole marking misses the quota, or if no marking
/// agrees with the start and these further statuses by origin.
void checkQuota(const feint::Position& start, Bitboard marked = 0, Bitboard unmarked = 0);

feint::Position withMarks(feint::Position start, Color color, Bitboard squares);

feint::Position asSeenBy(feint::Position position, Viewer viewer);

/// The position in which to look for a move: the mover's view, with the suffix's word for the
/// mover's unknown pieces.
feint::Position asMoverKnowsIt(const feint::Position& position, const MoveText& text);

/// Settles the statuses of an attempt from its text, and refuses any that is wrong, or needed and
/// missing. Empty if the move is no attempt.
std::optional<Attempt> settleAttempt(feint::Position& position, Move move, const MoveText& text);

inline constexpr double kOddsWithoutQuota = 0.5;

/// The share of the markings that agree with what has been shown, by origin, that hold this piece.
double countingOdds(Color color, Square origin, Bitboard shownMarked, Bitboard shownUnmarked);

/// Adds statuses, odds and markings to a view, from positions that are already the viewer's.
void addStatuses(View& view, const feint::Position& start, const feint::Position& current);

}  // namespace toothless::secrets
