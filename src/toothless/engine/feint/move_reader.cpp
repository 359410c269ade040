#include "toothless/engine/feint/move_reader.hpp"

#include <cmath>

#include "toothless/engine/feint/belief.hpp"
#include "toothless/engine/policy/policy.hpp"
#include "toothless/game/timeline.hpp"

namespace toothless::engine {
namespace {

constexpr std::size_t kRivals = 10;
// To each kind of player, a move that is better by this many centipawns is e times as likely.
constexpr double kKeenTemperature = 20;
constexpr double kCasualTemperature = 60;
constexpr double kHeedlessTemperature = 30;
/// A player knows every mark of their own, so one mark is weighed more sharply.
constexpr double kMarkTemperature = 14;

/// What the searcher has learned would make the answer depend on its earlier searches.
SearchSettings glanceSettings() {
  SearchSettings settings = settingsFor(Variant::Feint, {});
  settings.margins.pawnCorrection = 0;
  settings.margins.officerCorrection = 0;
  settings.margins.sequelCorrection = 0;
  return settings;
}

/// Deeper searches read worse: their noise drowns the small differences that a status makes.
std::vector<double> glanceAt(std::span<const Move> moves, const UncertainPosition& position,
                             Searcher<UncertainPosition>& searcher) {
  searcher.setRoot(position, {});
  std::vector<double> values;
  values.reserve(moves.size());
  for (const Move move : moves)
    values.push_back(std::clamp(searcher.searchMove(move, 1, -kInfinite, kInfinite), -1500, 1500));
  return values;
}

/// The logarithm of the first move's chance. Any move may be a slip.
double likelihoodOfFirst(std::span<const double> values, double temperature) {
  constexpr double kSlip = 0.003;
  double total = 0;
  for (const double value : values)
    total += std::exp(std::min((value - values[0]) / temperature, 30.0));
  return std::log(1 / total + kSlip);
}

/// The move, and then the best of those that need no secret piece to be marked.
std::vector<Move> withRivals(Move played, const UncertainPosition& position,
                             Searcher<UncertainPosition>& searcher) {
  MoveList others = legalMoves(position, {});
  others.removeIf([&](Move move) { return move == played || position.isGamble(move); });
  std::vector<double> values = glanceAt({others.begin(), others.end()}, position, searcher);
  std::vector moves{played};
  while (moves.size() <= std::min(kRivals, values.size())) {
    const auto best = std::ranges::max_element(values);
    moves.push_back(others[static_cast<int>(best - values.begin())]);
    *best = -kInfinite;
  }
  return moves;
}

}  // namespace

void MoveReader::watch(const PlayedMove& played, Glancer& glancer) {
  // Throwing a piece away is too rare for its motives to be known.
  if (position_.side() == color_ && played.move && played.kind != MoveKind::Failed) {
    UncertainPosition root = withPublicOdds(position_, observer_, builtInHabits());
    if (played.attempt) root.assume(played.move.from(), true);
    const Limits limits{.nodes = kMostNodes};
    Control control(limits, {});
    glancer.searcher.start(control, glanceSettings());
    Findings more = findings_;
    weigh(played.move, root, glancer.searcher, more);
    if (!glancer.searcher.isStopped()) findings_ = more;
    glancer.nodes += glancer.searcher.nodes();
  }
  observer_.watch(played.move, played.attempt);
  replayMove(position_, played);
  ++plies_;
}

void MoveReader::weigh(Move move, const UncertainPosition& root,
                       Searcher<UncertainPosition>& searcher, Findings& found) const {
  auto& [evidence, ifKeen, ifCasual, ifHeedless] = found;
  const std::vector<Move> rivals = withRivals(move, root, searcher);
  const std::vector<double> values = glanceAt(rivals, root, searcher);
  ifKeen += likelihoodOfFirst(values, kKeenTemperature);
  ifCasual += likelihoodOfFirst(values, kCasualTemperature);
  UncertainPosition allMarked = root;
  for (const Square square : Squares(root.board().occupied() & ~root.revealed()))
    allMarked.assume(square, true);
  ifHeedless += likelihoodOfFirst(glanceAt(rivals, allMarked, searcher), kHeedlessTemperature);

  const Policy& policy = *builtInPolicy(Variant::Feint);
  MoveList captures;
  root.generate<MoveKinds::Noisy>(captures, {});
  for (const Square square : Squares(root.unknown() & root.board().pieces(color_))) {
    Evidence& sum = evidence.at(lowest(asWhites(color_, bit(observer_.originOf(square)))));
    for (const bool isMarked : {false, true}) {
      UncertainPosition supposed = root;
      supposed.settle(bit(square), isMarked ? bit(square) : 0);
      std::vector<Move> moves = rivals;
      std::ranges::copy_if(captures, std::back_inserter(moves), [&](Move capture) {
        return isMarked && capture.from() == square && root.isGamble(capture);
      });
      const int sign = isMarked ? 1 : -1;
      sum.byValue +=
          sign * likelihoodOfFirst(glanceAt(moves, supposed, searcher), kMarkTemperature);
      sum.byPolicy += sign * likelihoodOfFirst(policy.appealsOf(supposed, rivals), 1);
    }
  }
}

void MoveReader::catchUp(std::span<const PlayedMove> history, Glancer& glancer, Control& control) {
  while (plies_ < std::min<std::size_t>(history.size(), kMostPlies) &&
         control.shareSpent() <= 0.5 && control.poll(0) > 0) {
    watch(history[plies_], glancer);
  }
}

auto MoveReader::verdict(Habits expected, const Margins& margins) const -> Verdict {
  const auto& [evidence, ifKeen, ifCasual, ifHeedless] = findings_;
  // One player's moves are not independent, so the likelihoods overstate the case.
  constexpr double kCaution = 0.6;
  const double casual = std::exp(kCaution * (ifCasual - ifKeen));
  const double heedless = std::exp(kCaution * (ifHeedless - ifKeen)) / 3;
  const double trust = (1 + casual / 2) / (1 + casual + heedless) / 100;
  for (std::size_t home = 0; home < expected.marks.size(); ++home) {
    const auto& [byValue, byPolicy] = evidence[home];
    expected.marks[home] +=
        trust * (margins.valueReading * byValue + margins.policyReading * byPolicy);
  }
  // The tells have seen much of the same.
  const auto temper = [&](auto& table) {
    for (auto& weights : table) {
      for (double& weight : weights) weight *= margins.tellsBesideReading / 100.0;
    }
  };
  temper(expected.tells);
  temper(expected.posts);
  return {std::move(expected), heedless / (1 + casual + heedless)};
}

}  // namespace toothless::engine
