#pragma once

#include <vector>

#include "toothless/engine/search/control.hpp"
#include "toothless/engine/search/history.hpp"
#include "toothless/engine/search/table.hpp"

namespace toothless::engine {

/// One thread's principal-variation search of a position in which everything is known.
template <GamePosition Position>
class Searcher {
 public:
  explicit Searcher(Table& table) : table_(table) {}

  void start(Control& control);
  void setRoot(const Position& root, Past<Position> past);

  /// The value of a legal move at the root: exact inside the window, and a bound outside it. It
  /// means nothing once `isStopped`.
  Value searchMove(Move move, int depth, Value alpha, Value beta);
  /// The line that follows the last move whose value was exact, with that move first.
  std::vector<Move> line() const;

  /// Tells the control of the nodes so far, and learns whether to stop.
  void poll();
  bool isStopped() const { return stopped_; }
  std::uint64_t nodes() const { return nodes_; }
  int selectiveDepth() const { return selectiveDepth_; }

 private:
  /// What the search keeps for each ply of the current line.
  struct Frame {
    Move move{};
    Move killer{};
    int lineLength = 0;
    std::array<Move, kMaxPly> line;
  };

  template <bool IsPv>
  Value search(const Position& position, int ply, int depth, Value alpha, Value beta);
  Value quiesce(const Position& position, int ply, Value alpha, Value beta);

  Position descend(const Position& position, int ply, Move move);
  std::optional<Value> verdict(const Position& position, int ply) const;
  void extendLine(int ply, Move move);
  Past<Position> past(int ply) const { return {traces_.data(), rootPly_ + ply}; }

  Table& table_;
  Control* control_ = nullptr;
  Position root_;
  /// The game's positions, then the current line's.
  std::vector<typename Position::Trace> traces_;
  std::size_t rootPly_ = 0;
  std::array<Frame, kMaxPly + 2> frames_{};
  History history_{};
  std::uint64_t nodes_ = 0;
  std::uint64_t polledNodes_ = 0;
  std::uint64_t nextPoll_ = 0;
  int selectiveDepth_ = 0;
  bool stopped_ = false;
};

}  // namespace toothless::engine
