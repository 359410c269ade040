#include "toothless/engine/feint/sampler.hpp"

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

class Sampler {
 public:
  Sampler(Searcher<UncertainPosition>& searcher, std::span<const UncertainPosition> worlds,
          Past<UncertainPosition> past, const SearchTask& task)
      : searcher_(searcher), worlds_(worlds), past_(past), task_(task) {
    for (const RootMove& root : task.moves) {
      options_.push_back({root, std::vector<Value>(worlds.size())});
    }
  }

  Report run() {
    Control& control = task_.control;
    int depth = 0;
    do {
      iterate(depth + 1);
      if (searcher_.isStopped() && depth == 0) estimateTheRest();
      if (searcher_.isStopped()) break;
      ++depth;
      searcher_.poll();
      if (task_.onReport) task_.onReport(report(depth));
    } while (task_.wantsMore(depth, 1) && !isSettled(control, depth));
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
           (control.isPlaying() && isProven && task_.lines == 1);
  }

  /// Moves that trail are searched less deeply, unless that shows them to lead.
  void iterate(int depth) {
    const Value leader = options_[0].appeal();
    for (int place = 0; place < std::ssize(options_); ++place) {
      Option& option = options_[place];
      const int behind = leader - option.appeal();
      const int lag = place < task_.lines ? 0
                                          : (place >= 2) + (place >= 5) + (place >= 12) +
                                                (behind > 60) + (behind > 200);
      searchOption(option, std::max(depth - lag, 1));
      if (option.appeal() > options_[0].appeal()) searchOption(option, depth);
      if (searcher_.isStopped()) return;
      if (option.appeal() > options_[0].appeal()) {
        std::rotate(options_.begin(), options_.begin() + place, options_.begin() + place + 1);
      }
    }
    std::ranges::stable_sort(options_, std::greater(), &Option::appeal);
  }

  /// With no earlier iteration to fall back on, every move still needs a value.
  void estimateTheRest() {
    for (Option& option : options_) {
      if (option.depth > 0) continue;
      Value sum = 0;
      for (const UncertainPosition& world : worlds_) {
        searcher_.setRoot(world, past_);
        sum += utilityOf(searcher_.estimateMove(option.root.move));
      }
      option.mean = sum / static_cast<int>(worlds_.size());
    }
    std::ranges::stable_sort(options_, std::greater(), &Option::appeal);
  }

  void searchOption(Option& option, int depth) {
    if (depth <= option.depth) return;
    std::vector<Value> values;
    Value sum = 0;
    for (const UncertainPosition& world : worlds_) {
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
      const Line line{toScore(option.mean, searcher_.variant()), {option.root.move}};
      const Value gap = std::max(options_[0].appeal() - option.appeal(), 0);
      const double odds = report.lines.empty() ? 1 : oddsBehindBy(gap, task_.temperature);
      if (std::ssize(report.lines) < task_.lines) report.lines.push_back(line);
      report.strategy.push_back({option.root.move, odds, line});
    }
    normalise(report.strategy);
    return report;
  }

  Searcher<UncertainPosition>& searcher_;
  std::span<const UncertainPosition> worlds_;
  Past<UncertainPosition> past_;
  const SearchTask& task_;
  std::vector<Option> options_;
};

}  // namespace

std::vector<UncertainPosition> sampleWorlds(const feint::Position& seen, const Observer& observer,
                                            std::span<const PieceBelief> beliefs, int number,
                                            Random& random) {
  const Belief belief(observer, ~seen.side());
  std::array<double, 64> chances{};
  for (const auto& [square, marked] : beliefs) chances[square] = marked;
  // A few worlds drawn independently often agree by chance, so each is picked to even out the rest.
  std::array<double, 64> excess{};
  const auto isMarked = [&](Bitboard marking, Square square) {
    const bool isSure = chances[square] == 0 || chances[square] == 1;
    return isSure ? chances[square] == 1 : contains(marking, observer.originOf(square));
  };
  const auto excessWith = [&](Bitboard marking, Square square) {
    return excess[square] + isMarked(marking, square) - chances[square];
  };
  const auto imbalanceWith = [&](Bitboard marking) {
    double sum = 0;
    for (const Square square : Squares(seen.unknown()))
      sum += std::pow(excessWith(marking, square), 2);
    return sum;
  };
  std::vector<UncertainPosition> worlds(number, UncertainPosition(seen));
  std::vector<Bitboard> choices(1);
  for (UncertainPosition& world : worlds) {
    std::ranges::generate(choices, [&] { return belief.draw(random); });
    const Bitboard marking = std::ranges::min(choices, {}, imbalanceWith);
    for (const Square square : Squares(seen.unknown())) {
      excess[square] = excessWith(marking, square);
      world.assume(square, isMarked(marking, square));
    }
    for (const Color color : kColors) world.layOpen(color);
    choices.resize(24);
  }
  return worlds;
}

Report searchWorlds(Searcher<UncertainPosition>& searcher,
                    std::span<const UncertainPosition> worlds, Past<UncertainPosition> past,
                    const SearchTask& task) {
  return Sampler(searcher, worlds, past, task).run();
}

}  // namespace toothless::engine
