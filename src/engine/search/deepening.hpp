#pragma once

#include "toothless/engine/search/searcher.hpp"

namespace toothless::engine {

struct RootMove {
  Move move{};
  /// Added to the move's value when choosing, to make a weaker level err.
  Value bias = 0;
};

/// What one thread is to do at the root.
struct Assignment {
  std::vector<RootMove> moves;
  int lines = 1;
  Control& control;
  ReportCallback onReport;
  /// A helper fills the shared table until it is stopped, and never ends the search itself.
  bool isHelper = false;

  bool wantsMore(int depth, double difficulty) const {
    return isHelper ? depth < kMaxDepth : control.wantsMore(depth, difficulty);
  }
};

/// Searches the searcher's root ever deeper until the control ends it. The report has at least one
/// line, and leaves the totals to the caller.
template <GamePosition Position>
Report deepen(Searcher<Position>& searcher, const Assignment& assignment);

}  // namespace toothless::engine
