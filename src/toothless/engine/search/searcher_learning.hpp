#pragma once

#include "toothless/engine/search/move_picker.hpp"
#include "toothless/engine/search/searcher.hpp"

// The part of the search that updates its histories. Only searcher.cpp includes it.
namespace toothless::engine {

/// Credits the quiet move that led to this ply with the change in the evaluation.
template <GamePosition Position>
[[gnu::always_inline]] inline void Searcher<Position>::learnGain(int ply) {
  constexpr Value kMostGain = 120;
  HistoryScore* gainer = std::exchange(frames_[ply].gainer, nullptr);
  if (gainer == nullptr) return;
  const Value before = frames_[ply - 1].evaluation;
  const Value now = frames_[ply].evaluation;
  if (before == -kInfinite || now == -kInfinite) return;
  gainer->reward(std::clamp(margins().gainLead - now - before, -kMostGain, kMostGain) *
                 margins().historyPerGain);
}

/// Updates the histories, once a node's moves have been searched from this alpha.
template <GamePosition Position>
[[gnu::always_inline]] inline void Searcher<Position>::learnFrom(const Node& node, Value alpha,
                                                                 Value best, Move bestMove,
                                                                 const MoveList& failures) {
  const Position& position = node.position;
  Frame& frame = frames_[node.ply];
  const auto bonusAt = [&](int perDepth) {
    return perDepth * std::min(4 * node.depth - 1, 36) / 4;
  };
  const bool isQuiet = !bestMove || !isNoisy(position, bestMove);
  if (best >= node.beta) {
    const NodeHistory<Position> history = historyAt(position, node.ply);
    ++frame.cutoffs;
    const int malus = -bonusAt(margins().historyMalus);
    if (isQuiet) {
      frame.killer = bestMove;
      history.rewardQuiet(position, bestMove, bonusAt(margins().historyBonus));
    } else {
      history.ofNoisy(position, bestMove).reward(bonusAt(margins().historyBonus));
    }
    for (const Move move : failures) {
      if (isNoisy(position, move)) {
        history.ofNoisy(position, move).reward(malus);
      } else if (isQuiet) {
        history.rewardQuiet(position, move, malus);
      }
    }
  } else if (!bestMove && frame.arrival != nullptr) {
    frame.arrival->reward(bonusAt(margins().historyForRefutation));
  }

  const Table::Hit found{.value = best, .bound = boundOf(best, alpha, node.beta)};
  if (isQuiet && !position.inCheck() && !frame.excluded && !isDecisive(best) &&
      found.settles(frame.evaluation)) {
    CorrectionHistory::learn(correctionsAt(position, node.ply), best - frame.evaluation,
                             node.depth);
  }
}

}  // namespace toothless::engine
