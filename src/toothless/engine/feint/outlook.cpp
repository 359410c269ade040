#include "toothless/engine/feint/outlook.hpp"

#include <cmath>

#include "toothless/engine/eval/uncertain_exchange.hpp"
#include "toothless/rules/feint/marking.hpp"

namespace toothless::engine {
namespace {

/// A move that is further behind another is never preferred, and one further ahead always is.
constexpr Value kFarBehind = 150;
constexpr Value kFarAhead = 300;

/// As White's. One is drawn from each of so many equal shares of the belief.
std::vector<Bitboard> markingsToTry(const Belief& belief, Color color, Random& random) {
  constexpr int kTrials = 24;
  std::vector<Bitboard> markings;
  double total = 0;
  double next = random.unit();
  for (const Bitboard marking : feint::allMarkings(color)) {
    total += kTrials * belief.chanceOfMarking(marking);
    while (next < total) {
      markings.push_back(asWhites(color, marking));
      next = static_cast<double>(markings.size()) + random.unit();
    }
  }
  return markings;
}

Value glanceAt(Move move, Glancer& glancer, Value floor = -kInfinite, Value ceiling = kInfinite) {
  constexpr Value kDecided = 1500;
  return std::clamp(glancer.searchMove(move, 1, floor, ceiling), -kDecided, kDecided);
}

}  // namespace

std::vector<double> glanceAt(std::span<const Move> moves, const UncertainPosition& position,
                             Glancer& glancer) {
  glancer.setRoot(position, {});
  std::vector<double> values;
  values.reserve(moves.size());
  for (const Move move : moves) values.push_back(glanceAt(move, glancer));
  return values;
}

Outlook::Outlook(const UncertainPosition& root, const Observer& observer, const Belief& belief,
                 Random random, Glancer& glancer)
    : root_(root) {
  const Bitboard secret = root.unknown() & root.board().pieces(root.side());
  if (!secret) return;
  for (const Square square : Squares(secret)) homes_[square] = observer.homeOf(square);
  for (const Bitboard marking : markingsToTry(belief, root.side(), random)) {
    Bitboard marked = 0;
    for (const Square square : Squares(secret))
      marked |= contains(marking, homes_[square]) ? bit(square) : 0;
    worlds_.push_back({marking, root});
    worlds_.back().position.settle(secret, marked);
  }
  add(likelyMoves(glancer), glancer);
  if (glancer.isStopped()) prospects_.clear();
}

/// The best of the moves that every marking allows, and then the secret pieces' fair captures.
std::vector<Move> Outlook::likelyMoves(Glancer& glancer) const {
  constexpr std::size_t kSureMoves = 15;
  constexpr std::size_t kWorldsAsked = 2;
  constexpr double kTemperature = 15;
  std::vector<std::pair<double, Move>> sure;
  std::vector<Move> gambles;
  for (const Move move : legalMoves(root_, {})) {
    if (!root_.isGamble(move)) {
      sure.emplace_back(0, move);
    } else if (moversExchange(root_).gainOf(move) > -kFarBehind) {
      gambles.push_back(move);
    }
  }
  if (sure.empty() || worlds_.empty()) return {};
  std::vector<Value> values(sure.size());
  for (std::size_t i = 0; i < kWorldsAsked; ++i) {
    glancer.setRoot(worlds_[(2 * i + 1) * worlds_.size() / (2 * kWorldsAsked)].position, {});
    Value best = -kMostEvaluation;
    for (std::size_t j = 0; j < sure.size(); ++j) {
      values[j] = glanceAt(sure[j].second, glancer, best - kFarBehind);
      best = std::max(best, values[j]);
    }
    for (std::size_t j = 0; j < sure.size(); ++j)
      sure[j].first += std::exp((values[j] - best) / kTemperature);
  }
  std::ranges::stable_sort(sure, std::greater(), &std::pair<double, Move>::first);
  sure.resize(std::min(sure.size(), kSureMoves));
  std::vector<Move> moves;
  moves.reserve(sure.size() + gambles.size());
  for (const auto& [odds, move] : sure) moves.push_back(move);
  moves.insert(moves.end(), gambles.begin(), gambles.end());
  return moves;
}

void Outlook::add(std::span<const Move> moves, Glancer& glancer) {
  if (moves.empty()) return;
  std::vector<std::vector<Trial>> trials(moves.size());
  for (auto& [marking, position, yardstick] : worlds_) {
    glancer.setRoot(position, {});
    for (std::size_t i = 0; i < moves.size(); ++i) {
      if (root_.isGamble(moves[i]) && !contains(position.marked(), moves[i].from())) continue;
      Value lead = 0;
      if (i == 0 && prospects_.empty()) {
        yardstick = glanceAt(moves[i], glancer);
      } else {
        lead =
            glanceAt(moves[i], glancer, yardstick - kFarBehind, yardstick + kFarAhead) - yardstick;
      }
      trials[i].push_back({marking, 1.0 * std::clamp(lead, -kFarBehind, kFarAhead)});
    }
  }
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (trials[i].empty()) continue;
    prospects_.push_back({.move = moves[i],
                          .worth = fitSum(std::move(trials[i])),
                          .needs = root_.isGamble(moves[i]) ? bit(homes_[moves[i].from()]) : 0});
  }
}

bool Outlook::bringForward(Move move, Glancer& glancer) {
  if (prospects_.empty()) return false;
  if (std::ranges::count(prospects_, move, &Prospect::move) == 0) add({&move, 1}, glancer);
  const auto found = std::ranges::find(prospects_, move, &Prospect::move);
  if (found == prospects_.end()) return false;
  std::iter_swap(prospects_.begin(), found);
  return true;
}

}  // namespace toothless::engine
