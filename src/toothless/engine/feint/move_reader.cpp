#include "toothless/engine/feint/move_reader.hpp"

#include <cmath>

#include "toothless/engine/feint/cover.hpp"
#include "toothless/engine/feint/disguise.hpp"
#include "toothless/game/timeline.hpp"

namespace toothless::engine {
namespace {

// To each kind of player, a move that is better by this many centipawns is e times as likely.
constexpr double kKeenTemperature = 20;
constexpr double kCasualTemperature = 60;
constexpr double kHeedlessTemperature = 30;
/// One player's moves are not independent, so their likelihoods overstate the case.
constexpr double kCaution = 0.6;

/// What the searcher has learned would make the answer depend on its earlier searches.
SearchSettings glanceSettings() {
  SearchSettings settings = settingsFor(Variant::Feint, {});
  settings.margins.pawnCorrection = 0;
  settings.margins.officerCorrection = 0;
  settings.margins.sequelCorrection = 0;
  return settings;
}

/// Runs a job whose glancer stops at the most nodes.
void runAt(Workbench& bench, const auto& job) {
  const Limits limits{.nodes = MoveReader::kMostNodes};
  Control control(limits, {});
  bench.glancer.start(control, glanceSettings());
  job();
  bench.nodes += bench.glancer.nodes();
}

/// The logarithm of the first move's chance. Any move may be a slip.
double likelihoodOfFirst(std::span<const double> values, double temperature) {
  constexpr double kSlip = 0.003;
  double total = 0;
  for (const double value : values)
    total += std::exp(std::min((value - values[0]) / temperature, 30.0));
  return std::log(1 / total + kSlip);
}

/// What a move gains by misleading the public.
ByMarks gainFrom(const Disguise& disguise, Move move, const Observer& observer) {
  const UncertainPosition& position = observer.position();
  const std::array<double, 64> rises = disguise.risesAfter(move);
  ByMarks gain;
  for (const Square square : Squares(position.board().pieces(position.side()))) {
    gain.base += rises[square];
    gain.effects.at(observer.homeOf(square)) = -2 * rises[square];
  }
  return gain;
}

/// Multiplies each marking's likelihood by the chance that its owner would choose the first move.
void weighChoice(std::span<const Prospect> prospects, MarkingTable& likelihoods) {
  constexpr double kLeastTemperature = 5;
  constexpr double kSlip = 0.01;
  const FittedSum& chosen = prospects[0].worth;
  MarkingTable odds = MarkingTable::even();
  for (const auto& [move, worth, needs] : prospects.subspan(1)) {
    // The worse the sums fit, the less sure is the comparison.
    const double temperature = std::hypot(kLeastTemperature, 2 * worth.misfit, 2 * chosen.misfit);
    const auto oddsOf = [&](double lead) {
      return std::exp(std::clamp(lead / temperature, -40.0, 40.0));
    };
    MarkingTable::ByPiece factors;
    for (Square home = 0; home < 16; ++home) {
      factors[home] = {contains(needs, home) ? 0.0 : 1.0,
                       oddsOf(worth.sum.effects[home] - chosen.sum.effects[home])};
    }
    odds.add(oddsOf(worth.sum.base - chosen.sum.base), MarkingTable::bySet(factors));
  }
  likelihoods.combine(odds, [](double old, double total) { return old * (1 / total + kSlip); });
}

/// The log-likelihood ratio of the first move by the policy, if a piece is marked to if it is not.
double policyEvidence(std::span<const Move> moves, UncertainPosition position, Square square) {
  double evidence = 0;
  for (const bool isMarked : {false, true}) {
    position.hide(bit(square));
    position.settle(bit(square), isMarked ? bit(square) : 0);
    evidence += (isMarked ? 1 : -1) *
                likelihoodOfFirst(builtInPolicy(Variant::Feint)->appealsOf(position, moves), 1);
  }
  return evidence;
}

}  // namespace

double MoveReader::Findings::casualOdds() const {
  return std::exp(kCaution * (ifCasual - ifKeen));
}

double MoveReader::Findings::heedlessOdds() const {
  return std::exp(kCaution * (ifHeedless - ifKeen)) / 3;
}

std::vector<Prospect> MoveReader::catchUp(std::span<const PlayedMove> history, Workbench& bench,
                                          Control& control) {
  while (plies_ < kMostPlies && control.shareSpent() <= 0.5 && control.poll(0) > 0) {
    if (!outlook_) runAt(bench, [&] { look(bench.glancer); });
    if (plies_ == history.size())
      return {outlook_->prospects().begin(), outlook_->prospects().end()};
    const PlayedMove& played = history[plies_++];
    // Throwing a piece away is too rare for its motives to be known.
    if (played.move && played.kind != MoveKind::Failed)
      runAt(bench, [&] { read(played.move, bench.glancer); });
    observer_.watch(played.move, played.attempt);
    replayMove(position_, played);
    outlook_.reset();
  }
  return {};
}

void MoveReader::look(Glancer& glancer) {
  const Color color = position_.side();
  const Belief belief(observer_, color,
                      verdict(color, strangersHabits(), usualMargins(Variant::Feint)));
  // Its own verdicts, as the root's odds, would feed on themselves.
  outlook_.emplace(withPublicOdds(position_, observer_, strangersHabits()), observer_, belief,
                   Random(plies_), glancer);
}

void MoveReader::read(Move move, Glancer& glancer) {
  if (!outlook_->bringForward(move, glancer)) return;
  std::vector prospects(outlook_->prospects().begin(), outlook_->prospects().end());
  std::vector moves{move};
  for (const Prospect& rival : std::span(prospects).subspan(1)) {
    if (!rival.needs) moves.push_back(rival.move);
  }
  UncertainPosition root = outlook_->root();
  if (root.isGamble(move)) root.assume(move.from(), true);
  UncertainPosition allMarked = root;
  for (const Square square : Squares(root.board().occupied() & ~root.revealed()))
    allMarked.assume(square, true);
  const std::vector<double> values = glanceAt(moves, root, glancer);
  const std::vector<double> heedlessValues = glanceAt(moves, allMarked, glancer);
  if (glancer.isStopped()) return;

  Findings& found = findings_[root.side()];
  found.ifKeen += likelihoodOfFirst(values, kKeenTemperature);
  found.ifCasual += likelihoodOfFirst(values, kCasualTemperature);
  found.ifHeedless += likelihoodOfFirst(heedlessValues, kHeedlessTemperature);
  for (const Square square : Squares(root.unknown() & root.board().pieces(root.side())))
    found.byPolicy.at(observer_.homeOf(square)) += policyEvidence(moves, root, square);

  const std::vector<ByMarks> covers = coverFor(prospects, outlook_->root(), observer_);
  weighChoice(prospects, found.ifPlain);
  constexpr double kTasteForDisguise = 0.4;
  const Disguise disguise(outlook_->root(), observer_, builtInHabits());
  for (Prospect& each : prospects)
    each.worth.sum.add(gainFrom(disguise, each.move, observer_), kTasteForDisguise);
  weighChoice(prospects, found.ifBluffing);
  // A deeper search shows only part of a glance's differences, so cover takes back about all.
  constexpr double kCoverFelt = 1.4;
  for (std::size_t i = 0; i < prospects.size(); ++i)
    prospects[i].worth.sum.add(covers[i], kCoverFelt);
  weighChoice(prospects, found.ifCovered);
}

double MoveReader::heedless(Color color) const {
  const Findings& found = findings_[color];
  return found.heedlessOdds() / (1 + found.casualOdds() + found.heedlessOdds());
}

Habits MoveReader::verdict(Color color, Habits expected, const Margins& margins) const {
  constexpr double kTrustInCasual = 0.3;
  // The other manners can explain any whim by some marking, and so would win too often.
  constexpr double kFavourOfCover = 10;
  const Findings& found = findings_[color];
  const double trust = (1 + kTrustInCasual * found.casualOdds()) /
                       (1 + found.casualOdds() + found.heedlessOdds()) / 100;
  MarkingTable ties = found.ifPlain;
  ties.combine(found.ifBluffing, std::plus());
  ties.combine(found.ifCovered, [&](double others, double covered) {
    return std::pow(others + kFavourOfCover * covered, trust * margins.valueReading);
  });
  if (expected.ties) ties.combine(*expected.ties, std::multiplies());
  expected.ties = std::make_shared<const MarkingTable>(std::move(ties));
  for (std::size_t home = 0; home < expected.marks.size(); ++home)
    expected.marks[home] += trust * margins.policyReading * found.byPolicy[home];
  // The tells have seen much of the same.
  const auto temper = [&](auto& table) {
    for (auto& weights : table) {
      for (double& weight : weights) weight *= margins.tellsBesideReading / 100.0;
    }
  };
  temper(expected.tells);
  temper(expected.posts);
  return expected;
}

}  // namespace toothless::engine
