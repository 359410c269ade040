#pragma once

#include "toothless/engine/search/chance.hpp"
#include "toothless/engine/search/searcher.hpp"

namespace toothless::engine {

struct RootMove {
  Move move{};
  /// Added to the move's value when choosing, to bluff or to play what looks natural.
  Value bias = 0;
};

/// A move that seems worse than the best by this many temperatures is never played.
inline constexpr int kReach = 5;

/// A move's odds beside the best one's, when it seems so much worse.
inline double oddsBehindBy(Value gap, Value temperature) {
  return gap >= kReach * temperature ? 0 : std::exp(-1.0 * gap / temperature);
}

/// Makes the chances sum to 1, drops the moves that have none, and brings the likeliest first.
void normalise(std::vector<Choice>& strategy);
const Choice& draw(std::span<const Choice> strategy, Random& random);

/// What one thread is to do at the root.
struct SearchTask {
  std::vector<RootMove> moves;
  int lines = 1;
  Control& control;
  ReportCallback onReport;
  /// A helper fills the shared table until it is stopped, and never ends the search itself.
  bool isHelper = false;
  /// Once a win is forced the moves' biases are dropped, or they would draw it out.
  bool winsQuickly = false;
  /// For a short search that is part of a longer one. It goes no deeper than this, nor past the
  /// point where that share of the whole effort has been spent.
  int mostDepth = kMaxDepth;
  double share = 1;
  /// A move's odds in the strategy fall by a factor of e for each so many centipawns that it loses.
  Value temperature = 0;

  bool wantsMore(int depth, double difficulty) const {
    return depth < mostDepth && (isHelper || (control.wantsMore(depth, difficulty) &&
                                              (share == 1 || control.shareSpent() < share)));
  }
};

/// Searches the searcher's root ever deeper until the control ends it. The report has a strategy
/// and at least one line, and leaves the totals to the caller.
template <GamePosition Position>
Report deepen(Searcher<Position>& searcher, const SearchTask& task);

/// Where every quiet move draws by no progress they all tie, even one that hangs a queen. Yet play
/// goes on if nobody claims the draw, so this gives the tie to the move that is best in that case.
template <GamePosition Position>
void prepareForUnclaimedDraw(Searcher<Position>& searcher, const Position& root,
                             Past<Position> past, SearchTask& task) {
  if (!Position::kHasDraws || root.quietPlies() + 1 < Position::kNoProgressLimit) return;
  searcher.setRoot(root, past);
  searcher.liftNoProgressLimit();
  const Report report = deepen(searcher, {.moves = task.moves,
                                          .control = task.control,
                                          .winsQuickly = task.winsQuickly,
                                          .mostDepth = task.control.hasBudget() ? kMaxDepth : 8,
                                          .share = 0.3});
  for (RootMove& move : task.moves) move = {move.move};
  task.temperature = 0;
  std::iter_swap(task.moves.begin(),
                 std::ranges::find(task.moves, report.lines[0].moves[0], &RootMove::move));
}

}  // namespace toothless::engine
