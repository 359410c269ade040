#pragma once

#include <span>
#include <string>
#include <vector>

#include "toothless/game/game.hpp"

namespace toothless::python {

using Action = std::int16_t;

/// A variant's fixed action numbers: every move that a piece could make on an empty board, and then
/// Feint's markings. Trained networks depend on them, so they never change.
class ActionTable {
 public:
  static const ActionTable& of(Variant variant);

  int size() const { return moveCount() + static_cast<int>(markings_.size()); }
  bool isMarking(Action action) const { return action >= moveCount(); }

  Action actionOf(Move move) const { return byMoveBits_[move.bits()]; }
  /// It does not say whether it castles or takes en passant.
  Move moveOf(Action action) const { return moves_[action]; }
  /// Black's markings mirror White's.
  Bitboard markingOf(Action action, Color color) const;

  /// Coordinates, or a marking's squares. Throws an InputError if there is no such action.
  std::string nameOf(std::int64_t action, Color color) const;
  /// The markings that agree with these statuses in the initial array.
  std::vector<Action> markingsWith(Color color, Bitboard marked, Bitboard unmarked) const;

 private:
  explicit ActionTable(Variant variant);
  int moveCount() const { return static_cast<int>(moves_.size()); }
  void add(Move move);

  std::vector<Move> moves_;
  std::vector<Action> byMoveBits_;
  std::vector<Bitboard> markings_;
};

/// Who acts next. In Feint Chess, White marks and then Black does, before the first move.
Color playerToAct(const Game& game);
/// Whose actions the view offers.
Color playerToAct(const View& view);

/// In ascending order. Throws an InputError if marks are to be chosen without the quota.
std::vector<Action> legalActions(const Game& game);
/// A player's view offers their markings until they have marked, whatever the other has done.
std::vector<Action> legalActions(const View& view);

/// Throws an InputError with the referee's reason, unless the action is legal.
void checkAction(const Game& game, std::int64_t action);
void applyAction(Game& game, std::int64_t action);
/// The legal action that a move or a marking stands for. Throws an InputError.
Action parseAction(const Game& game, std::string_view text);

/// What each side gets: 1 for a win, -1 for a loss, and otherwise 0.
std::array<float, 2> returnsOf(Result result);

}  // namespace toothless::python
