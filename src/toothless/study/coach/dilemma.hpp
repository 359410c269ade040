#pragma once

#include <cmath>

#include "toothless/study/coach/clues.hpp"

// A Feint choice that turns on one secret piece. Everything here uses only what the side to move
// knows, even if the view shows more.
namespace toothless::study {

/// A move, and the mover's winning chances after it. For the mover's own piece, whose status is no
/// mystery to them, the cases are that the opponent takes it for marked, or for unmarked.
struct Prospect {
  PlayedMove move;
  double ifMarked = 0.5;
  double ifUnmarked = 0.5;
  /// What the public should believe of the piece when the choice has been made. Only a move of its
  /// owner's changes that.
  double belief = 0.5;

  double at(double marked) const { return std::lerp(ifUnmarked, ifMarked, marked); }
};

struct Dilemma {
  /// As the mover sees it.
  PieceView piece;
  Color mover = White;
  Suspicion suspicion;
  /// Against an enemy piece: the call, which is best if it is unmarked, and the way to give in,
  /// which is best if it is marked. With one's own: the best threat by it, and the best other move.
  /// Then come the plan's moves. None is listed twice, so there may be only one.
  std::vector<Prospect> choices;
  /// The belief at which the first two are equal. Empty if one is as good in both cases.
  std::optional<double> breakEven;

  /// The less that either of the first two loses to the other in its worse case; 0 with no
  /// break-even odds.
  double stakes() const;
};

struct DilemmaPlan {
  /// For each search. There are about six, and four more for each choice with one's own piece.
  std::uint64_t nodes = 20'000;
  /// Further moves to value, such as the one that was played.
  std::vector<Move> moves;
  std::stop_token stop;
};

/// The engine forgets its searches, so the same question always gets the same answer. Throws an
/// InputError if the square holds no secret piece, or the game is over.
Dilemma dilemmaOver(engine::Engine& engine, const View& view, Square square,
                    const DilemmaPlan& plan = {});

/// The dilemma over the enemy piece on which the choice turns most, if it turns on any.
std::optional<Dilemma> dilemmaIn(engine::Engine& engine, const View& view,
                                 const DilemmaPlan& plan = {});

/// The moves, attempts and checks aside, that give the mover's piece on this square something new
/// to take.
std::vector<Move> threatsBy(const View& view, Square square);

}  // namespace toothless::study
