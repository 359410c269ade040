#pragma once

#include <cmath>

#include "toothless/gpu/kernels/evaluation.hpp"
#include "toothless/gpu/kernels/picker.hpp"

namespace toothless::gpu {

/// The engine's search, cut down to what pays in a few thousand nodes.
template <class Position>
class WarpSearch {
 public:
  ON_WARP Answer answer(const SearchJob<Position>& job, int warp) {
    Question& question = job.questions[warp];
    once([&] {
      tables_ = job.tables;
      network_ = job.network;
      layers_ = job.workspaces[warp].layers.data();
      memory_ = &job.workspaces[warp].memories[question.counters.side];
      nodes_ = 0;
      mostNodes_ = 3 * job.nodes + 500;
    });
    Army root{{}, question.counters};
    eachLane([&](int lane) {
      root.men[lane] = question.men[lane];
      Share::of(*network_.bias, lane).storeIn(layers_[0][colorOfLane(lane)], lane);
    });
    const Rows rows = rowsOf<Position>(root.men);
    evaluate<Position>(network_, root, rows, {}, layers_[0], layers_[0]);

    const Candidate& best = question.candidates[0];
    int depth = 0;
    do {
      iterate(question, root, rows, ++depth);
    } while (nodes_ < job.nodes && depth < kMostPlies / 2 &&
             !engine::isDecisive(best.appeal - best.bias));
    return {best.move, static_cast<std::int16_t>(best.appeal - best.bias), nodes_};
  }

 private:
  using Pick = typename Picker<Position>::Pick;
  enum Bound : std::uint8_t { Upper = 1, Lower };

  static constexpr Value kInfinite = engine::kInfinite;
  /// The value of a position in which the mover could take the king.
  static constexpr Value kIllegal = kInfinite + 1;

  struct Node {
    Army army;
    Rows rows;
    int ply;
    int depth;
    Value alpha;
    Value beta;
  };

  ON_WARP bool isStopped() const { return nodes_ > mostNodes_; }

  /// Brings the best candidate to the front.
  ON_WARP void iterate(Question& question, const Army& root, const Rows& rows, int depth) {
    auto& candidates = question.candidates;
    const Value guess = candidates[0].appeal;
    Value best = 0;
    for (int i = 0; i < question.candidateCount; ++i) {
      const Candidate candidate = candidates[i];
      const Army next = after<Position, true>(root, candidate.move);
      const auto appealIn = [&](int plies, Value alpha, Value beta) {
        const Value bias = candidate.bias;
        const Value floor = std::max(alpha - bias, -kInfinite);
        const Value ceiling = std::max(std::min(beta - bias, +kInfinite), floor + 1);
        return candidate.draws ? bias : bias - search(next, rows, 1, plies, -ceiling, -floor);
      };
      const bool isNarrow = depth > 2 || i > 0;
      const Value alpha = i > 0 ? best : guess - 50;
      const Value beta = i > 0 ? best + 1 : guess + 50;
      const int reduction = i == 0 || depth < 3 ? 0 : (depth > 3) + (candidate.appeal < guess - 60);
      Value appeal = isNarrow ? appealIn(depth - 1 - reduction, alpha, beta) : kInfinite;
      if (reduction > 0 && appeal > alpha) appeal = appealIn(depth - 1, alpha, beta);
      if (appeal >= beta || (i == 0 && appeal <= alpha))
        appeal = appealIn(depth - 1, i > 0 ? best : -2 * kInfinite, 2 * kInfinite);
      // With no earlier iteration to fall back on, every move still needs a value.
      if (isStopped() && depth > 1) return;
      const bool isBest = i == 0 || appeal > best;
      if (isBest) best = appeal;
      once([&] {
        Candidate searched = candidate;
        searched.appeal = static_cast<std::int16_t>(appeal);
        for (int j = i; isBest && j > 0; --j) candidates[j] = candidates[j - 1];
        candidates[isBest ? 0 : i] = searched;
      });
    }
  }

  ON_WARP_RECURSIVE Value search(Army army, Rows rowsBefore, int ply, int depth, Value alpha,
                                 Value beta) {
    const Color us = army.side();
    const Sight sight = sightOf<Position>(army.men, us, *tables_);
    const Square theirKing = kingOf(army.men, ~us);
    if (sight.attackersOf(theirKing) & lanesOf(us)) return kIllegal;
    once([&] { ++nodes_; });
    if (isDrawn(army)) return 0;
    if (Position::kHasFacings &&
        (theirKing == feeble::throne(us) || army.counters.quietPlies >= Position::kNoProgressLimit))
      return engine::lossIn(ply);

    const Square king = kingOf(army.men, us);
    const unsigned checkers = sight.attackersOf(king) & lanesOf(~us);
    Node node{army, rowsOf<Position>(army.men), ply, std::max(depth, 0), alpha, beta};
    Value evaluation =
        evaluate<Position>(network_, army, node.rows, rowsBefore, layers_[ply - 1], layers_[ply]);
    if (Position::kHasDraws) evaluation += moppingUp(sight, king, theirKing, evaluation);
    if (ply == kMostPlies || isStopped()) return evaluation;
    const unsigned shown = lanesWhere([&](int lane) { return army.men[lane].isShown(); });
    const bool isUndecided = Position::kHasMarks && shown != 0;
    if (depth <= 0 && !checkers && !isUndecided && evaluation >= beta) return evaluation;

    Move hint{};
    if (depth > 0 && !isUndecided) {
      const unsigned key = keyOf(army);
      const Memory::Entry entry = entryFor(key);
      const bool isScout = beta - alpha == 1;
      if (entry.check == key >> 16) {
        if (isScout && entry.depth >= depth && entry.bound & (entry.value >= beta ? Lower : Upper))
          return entry.value;
        hint = entry.move;
      }
      if (isScout && !checkers && !engine::isDecisive(beta)) {
        const Value margin = (Position::kHasFacings ? 90 : 65) * depth;
        if (evaluation - margin >= beta) return (evaluation + beta) / 2;
        if (evaluation >= beta && mayPass(army, depth)) {
          Army next{army.men, endTurn(army.counters, 0)};
          next.counters.followsPass = 1;
          if (-search(next, node.rows, ply + 1, depth - 4 - depth / 4, -beta, -alpha) >= beta)
            return beta;
        }
      }
    }

    const bool standsPat = depth <= 0 && !checkers;
    const Value leastGain = standsPat ? std::max(-20, std::min(alpha - evaluation - 250, 150))
                                      : -(checkers ? kInfinite : 100 * depth);
    Picker<Position> picker(army, sight, answersTo(checkers, army.men, king), hint, leastGain,
                            *tables_);
    if constexpr (Position::kHasMarks) {
      // Whatever its owner does next will show the status of a piece with so good a capture.
      const Value tempting = checkers ? -kInfinite : std::max(leastGain, 50);
      if (isUndecided || picker.trialGain() > tempting)
        return searchBothWays(node, isUndecided ? lowestLane(shown) : picker.onTrial());
    }
    if (!standsPat) picker.rankQuietMoves(army.men, memory_->history[us], threatsTo(army, sight));
    if (checkers && ply < kMostPlies / 2 && depth > 0) ++node.depth;
    return searchMoves(node, picker, checkers ? -kInfinite : evaluation, standsPat);
  }

  ON_WARP Value searchMoves(Node& node, Picker<Position>& picker, Value evaluation,
                            bool standsPat) {
    const auto& [army, rows, ply, depth, floor, beta] = node;
    auto& history = memory_->history[army.side()];
    const bool isCheck = evaluation == -kInfinite;
    Value best = standsPat ? evaluation : -kInfinite;
    Move bestMove{};
    int tried = 0;
    while (best < beta) {
      const Pick pick = picker.next(army.men, history);
      if (!pick.move || (pick.isGamble && (depth < 2 || pick.gain < -50 || tried == 0))) break;
      const Value alpha = std::max(floor, best);
      if (pick.isQuiet && best > -engine::kDecisive &&
          (depth == 0 ||
           (!isCheck && (tried > 2 + depth * depth || evaluation + 60 + 90 * depth <= alpha)))) {
        picker.skipQuietMoves();
        continue;
      }
      const Army next = after<Position>(army, pick.move);
      const int reduction =
          pick.isQuiet && depth > 2 && tried > 1 ? 1 + (tried > 4 && depth > 3) : 0;
      const Value value =
          Position::kHasMarks && pick.isGamble
              ? gamble(node, next, pick.move, best, evaluation)
              : searchChild(node, next, alpha, depth > 0 && tried > 0, reduction,
                            depth > 0 && !pick.isQuiet ? fearOf(army, pick.move) : 0);
      if (value == -kIllegal) continue;
      if (isStopped()) return std::max(best, value);
      ++tried;
      best = std::max(best, value);
      if (value > alpha && !pick.isGamble) bestMove = pick.move;
      if (pick.isQuiet && depth > 0) {
        const PieceType type = manIn(army.men, laneOn(army.men, pick.move.from())).type();
        reward(history[type][targetOf(pick.move)],
               (value > alpha ? 100 : -12) * std::min(depth, 6));
      }
    }
    if (best == -kInfinite) return isCheck || !Position::kHasDraws ? engine::lossIn(ply) : 0;
    if (depth > 0 && !engine::isDecisive(best)) {
      const unsigned key = keyOf(army);
      once([&] {
        entryFor(key) = {static_cast<std::uint16_t>(key >> 16), bestMove,
                         static_cast<std::int16_t>(best), static_cast<std::int8_t>(depth),
                         static_cast<std::uint8_t>(Upper * (best < beta) | Lower * (best > floor))};
      });
    }
    return best;
  }

  /// `fear` is taken off the move's value, unless that is a forced result.
  ON_WARP Value searchChild(const Node& node, const Army& next, Value alpha, bool scouts,
                            int reduction, Value fear) {
    const auto shifted = [](Value value, Value by) {
      return engine::isDecisive(value) ? value : value + by;
    };
    const Value floor = shifted(alpha, fear);
    const Value ceiling = std::max(shifted(node.beta, fear), floor + 1);
    while (true) {
      const Value value = -search(next, node.rows, node.ply + 1, node.depth - 1 - reduction,
                                  scouts ? -floor - 1 : -ceiling, -floor);
      if (value <= floor || (reduction == 0 && (!scouts || value >= ceiling)))
        return shifted(value, -fear);
      scouts = reduction > 0;
      reduction = 0;
    }
  }

  /// Raises `best` by what a capture adds if its unknown piece is marked.
  ON_WARP Value gamble(const Node& node, const Army& next, Move move, Value best,
                       Value evaluation) {
    if (engine::isDecisive(best)) return best;
    const Man man = manIn(node.army.men, laneOn(node.army.men, move.from()));
    const auto& worths = tables_->worths[man.type()];
    const Value without = best <= node.alpha ? std::min(best, evaluation) : best;
    // If the piece is marked, its owner is that much better off even without the capture.
    const float declining = scoreOf(without + (worths[engine::kCertain] - worths[man.odds()]) / 2);
    const float chance = 1.0F * man.odds() / engine::kCertain;
    const float needed =
        declining + (scoreOf(std::max(node.alpha, best)) - scoreOf(without)) / chance;
    if (needed >= 1) return best;
    const Value floor = valueOf(needed);
    const Value ceiling = node.beta - node.alpha == 1 ? floor + 1 : kInfinite;
    const Value value = -search(next, node.rows, node.ply + 1, node.depth - 2, -ceiling, -floor);
    if (value <= floor) return best;
    return std::max(valueOf(scoreOf(without) + chance * (scoreOf(value) - declining)),
                    std::max(node.alpha, best) + 1);
  }

  /// A chance node: the piece is marked or it is not, and from here on both sides know which.
  ON_WARP Value searchBothWays(const Node& node, int piece) {
    const Odds odds = manIn(node.army.men, piece).odds();
    const bool rare = odds < engine::kCertain / 2;
    const Odds rareOdds = std::min(odds, engine::kCertain - odds);
    const float chance = 1.0F * rareOdds / engine::kCertain;
    const auto branch = [&](bool isMarked, Value floor, Value ceiling) {
      const int depth = node.depth - (isMarked == rare && node.depth > 1 && rareOdds <= 5);
      return search(assuming(node.army, piece, isMarked), node.rows, node.ply + 1, depth, floor,
                    std::max(ceiling, floor + 1));
    };
    const auto neededFor = [](Value goal, float share, float other) {
      return valueOf((scoreOf(goal) - (1 - share) * other) / share);
    };
    const Value rarer =
        branch(rare, neededFor(node.alpha, chance, 1), neededFor(node.beta, chance, 0));
    const Value floor = neededFor(node.alpha, 1 - chance, scoreOf(rarer));
    const Value ceiling =
        node.beta - node.alpha == 1
            ? floor + 1
            : std::max(neededFor(node.beta, 1 - chance, scoreOf(rarer)), floor + 1);
    const Value usual = branch(!rare, floor, ceiling);
    if (std::min(rarer, usual) >= engine::kDecisive) return std::min(rarer, usual);
    if (std::max(rarer, usual) <= -engine::kDecisive) return std::max(rarer, usual);
    const Value value = valueOf(chance * scoreOf(rarer) + (1 - chance) * scoreOf(usual));
    // Rounding must not move the mix across a bound.
    return usual <= floor && floor > -kMostMixed && node.alpha > -kMostMixed
               ? std::min(value, node.alpha)
           : usual >= ceiling && floor > -kMostMixed && ceiling < kMostMixed &&
                   node.beta < kMostMixed
               ? std::max(value, node.beta)
               : value;
  }

  /// Beyond this a float cannot tell expected scores apart.
  static constexpr Value kMostMixed = 2500;

  ON_WARP static float scoreOf(Value value) {
    return 1 / (1 + expf(-1.0F / engine::kCentipawnsPerLogit * std::clamp(value, -5000, 5000)));
  }
  ON_WARP static Value valueOf(float score) {
    if (score <= 0 || score >= 1) return score > 0 ? +kMostMixed : -kMostMixed;
    const auto value =
        static_cast<Value>(lrintf(engine::kCentipawnsPerLogit * logf(score / (1 - score))));
    return std::clamp(value, -kMostMixed, +kMostMixed);
  }

  /// As `engine::fearOf`.
  ON_WARP Value fearOf(const Army& army, Move move) const {
    if (!Position::kHasMarks) return 0;
    const unsigned bluffers =
        lanesOf(~army.side()) & lanesWhere([&](int lane) {
          const Man man = army.men[lane];
          return man.odds() > man.trueOdds() &&
                 contains(tables_->reach[man.code()][man.square()], move.to());
        });
    if (!bluffers) return 0;
    const Sight sight = sightOf<Position>(army.men, army.side(), *tables_);
    const Value seeming = gainOf<Position, true>(army, sight, move, *tables_);
    if (seeming > -30) return 0;
    return std::clamp(gainOf<Position>(army, sight, move, *tables_) - seeming, 0, 1000);
  }

  ON_WARP static bool isDrawn(const Army& army) {
    if (!Position::kHasDraws) return false;
    const int force = sumOf([&](int lane) {
      const PieceType type = army.men[lane].type();
      return !army.men[lane] || type == King ? 0 : type == Knight || type == Bishop ? 1 : 2;
    });
    return force < 2 || army.counters.quietPlies >= Position::kNoProgressLimit;
  }

  /// A shallow search finds no way to mate a lone king, and the network would learn a draw.
  ON_WARP static Value moppingUp(const Sight& sight, Square king, Square theirKing,
                                 Value evaluation) {
    const bool leads = evaluation > 0;
    if (std::abs(evaluation) < 200 || several(leads ? sight.theirs : sight.ours)) return 0;
    constexpr int kLast = Position::kRules.size - 1;
    const Square lone = leads ? theirKing : king;
    const int offCentre = std::abs(2 * fileOf(lone) - kLast) + std::abs(2 * rankOf(lone) - kLast);
    const int apart =
        std::abs(fileOf(king) - fileOf(theirKing)) + std::abs(rankOf(king) - rankOf(theirKing));
    return (leads ? 1 : -1) * (10 * offCentre + 10 * (kLast - apart));
  }

  ON_WARP static bool mayPass(const Army& army, int depth) {
    return !Position::kHasFacings && depth >= 2 && !army.counters.followsPass &&
           several(lanesOf(army.side()) &
                   lanesWhere([&](int lane) { return army.men[lane].type() != Pawn; }));
  }

  /// Where a piece other than the king might answer a check.
  ON_WARP Bitboard answersTo(unsigned checkers, const Men& men, Square king) const {
    if (!checkers) return ~Bitboard{0};
    const Square checker = manIn(men, lowestLane(checkers)).square();
    const Bitboard span = bit(std::max(king, checker)) - bit(std::min(king, checker));
    Bitboard answers = bit(checker);
    for (const Bitboard line : tables_->lines[king])
      answers |= contains(line, checker) ? line & span : 0;
    return answers;
  }

  ON_WARP static Bitboard threatsTo(const Army& army, const Sight& sight) {
    return unionOf([&](int lane) {
      const bool isArmed = army.men[lane].trueOdds() >= engine::kCertain / 2;
      return colorOfLane(lane) != army.side() && isArmed ? sight.attacks[lane] : 0;
    });
  }

  ON_WARP static void reward(std::int16_t& score, int bonus) {
    once([&] { score += bonus - score * std::abs(bonus) / Picker<Position>::kMostHistory; });
  }
  ON_WARP Memory::Entry& entryFor(unsigned key) const {
    return memory_->table[key % memory_->table.size()];
  }

  const PieceTables* tables_;
  PlayingNetwork network_;
  Layer* layers_;
  Memory* memory_;
  int nodes_;
  int mostNodes_;
};

template <class Position>
ON_WARP void run(const SearchJob<Position>& job, int warp) {
  PER_WARP WarpSearch<Position> search;
  const Answer answer = search.answer(job, warp);
  once([&] { job.answers[warp] = answer; });
}

}  // namespace toothless::gpu
