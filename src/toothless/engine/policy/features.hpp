#pragma once

#include "toothless/engine/eval/inputs.hpp"

// What a policy is told of a position and of a move: only where the pieces stand, from the mover's
// side, and which are known to be unmarked. It knows nothing of threats.
namespace toothless::engine {

template <int Capacity>
class RowList {
 public:
  void add(int row) { rows_[size_++] = static_cast<std::uint16_t>(row); }
  const std::uint16_t* begin() const { return rows_.data(); }
  const std::uint16_t* end() const { return rows_.data() + size_; }

 private:
  std::array<std::uint16_t, Capacity> rows_;
  int size_ = 0;
};

template <GamePosition Position>
  requires HasInputs<Position>
struct PolicyFeatures {
  /// Each has a row for each piece on each square.
  enum Table { Standing, Leaving, Arriving };
  static constexpr int kTableRows = Inputs<Position>::kPlaneRows * (HasGuises<Position> ? 2 : 1);
  /// The last is the hidden layer's bias.
  static constexpr int kRows = 3 * kTableRows + 1;

  static RowList<129> of(const Position& position) {
    RowList<129> rows;
    rows.add(kRows - 1);
    for (const Square square : Squares(position.board().occupied()))
      add(rows, Standing, position, square, position.board()[square], square);
    return rows;
  }

  [[gnu::always_inline]] static RowList<8> of(const Position& position, Move move) {
    RowList<8> rows;
    const Board& board = position.board();
    const auto addStep = [&](Move step) {
      const Piece piece = board[step.from()];
      add(rows, Leaving, position, step.from(), piece, step.from());
      add(rows, Arriving, position, step.from(),
          step.isTurn()        ? piece.turned(step.facing())
          : step.isPromotion() ? Piece(piece.color(), step.promotedTo())
                               : piece,
          step.to());
    };
    addStep(move);
    if (move.isCastling()) addStep(chess::castlingRookMove(move.to()));
    // An enemy piece never moves, so its rows are free to stand for an attempt on it.
    if (const Square target = targetOf(board, move); target != kNoSquare)
      add(rows, isUnarmed(position, move.from()) ? Arriving : Leaving, position, target,
          board[target], target);
    return rows;
  }

 private:
  static bool isUnarmed(const Position& position, Square square) {
    if constexpr (Position::kHasMarks)
      return !contains(position.marked() | position.unknown(), square);
    return false;
  }
  /// For the piece that is now on `origin`.
  [[gnu::always_inline]] static void add(auto& rows, Table table, const Position& position,
                                         Square origin, Piece piece, Square square) {
    const int row = table * kTableRows + Inputs<Position>::pieceRow(position.side(), piece, square);
    rows.add(row);
    if (isUnarmed(position, origin)) rows.add(row + Inputs<Position>::kPlaneRows);
  }
};

}  // namespace toothless::engine
