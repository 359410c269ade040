#pragma once

#include "toothless/engine/policy/policy.hpp"
#include "toothless/engine/search/deepening.hpp"

namespace toothless::engine {

/// Makes a search choose as this level does. Returns the level as it is in this position.
template <GamePosition Position>
Level temper(SearchTask& task, Level level, Searcher<Position>& searcher, const Position& root,
             Past<Position> past) {
  searcher.setRoot(root, past);
  // Once the loser has little left to come back with, dawdling would only bore them.
  const Board& board = root.board();
  if (searcher.isFinishing() && count(board.pieces(~root.side()) & ~board.pieces(Pawn)) <= 3) {
    constexpr int kCarelessness = 4;
    constexpr std::uint64_t kNodesToMate = 1200;
    level = {level.nodes, std::min(level.temperature, kCarelessness)};
    task.control.allowAtLeast(kNodesToMate);
    task.winsQuickly = true;
  }
  // Even a weak player knows how a game is begun, though a newcomer knows less.
  constexpr int kOpeningMoves = 8;
  constexpr int kMostIntuition = 1200;
  if (root.moveNumber() <= kOpeningMoves && level.intuition > 0)
    level.intuition = std::clamp(level.temperature * 5 / 2, level.intuition, kMostIntuition);
  // Valuing near-equal moves takes nodes from the best one. At the top, variety is worth that only
  // in the opening.
  if (root.moveNumber() > kOpeningMoves / 2 && level.intuition == 0)
    level.temperature = std::min(level.temperature, 1);
  task.temperature = level.temperature;
  if constexpr (HasInputs<Position>) {
    const Policy* policy = builtInPolicy(searcher.variant());
    if (policy != nullptr && level.intuition > 0) {
      // However odd a move looks, enough of a gain will have it played.
      constexpr double kLeastAppeal = -8;
      std::vector<Move> moves;
      moves.reserve(task.moves.size());
      for (const RootMove& candidate : task.moves) moves.push_back(candidate.move);
      const std::vector<double> appeals = policy->appealsOf(root, moves);
      for (std::size_t i = 0; i < moves.size(); ++i)
        task.moves[i].bias +=
            static_cast<Value>(level.intuition * std::max(appeals[i], kLeastAppeal));
      // A search that runs out of nodes has then looked at the natural moves.
      std::ranges::stable_sort(task.moves, std::greater(), &RootMove::bias);
    }
  }
  return level;
}

/// Gives this share of a strategy to the moves of a player who does not look at the reply. The
/// searcher must still have the task's root.
template <GamePosition Position>
void addHaste(std::vector<Choice>& strategy, double share, Searcher<Position>& searcher,
              SearchTask task) {
  searcher.overlookCaptures();
  task.mostDepth = 1;
  task.onReport = {};
  for (Choice& choice : strategy) choice.chance *= 1 - share;
  for (const Choice& hasty : deepen(searcher, task).strategy) {
    auto same = std::ranges::find(strategy, hasty.move, &Choice::move);
    if (same == strategy.end()) same = strategy.insert(same, {hasty.move, 0, hasty.line});
    same->chance += share * hasty.chance;
  }
  normalise(strategy);
}

}  // namespace toothless::engine
