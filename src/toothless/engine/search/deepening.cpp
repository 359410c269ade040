#include "toothless/engine/search/deepening.hpp"

#include "toothless/engine/search/reductions.hpp"
#include "toothless/game/registry.hpp"

namespace toothless::engine {
namespace {

template <GamePosition Position>
class Deepening {
 public:
  Deepening(Searcher<Position>& searcher, const SearchTask& task)
      : searcher_(searcher), task_(task) {
    for (const RootMove& root : task.moves) candidates_.push_back({root, 0, {root.move}});
  }

  Report run() {
    Control& control = task_.control;
    int depth = 0;
    int stableFor = 0;
    do {
      // Valuing the moves that are not the best costs nodes, so it waits for the end.
      if (control.isNearLimit()) reach_ = kReach * temperature_;
      const Move previous = candidates_[0].root.move;
      const Value previousValue = candidates_[0].value;
      iterate(depth + 1);
      if (searcher_.isStopped()) {
        if (depth > 0) withdrawUnprovenLoss(previousValue);
        break;
      }
      ++depth;
      sortTheRest();
      if (task_.winsQuickly && candidates_[0].value >= kDecisive) {
        for (Candidate& candidate : candidates_) candidate.root = {candidate.root.move};
        temperature_ = reach_ = 0;
      }
      searcher_.poll();
      stableFor = candidates_[0].root.move == previous ? stableFor + 1 : 0;
      if (task_.onReport) task_.onReport(report(depth));
    } while (task_.wantsMore(depth, 1.3 - 0.1 * std::min(stableFor, 5)) &&
             !isSettled(control, depth));
    if (reach_ < kReach * temperature_ && (!searcher_.isStopped() || depth == 0)) {
      reach_ = kReach * temperature_;
      const Value previousValue = candidates_[0].value;
      iterate(std::max(depth, 1));
      if (searcher_.isStopped() && depth > 0) withdrawUnprovenLoss(previousValue);
      searcher_.poll();
    }
    return report(depth);
  }

 private:
  static constexpr Value kOutOfReach = 4 * kInfinite;

  struct Candidate {
    RootMove root;
    Value value;
    std::vector<Move> line;
    /// The nodes that it has taken, with earlier iterations counting for less.
    std::uint64_t effort = 0;
    /// How far its appeal was behind the best, the last time that it was searched.
    Value gap = kOutOfReach;

    Value appeal() const { return value + root.bias; }
  };

  /// In an iteration that was cut short, a move that was not reached might have escaped.
  void withdrawUnprovenLoss(Value previous) {
    Candidate& best = candidates_[0];
    if (lines_ == 1 && best.value <= -kDecisive && best.value < previous) {
      best = {best.root, previous, {best.root.move}};
    }
  }

  /// The harder a move was to refute, the likelier it is to prove best.
  void sortTheRest() {
    std::stable_sort(candidates_.begin() + lines_, candidates_.end(),
                     [](const Candidate& a, const Candidate& b) { return a.effort > b.effort; });
    for (Candidate& candidate : candidates_) candidate.effort -= candidate.effort / 4;
  }

  /// More effort would not change the move.
  bool isSettled(const Control& control, int depth) const {
    const Value value = candidates_[0].value;
    const bool isProven = isDecisive(value) && depth > 2 * (kWin - std::abs(value));
    return (control.isTimed() && candidates_.size() == 1) ||
           (control.isPlaying() && isProven && lines_ == 1);
  }

  /// Searches in a narrow window around the last value, widened until the new one falls inside.
  void iterate(int depth) {
    const Value guess = candidates_[0].appeal();
    const bool narrow =
        searcher_.uses(Technique::Aspiration) && depth >= 4 && lines_ == 1 && !isDecisive(guess);
    Value width =
        narrow ? searcher_.margins().aspirationWindow + std::abs(guess) / 16 : 4 * kInfinite;
    Value alpha = guess - width;
    Value beta = guess + width;
    // A value that keeps rising is chased at a lower depth, since its move is not in doubt.
    for (int rises = 0;; width += width / 2) {
      const Value best =
          searchAll(std::max(depth - std::min(rises, 2), std::min(depth, 4)), alpha, beta);
      if (searcher_.isStopped() || (best > alpha && best < beta)) return;
      rises = best >= beta && !isDecisive(best) ? rises + 1 : 0;
      (best <= alpha ? alpha : beta) = best <= alpha ? best - width : best + width;
    }
  }

  /// Brings the best lines to the front, in order. The window and the result include biases.
  Value searchAll(int depth, Value alpha, Value beta) {
    int found = 0;
    for (int place = 0; place < std::ssize(candidates_); ++place) {
      Candidate& candidate = candidates_[place];
      const RootMove root = candidate.root;
      const Move move = root.move;
      const Value bar = found < lines_ ? alpha
                                       : std::min(candidates_[lines_ - 1].appeal(),
                                                  candidates_[0].appeal() - reach_);
      const Value floor = std::clamp(bar - root.bias, -kInfinite, kWin);
      const Value ceiling = std::clamp(beta - root.bias, floor + 2, kInfinite + 1);
      const std::uint64_t nodesBefore = searcher_.nodes();
      Value value = searcher_.isStopped() ? 0 : searchAt(place, depth, floor, ceiling);
      candidate.effort += searcher_.nodes() - nodesBefore;
      if (searcher_.isStopped()) {
        if (depth > 1) break;
        // With no earlier iteration to fall back on, every move still needs a value.
        value = searcher_.estimateMove(move);
      }
      candidate.gap = kOutOfReach;
      if (value <= floor) continue;

      const Value lead = found == 0 ? 0 : value + root.bias - candidates_[0].appeal();
      if (lead > 0) {
        for (Candidate& other : candidates_) other.gap = std::min(other.gap + lead, kOutOfReach);
      }
      candidate.gap = std::max(-lead, 0);
      candidate.value = value;
      candidate.line = searcher_.isStopped() ? std::vector{move} : searcher_.line();
      const auto first = candidates_.begin();
      const auto slot = std::ranges::upper_bound(first, first + found, candidate.appeal(),
                                                 std::greater(), &Candidate::appeal);
      std::rotate(slot, first + place, first + place + 1);
      found = std::min(found + 1, lines_);
      if (value >= ceiling) return std::max(beta, value + root.bias);
    }
    return found == 0 ? alpha : candidates_[0].appeal();
  }

  /// A move that is not among the best must first beat the floor in cheaper searches.
  Value searchAt(int place, int depth, Value floor, Value ceiling) {
    const Move move = candidates_[place].root.move;
    const int lateness = latenessOf(depth, place, searcher_.margins().rootReduction);
    const int reduction =
        place <= lines_ || depth < 3 ? 0 : std::min(lateness / kOnePly, depth - 2);
    Value value = kInfinite;
    if (reduction > 0) value = searcher_.searchMove(move, depth - reduction, floor, floor + 1);
    if (value > floor && place >= lines_)
      value = searcher_.searchMove(move, depth, floor, floor + 1);
    if (value > floor) value = searcher_.searchMove(move, depth, floor, ceiling);
    return value;
  }

  Report report(int depth) const {
    Report report{depth, std::max(depth, searcher_.selectiveDepth())};
    const bool mixes = reach_ > 0 && !(task_.winsQuickly && candidates_[0].value >= kDecisive);
    for (int place = 0; place < std::ssize(candidates_); ++place) {
      const Candidate& candidate = candidates_[place];
      const double odds = place == 0 ? 1 : mixes ? oddsBehindBy(candidate.gap, temperature_) : 0;
      if (place >= lines_ && odds == 0) continue;
      const Line line{searcher_.reported(candidate.value, candidates_[0].line), candidate.line};
      if (place < lines_) report.lines.push_back(line);
      report.strategy.push_back({candidate.root.move, odds, line});
    }
    normalise(report.strategy);
    return report;
  }

  Searcher<Position>& searcher_;
  const SearchTask& task_;
  const int lines_ = std::min(task_.lines, static_cast<int>(task_.moves.size()));
  std::vector<Candidate> candidates_;
  Value temperature_ = task_.temperature;
  /// A move gets an exact value if it is no further than this behind the best.
  Value reach_ = 0;
};

}  // namespace

void normalise(std::vector<Choice>& strategy) {
  std::erase_if(strategy, [](const Choice& choice) { return choice.chance == 0; });
  double total = 0;
  for (const Choice& choice : strategy) total += choice.chance;
  for (Choice& choice : strategy) choice.chance /= total;
  std::ranges::stable_sort(strategy, std::greater(), &Choice::chance);
}

const Choice& draw(std::span<const Choice> strategy, Random& random) {
  double left = random.unit();
  for (const Choice& choice : strategy) {
    left -= choice.chance;
    if (left < 0) return choice;
  }
  return strategy[0];
}

template <GamePosition Position>
Report deepen(Searcher<Position>& searcher, const SearchTask& task) {
  return Deepening<Position>(searcher, task).run();
}

#define INSTANTIATE(Name) \
  template Report deepen(Searcher<Searched<PositionOf<Variant::Name>>>&, const SearchTask&);
TOOTHLESS_EACH_VARIANT(INSTANTIATE)
#undef INSTANTIATE

}  // namespace toothless::engine
