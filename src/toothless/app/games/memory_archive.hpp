#pragma once

#include <map>

#include "toothless/app/games/context.hpp"

namespace toothless::app {

/// Stored games held in memory, for an adapter whose own store cannot be read without waiting.
class MemoryArchive final : public Archive {
 public:
  void put(StoredGame game);
  void erase(const std::string& id) { games_.erase(id); }
  void apply(const Transaction& transaction);

  std::optional<StoredGame> find(const std::string& id) const override;
  std::optional<StoredGame> head(const std::string& id) const override;
  std::optional<GameRecord> record(const std::string& id) const override;
  std::vector<GameRecord> liveGames(Millis since, int most) const override;
  std::vector<std::string> runningIds() const override;
  std::vector<std::string> waitingIds(Opponent opponent, Millis since, int most) const override;

 private:
  std::vector<GameRecord> latest(std::size_t most,
                                 const std::function<bool(const GameRecord&)>& isWanted) const;

  std::map<std::string, StoredGame> games_;
};

}  // namespace toothless::app
