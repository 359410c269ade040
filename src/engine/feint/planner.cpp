#include "toothless/engine/feint/planner.hpp"

namespace toothless::engine {
namespace {

/// Flattens big leads, so that a mate in one world does not outweigh a lost queen in several.
Value utilityOf(Value value) {
  constexpr Value kKnee = 600;
  const Value size = std::abs(value);
  const Value flattened = isDecisive(value)
                              ? 3000 - 4 * (kWin - size)
                              : std::min(size, kKnee + std::min(size - kKnee, 5000) / 4);
  return value < 0 ? -flattened : flattened;
}

class Planner {
 public:
  Planner(Searcher<feint::Position>& searcher, std::span<const feint::Position> worlds,
          Past<feint::Position> past, const Assignment& assignment)
      : searcher_(searcher), worlds_(worlds), past_(past), assignment_(assignment) {
    for (const RootMove& root : assignment.moves) {
      options_.push_back({root, std::vector<Value>(worlds.size())});
    }
  }

  Report run() {
    Control& control = assignment_.control;
    int depth = 0;
    do {
      iterate(depth + 1);
      if (searcher_.isStopped()) break;
      ++depth;
      searcher_.poll();
      if (assignment_.onReport) assignment_.onReport(report(depth));
    } while (assignment_.wantsMore(depth, 1) && !isSettled(control, depth));
    return report(depth);
  }

 private:
  struct Option {
    RootMove root;
    /// By world.
    std::vector<Value> values;
    Value mean = 0;
    int depth = 0;

    Value appeal() const { return mean + root.bias; }
  };

  /// More effort would not change the move.
  bool isSettled(const Control& control, int depth) const {
    const Value worst = std::ranges::min(options_[0].values);
    const bool isProven = worst >= kDecisive && depth > 2 * (kWin - worst);
    return (control.isTimed() && options_.size() == 1) ||
           (control.isPlaying() && isProven && assignment_.lines == 1);
  }

  /// Moves that trail are searched less deeply, unless that shows them to lead.
  void iterate(int depth) {
    const Value leader = options_[0].appeal();
    for (int place = 0; place < std::ssize(options_); ++place) {
      Option& option = options_[place];
      const int behind = leader - option.appeal();
      const int lag = place < assignment_.lines ? 0
                                                : (place >= 2) + (place >= 5) + (place >= 12) +
                                                      (behind > 60) + (behind > 200);
      appraise(option, std::max(depth - lag, 1));
      if (option.appeal() > options_[0].appeal()) appraise(option, depth);
      if (searcher_.isStopped()) return;
      if (option.appeal() > options_[0].appeal()) {
        std::rotate(options_.begin(), options_.begin() + place, options_.begin() + place + 1);
      }
    }
    std::ranges::stable_sort(options_, std::greater(), &Option::appeal);
  }

  void appraise(Option& option, int depth) {
    if (depth <= option.depth) return;
    std::vector<Value> values;
    Value sum = 0;
    for (const feint::Position& world : worlds_) {
      searcher_.setRoot(world, past_);
      values.push_back(exactValue(option.root.move, depth, option.values[values.size()]));
      if (searcher_.isStopped()) return;
      sum += utilityOf(values.back());
    }
    option.values = std::move(values);
    option.mean = sum / static_cast<int>(worlds_.size());
    option.depth = depth;
  }

  Value exactValue(Move move, int depth, Value guess) {
    for (Value width = depth < 4 ? 2 * kInfinite : 40;; width *= 4) {
      const Value alpha = std::max(guess - width, -kInfinite);
      const Value beta = std::min(guess + width, kInfinite);
      guess = searcher_.searchMove(move, depth, alpha, beta);
      if (searcher_.isStopped() || (guess > alpha && guess < beta)) return guess;
    }
  }

  /// No mate is ever claimed: a world that was not sampled might escape it.
  Report report(int depth) const {
    Report report{depth, std::max(depth, searcher_.selectiveDepth())};
    for (const Option& option : options_) {
      if (std::ssize(report.lines) == assignment_.lines) break;
      report.lines.push_back({{option.mean, std::nullopt}, {option.root.move}});
    }
    return report;
  }

  Searcher<feint::Position>& searcher_;
  std::span<const feint::Position> worlds_;
  Past<feint::Position> past_;
  const Assignment& assignment_;
  std::vector<Option> options_;
};

}  // namespace

Report plan(Searcher<feint::Position>& searcher, std::span<const feint::Position> worlds,
            Past<feint::Position> past, const Assignment& assignment) {
  return Planner(searcher, worlds, past, assignment).run();
}

}  // namespace toothless::engine
