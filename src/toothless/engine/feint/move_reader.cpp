#include "toothless/engine/feint/move_reader.hpp"

#include <cmath>
#include <utility>

#include "toothless/engine/feint/belief.hpp"
#include "toothless/engine/policy/policy.hpp"
#include "toothless/engine/replay_cache.hpp"

namespace toothless::engine {
namespace {

using Glancer = Searcher<UncertainPosition>;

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
                             Glancer& searcher) {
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
std::vector<Move> withRivals(Move played, const UncertainPosition& position, Glancer& searcher) {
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

bool MoveReader::Progress::leadsTo(const View& view) const {
  return startFen == view.startFen && codes.size() <= view.history.size() &&
         std::ranges::equal(codes, std::span(view.history).first(codes.size()), {}, {}, codeOf);
}

std::uint64_t MoveReader::Progress::watch(const PlayedMove& played, Glancer& searcher) {
  std::uint64_t nodes = 0;
  // Throwing a piece away is too rare for its motives to be known.
  if (position.side() == color && played.move && played.kind != MoveKind::Failed) {
    UncertainPosition root = withPublicOdds(position, observer, builtInHabits());
    if (played.attempt) root.assume(played.move.from(), true);
    const Limits limits{.nodes = kMostNodes};
    Control control(limits, {});
    searcher.start(control, glanceSettings());
    Findings more = findings;
    weigh(played.move, root, searcher, more);
    if (!searcher.isStopped()) findings = more;
    nodes = searcher.nodes();
  }
  observer.watch(played.move, played.attempt);
  replayMove(position, played);
  codes.push_back(codeOf(played));
  return nodes;
}

void MoveReader::Progress::weigh(Move move, const UncertainPosition& root, Glancer& searcher,
                                 Findings& found) const {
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
  for (const Square square : Squares(root.unknown() & root.board().pieces(color))) {
    Evidence& sum = evidence.at(lowest(asWhites(color, bit(observer.originOf(square)))));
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

Reading MoveReader::read(Habits expected, const View& view, Color color, const Margins& margins,
                         Glancer& searcher, Control& control) {
  // It is taken out while it changes, so that an exception cannot leave half a move there.
  std::optional<Progress> progress = std::exchange(progress_[color], std::nullopt);
  if (!progress || !progress->leadsTo(view)) {
    auto start = feint::Position::fromFen(view.startFen);
    start.hide(start.board().occupied());
    progress.emplace(Progress{view.startFen, color, start, Observer(start)});
  }
  if (!progress->observer.hasQuota()) return {std::move(expected)};

  std::uint64_t nodes = 0;
  const auto plies = std::min<std::size_t>(view.history.size(), kMostPlies);
  for (const PlayedMove& played :
       std::span(view.history).first(plies).subspan(progress->codes.size())) {
    if (control.shareSpent() > 0.5 || control.poll(0) == 0) break;
    nodes += progress->watch(played, searcher);
  }

  const auto& [evidence, ifKeen, ifCasual, ifHeedless] = progress->findings;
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
  progress_[color] = std::move(progress);
  return {std::move(expected), heedless / (1 + casual + heedless), nodes};
}

}  // namespace toothless::engine
