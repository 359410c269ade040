#pragma once

#include "toothless/engine/search/chance.hpp"
#include "toothless/engine/search/exchange.hpp"
#include "toothless/engine/search/searcher.hpp"

// The part of the search that deals with unknown statuses. Only searcher.cpp includes it.
namespace toothless::engine {

/// Moves the gambles out of a list.
template <GamePosition Position>
MoveList takeGambles(const Position& position, MoveList& moves) {
  MoveList gambles;
  if constexpr (Position::kHasMarks) {
    if (!(position.unknown() & position.board().pieces(position.side()))) return gambles;
    moves.removeIf([&](Move move) {
      if (position.isGamble(move)) gambles.add(move);
      return position.isGamble(move);
    });
  }
  return gambles;
}

/// The chance that one of these answers to a check can really be played.
inline double chanceOfAnswer(const UncertainPosition& position, const MoveList& answers) {
  Bitboard gamblers = 0;
  for (const Move move : answers) {
    if (!position.isGamble(move)) return 1;
    gamblers |= bit(move.from());
  }
  double noneMarked = 1;
  for (const Square square : Squares(gamblers)) {
    noneMarked *= 1 - 1.0 * position.odds(square) / kCertain;
  }
  return 1 - noneMarked;
}

/// The mover's unknown pawns that may attempt en passant only if they are unmarked (ruling F3). No
/// gamble stands for such a move.
inline Bitboard pawnsThatCanOnlyFail(const UncertainPosition& position) {
  const chess::Position& chess = position.asChess();
  Bitboard pawns = 0;
  if (chess.enPassant() == kNoSquare) return pawns;
  for (const Square from : Squares(chess.enPassantPawns() & position.unknown())) {
    if (chess.enPassantIsSafe(from, false) && !chess.enPassantIsSafe(from, true))
      pawns |= bit(from);
  }
  return pawns;
}

/// Like `searchMoves`, where the mover may have unknown pieces.
template <GamePosition Position>
template <bool IsPv>
Value Searcher<Position>::searchUncertainly(Node& node, MoveList& moves, const Table::Hit& hit,
                                            Move& bestMove)
  requires Position::kHasMarks
{
  const Position& position = node.position;
  const Bitboard shown = position.revealed() & position.unknown();
  if (const Bitboard undecided = shown | pawnsThatCanOnlyFail(position)) {
    return searchBothWays<IsPv>(node, lowest(undecided));
  }
  const MoveList gambles = takeGambles(position, moves);
  if (gambles.empty() || frames_[node.ply].excluded) {
    return searchMoves<IsPv>(node, moves, hit, bestMove);
  }
  if (const Square square = pieceOnTrial(position, gambles, margins().trialGain);
      square != kNoSquare) {
    return searchBothWays<IsPv>(node, square);
  }
  const Node asked = node;
  const Value best = moves.empty() ? -kWin : searchMoves<IsPv>(node, moves, hit, bestMove);
  if (stopped_ || best >= node.beta) return best;
  // A mate is proved only if it holds whatever the statuses.
  if (best <= -kDecisive) return searchBothWays<IsPv>(asked, gambles[0].from());
  // Below the window `best` is only a bound, and one near alpha would flatter every gamble.
  const Value evaluation = frames_[node.ply].evaluation;
  const bool isBound = best <= asked.alpha && !position.inCheck();
  return std::max(best, addGambles(node, gambles, isBound ? std::min(best, evaluation) : best));
}

/// A chance node: the piece is marked or it is not, and from here on both sides know which.
template <GamePosition Position>
template <bool IsPv>
Value Searcher<Position>::searchBothWays(const Node& node, Square square)
  requires Position::kHasMarks
{
  const auto& [position, ply, depth, alpha, beta, expectsCutoff, improving] = node;
  const Scale scale = settings_.scale;
  const Odds odds = position.odds(square);
  const bool rare = odds < kCertain / 2;
  const Odds rareOdds = std::min(odds, kCertain - odds);
  const double rareChance = 1.0 * rareOdds / kCertain;
  const auto branch = [&](bool isMarked, Value floor, Value ceiling) {
    if (floor >= kInfinite || ceiling <= -kInfinite) return floor >= kInfinite ? kWin : -kWin;
    Position next = position;
    next.assume(square, isMarked);
    evaluator_.noteStatus(node.ply, position, next, square);
    const int left = node.depth - (isMarked == rare ? (rareOdds <= 5) + (rareOdds <= 2) : 0);
    const Value value =
        ceiling - floor > 1
            ? search<true>(next, node.ply, left, floor, ceiling, false)
            : search<false>(next, node.ply, left, ceiling - 1, ceiling, node.expectsCutoff);
    evaluator_.noteStatus(node.ply, next, position, square);
    frames_[node.ply].lineLength = 0;
    return value;
  };
  // The mix, given the rarer outcome. Rounding must not move it across a bound.
  const auto mixWith = [&](Value rarer) {
    const Value floor = scale.neededFor(node.alpha, 1 - rareChance, rarer);
    // A rarer outcome that ties with alpha must not let the other alone prove a faster mate.
    const Value ceiling =
        IsPv || node.beta >= kDecisive
            ? std::max(scale.neededFor(node.beta, 1 - rareChance, rarer), floor + 1)
            : floor + 1;
    const Value usual = branch(!rare, floor, ceiling);
    const Value value = scale.mixed(rareChance, rarer, usual);
    return usual <= floor     ? std::min(value, node.alpha)
           : usual >= ceiling ? std::max(value, node.beta)
                              : value;
  };

  Value floor = scale.neededFor(alpha, rareChance, kWin);
  Value ceiling = std::max(scale.neededFor(beta, rareChance, -kWin), floor + 1);
  if (!IsPv && depth > 1 && !isDecisive(beta)) {
    // Most nodes are far from beta, and there a bound on each outcome will do. The marked outcome
    // is asked for more by about what the capture wins.
    const Value lead = rare ? margins().markedLead : -margins().markedLead;
    const Value bar = beta + lead * (kCertain - rareOdds) / kCertain;
    const Value rarer = branch(rare, bar - 1, bar);
    const Value value = mixWith(rarer);
    if ((rarer >= bar) == (value >= beta) || stopped_) return value;
    (rarer >= bar ? floor : ceiling) = rarer >= bar ? bar - 1 : bar;
    ceiling = std::max(ceiling, floor + 1);
  }
  return mixWith(branch(rare, floor, ceiling));
}

/// Raises `best`, the value without the gambles, by what each adds if its piece is marked. Unlike a
/// chance node, this does not tell the opponent the status of a piece that stays put.
template <GamePosition Position>
Value Searcher<Position>::addGambles(const Node& node, const MoveList& gambles, Value best)
  requires Position::kHasMarks
{
  const Position& position = node.position;
  const Scale scale = settings_.scale;
  const int ply = node.ply;
  for (const Move move : gambles) {
    if (best >= node.beta) break;
    const Square from = move.from();
    const Value gain = moversExchange(position).gainOf(move);
    if (!position.inCheck() &&
        (gain < -margins().gambleExchange * node.depth || (position.odds(from) <= 2 && gain < 200)))
      continue;

    // If the piece is marked, its owner is that much better off even without the capture.
    Position armed = position;
    armed.assume(from, true);
    const Value unsure = evaluator_.evaluate(ply, position);
    evaluator_.noteStatus(ply, position, armed, from);
    const Value lift =
        std::max(evaluator_.evaluate(ply, armed) - unsure, 0) * margins().gambleLift / 100;
    evaluator_.noteStatus(ply, armed, position, from);
    const double chance = 1.0 * position.odds(from) / kCertain;
    const double declining = isDecisive(best) ? scale.scoreOf(best) : scale.scoreOf(best + lift);
    const auto needed = [&](Value goal) {
      return declining + (scale.scoreOf(goal) - scale.scoreOf(best)) / chance;
    };

    const Value alpha = std::max(node.alpha, best);
    if (needed(alpha) >= 1) continue;
    const Value fear = fearOf(position, move);
    const Value floor = (needed(alpha) > 0 ? scale.valueOf(needed(alpha)) + fear : -kInfinite);
    Value ceiling = needed(node.beta) < 1 ? scale.valueOf(needed(node.beta)) + fear : kInfinite;
    if (ceiling <= floor || (node.beta - alpha == 1 && floor > -kInfinite)) ceiling = floor + 1;
    const Position next = descend(position, ply, move);
    const int depth = node.depth - 2 + next.inCheck();
    const Value value = ceiling - floor > 1
                            ? -search<true>(next, ply + 1, depth, -ceiling, -floor, false)
                            : -search<false>(next, ply + 1, depth, -ceiling, -floor, true);
    if (stopped_) return 0;
    if (value <= floor) continue;
    const double taking = scale.scoreOf(isDecisive(value) ? value : value - fear);
    best = std::max(scale.valueOf(scale.scoreOf(best) + chance * (taking - declining)),
                    value >= ceiling ? std::min(node.beta, kMostEvaluation) : best);
    frames_[ply].lineLength = 0;
  }
  // Gambles that cannot reach alpha show only that much. They may still answer the check.
  if (best <= -kDecisive && best < node.beta && !gambles.empty()) {
    return std::clamp(node.alpha, -kMostEvaluation, kMostEvaluation);
  }
  return best;
}

}  // namespace toothless::engine
