#include "toothless/app/games/game_cache.hpp"

#include "toothless/app/games/run_markings.hpp"
#include "toothless/app/protocol/request_error.hpp"

namespace toothless::app {

LiveGame& GameCache::get(const std::string& id) {
  if (const auto found = entries_.find(id); found != entries_.end()) {
    Entry& entry = found->second;
    entry.lastUsed = context_.now;
    context_.effects.isProvisional |= entry.unstoredChanges > 0;
    return entry.game;
  }
  auto stored = context_.archive.find(id);
  if (!stored) refuse(Status::NotFound, "no-such-game"_code, "there is no such game");
  try {
    auto markings = markingsShownBefore(stored->record, context_.archive);
    return insert(LiveGame(std::move(*stored), std::move(markings)));
  } catch (const InputError&) {
    // The referee's reason could tell of a mark.
    throw std::runtime_error(fmt::format("the stored moves of game {} do not replay", id));
  }
}

LiveGame& GameCache::insert(LiveGame game) {
  std::string id = game.id();
  return entries_.emplace(std::move(id), Entry{std::move(game), context_.now}).first->second.game;
}

const LiveGame* GameCache::peek(const std::string& id) const {
  const auto found = entries_.find(id);
  return found == entries_.end() ? nullptr : &found->second.game;
}

bool GameCache::wasUsedSince(const std::string& id, Millis moment) const {
  const auto found = entries_.find(id);
  return found != entries_.end() && found->second.lastUsed > moment;
}

std::vector<std::string> GameCache::idsWhere(
    const std::function<bool(const LiveGame&)>& passes) const {
  std::vector<std::string> ids;
  for (const auto& [id, entry] : entries_) {
    if (passes(entry.game)) ids.push_back(id);
  }
  return ids;
}

std::vector<std::string> GameCache::dropUnstored() {
  std::vector<std::string> ids;
  for (const auto& [id, entry] : entries_) {
    if (entry.unstoredChanges > 0) ids.push_back(id);
  }
  for (const std::string& id : ids) entries_.erase(id);
  return ids;
}

void GameCache::evictIdle() {
  std::erase_if(entries_, [&](const auto& pair) {
    const Entry& entry = pair.second;
    const Millis idleLimit = entry.game.phase() == Phase::Over ? kMinute / 6 : 5 * kMinute;
    return context_.now - entry.lastUsed > idleLimit && entry.unstoredChanges == 0 &&
           !entry.game.record().isRunning;
  });
}

}  // namespace toothless::app
