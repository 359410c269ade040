#pragma once

#include <concepts>
#include <span>
#include <string>

#include "toothless/rules/board.hpp"
#include "toothless/rules/instruction_set.hpp"
#include "toothless/rules/move_sinks.hpp"
#include "toothless/rules/objections.hpp"
#include "toothless/rules/outcome.hpp"

namespace toothless {

/// What the rules on repetition need of each earlier position, oldest first, without the current.
template <class Position>
using Past = std::span<const typename Position::Trace>;

/// A small value that is copied to make a move. The referee and the search are written over this.
template <class P>
concept GamePosition =
    requires(P position, const P fixed, Move move, MoveList moves, Past<P> past) {
      { P::kRules } -> std::convertible_to<Rulebook>;
      { P::kNoProgressLimit } -> std::convertible_to<int>;
      { P::kHasMarks } -> std::convertible_to<bool>;
      { P::kHasFacings } -> std::convertible_to<bool>;
      { P::kHasDraws } -> std::convertible_to<bool>;
      { P::fromFen("") } -> std::same_as<P>;
      { fixed.fen() } -> std::same_as<std::string>;
      { fixed.board() } -> std::same_as<const Board&>;
      { fixed.side() } -> std::same_as<Color>;
      { fixed.quietPlies() } -> std::same_as<int>;
      { fixed.moveNumber() } -> std::same_as<int>;
      { fixed.inCheck() } -> std::same_as<bool>;
      { fixed.attacksFrom(Square{}) } -> std::same_as<Bitboard>;
      { fixed.trace() } -> std::same_as<typename P::Trace>;
      // A hash of all that a search's result depends on, the past aside.
      { fixed.searchKey() } -> std::same_as<Key>;
      // The legal moves, if the game is not over for another reason.
      { fixed.template generate<MoveKinds::All>(moves, past) };
      { fixed.countMoves(past) } -> std::same_as<int>;
      { fixed.template countMoves<InstructionSet::Portable>(past) } -> std::same_as<int>;
      // The mover has lost whatever their moves.
      { fixed.isLost() } -> std::same_as<bool>;
      { fixed.outcome(past) } -> std::same_as<Outcome>;
      // Why a piece of the mover's cannot make this illegal step or turn.
      { fixed.objection(move) } -> std::same_as<Objection>;
      { position.play(move) };
    };

template <GamePosition Position>
MoveList legalMoves(const Position& position, Past<Position> past) {
  MoveList moves;
  position.template generate<MoveKinds::All>(moves, past);
  return moves;
}

template <GamePosition Position>
Position after(const Position& position, Move move) {
  Position next = position;
  next.play(move);
  return next;
}

/// The square of the piece that the move would take, or kNoSquare.
inline Square targetOf(const Board& board, Move move) {
  if (move.isEnPassant()) return makeSquare(fileOf(move.to()), rankOf(move.from()));
  return !move.isTurn() && board[move.to()] ? move.to() : kNoSquare;
}

}  // namespace toothless
