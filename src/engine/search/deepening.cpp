#include "toothless/engine/search/deepening.hpp"

#include "toothless/game/registry.hpp"

namespace toothless::engine {
namespace {

template <GamePosition Position>
class Deepening {
 public:
  Deepening(Searcher<Position>& searcher, const Assignment& assignment)
      : searcher_(searcher), assignment_(assignment) {
    for (const RootMove& root : assignment.moves) candidates_.push_back({root, 0, {root.move}});
  }

  Report run() {
    Control& control = assignment_.control;
    int depth = 0;
    int stableFor = 0;
    do {
      const Move previous = candidates_[0].root.move;
      searchAll(depth + 1);
      if (searcher_.isStopped()) break;
      ++depth;
      searcher_.poll();
      stableFor = candidates_[0].root.move == previous ? stableFor + 1 : 0;
      if (assignment_.onReport) assignment_.onReport(report(depth));
    } while (control.wantsMore(depth, 1.3 - 0.1 * std::min(stableFor, 5)) &&
             !(control.isTimed() && isSettled(depth)));
    return report(depth);
  }

 private:
  struct Candidate {
    RootMove root;
    Value value;
    std::vector<Move> line;
  };

  /// More time would not change the move.
  bool isSettled(int depth) const {
    const Value value = candidates_[0].value;
    return candidates_.size() == 1 || (isDecisive(value) && depth > 2 * (kWin - std::abs(value)));
  }

  /// Brings the best move to the front.
  void searchAll(int depth) {
    Value best = -2 * kInfinite;
    for (auto candidate = candidates_.begin(); candidate != candidates_.end(); ++candidate) {
      const auto [move, bias] = candidate->root;
      const Value floor = std::clamp(best - bias, -kInfinite, kWin);
      Value value = kInfinite;
      if (floor > -kInfinite) value = searcher_.searchMove(move, depth, floor, floor + 1);
      if (value > floor) value = searcher_.searchMove(move, depth, floor, kInfinite);
      if (searcher_.isStopped()) return;
      if (value <= floor) continue;
      best = value + bias;
      candidate->value = value;
      candidate->line = searcher_.line();
      std::rotate(candidates_.begin(), candidate, candidate + 1);
    }
  }

  Report report(int depth) const {
    Report report{depth, std::max(depth, searcher_.selectiveDepth())};
    report.lines.push_back({toScore(candidates_[0].value), candidates_[0].line});
    return report;
  }

  Searcher<Position>& searcher_;
  const Assignment& assignment_;
  std::vector<Candidate> candidates_;
};

}  // namespace

template <GamePosition Position>
Report deepen(Searcher<Position>& searcher, const Assignment& assignment) {
  return Deepening<Position>(searcher, assignment).run();
}

template Report deepen(Searcher<chess::Position>&, const Assignment&);
template Report deepen(Searcher<chess::LosAlamosPosition>&, const Assignment&);
template Report deepen(Searcher<feint::Position>&, const Assignment&);
template Report deepen(Searcher<feeble::Position>&, const Assignment&);

}  // namespace toothless::engine
