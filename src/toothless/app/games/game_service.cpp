#include "toothless/app/games/game_service.hpp"

#include <utility>

namespace toothless::app {

LiveGame& GameService::get(const std::string& id) {
  LiveGame& game = cache_.get(id);
  if (!context_.isHalted && game.isOverdue(context_.now)) {
    game.expire(context_.now);
    commit(game);
  }
  return game;
}

LiveGame& GameService::add(LiveGame game) {
  LiveGame& added = cache_.insert(std::move(game));
  for (GameListener* listener : listeners_) listener->onOpen(added);
  commit(added);
  return added;
}

void GameService::commit(LiveGame& game) {
  if (std::exchange(game.unsaved_.hasEnded, false)) {
    for (GameListener* listener : listeners_) listener->onFinish(game);
  }
  const Extent extent = game.unsaved_.extent;
  if (extent == Extent::Nothing) return;
  if (game.phase() != Phase::Waiting) context_.challengers.erase(game.id());
  context_.effects.changes.games.push_back(game.takeChange(context_.now));
  context_.effects.isProvisional = true;
  cache_.noteUnstored(game.id());
  ++commits_;
  for (GameListener* listener : listeners_) listener->onChange(game, extent);
}

void SeriesScorer::onFinish(LiveGame& game) {
  const Result result = game.record().outcome.result;
  for (const Color color : kColors)
    game.addPoints(color, result == Result::Draw ? 0.5 : result == winFor(color));
}

}  // namespace toothless::app
