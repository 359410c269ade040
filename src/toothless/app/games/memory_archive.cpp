#include "toothless/app/games/memory_archive.hpp"

#include <algorithm>

namespace toothless::app {
namespace {

std::vector<std::string> idsOf(const std::vector<GameRecord>& games) {
  std::vector<std::string> ids(games.size());
  std::ranges::transform(games, ids.begin(), &GameRecord::id);
  return ids;
}

}  // namespace

void MemoryArchive::put(StoredGame game) {
  StoredGame& place = games_[game.record.id];
  place = std::move(game);
}

void MemoryArchive::apply(const Transaction& transaction) {
  for (const GameChange& change : transaction.games) {
    StoredGame& game = games_[change.record.id];
    game.record = change.record;
    if (change.secrets) game.secrets = *change.secrets;
    if (change.keptPlies) game.moves.resize(*change.keptPlies);
    game.moves.insert(game.moves.end(), change.newMoves.begin(), change.newMoves.end());
  }
}

std::optional<StoredGame> MemoryArchive::find(const std::string& id) const {
  return games_.contains(id) ? std::optional(games_.at(id)) : std::nullopt;
}

std::optional<StoredGame> MemoryArchive::head(const std::string& id) const {
  const auto found = games_.find(id);
  if (found == games_.end()) return std::nullopt;
  return StoredGame{found->second.record, found->second.secrets};
}

std::optional<GameRecord> MemoryArchive::record(const std::string& id) const {
  return games_.contains(id) ? std::optional(games_.at(id).record) : std::nullopt;
}

std::vector<GameRecord> MemoryArchive::liveGames(Millis since, int most) const {
  return latest(most, [&](const GameRecord& game) {
    return game.phase == Phase::Playing && game.terms.opponent != Opponent::Local &&
           !game.terms.isUnlisted && game.updated >= since;
  });
}

std::vector<std::string> MemoryArchive::runningIds() const {
  return idsOf(latest(games_.size(), &GameRecord::isRunning));
}

std::vector<std::string> MemoryArchive::waitingIds(Opponent opponent, Millis since,
                                                   int most) const {
  return idsOf(latest(most, [&](const GameRecord& game) {
    return game.phase == Phase::Waiting && game.terms.opponent == opponent && game.updated < since;
  }));
}

std::vector<GameRecord> MemoryArchive::latest(
    std::size_t most, const std::function<bool(const GameRecord&)>& isWanted) const {
  std::vector<GameRecord> found;
  for (const auto& [id, game] : games_) {
    if (isWanted(game.record)) found.push_back(game.record);
  }
  std::ranges::sort(found, std::greater(), &GameRecord::updated);
  found.resize(std::min(found.size(), most));
  return found;
}

}  // namespace toothless::app
