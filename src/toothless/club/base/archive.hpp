#pragma once

#include <functional>
#include <memory>

#include "toothless/app/games/stored_game.hpp"
#include "toothless/club/base/records.hpp"

// What the club needs of an adapter. Lists give the latest first, but for a chat.
namespace toothless::club {

enum class Finish { Win, Loss, Draw };

/// Which of a player's games are wanted.
struct HistoryFilter {
  std::string playerId;
  bool includesUnlisted = false;
  std::optional<Variant> variant;
  std::optional<Color> color;
  std::optional<Finish> finish;
  std::optional<bool> isRated;
  std::optional<std::string> opponentId;
  /// Only those made before the game with this id.
  std::optional<std::string> before;
};

/// For reading that takes long. It is made, used and dropped on a worker's thread.
class History {
 public:
  virtual ~History() = default;

  /// Goes through the games that were decided, for as long as `visit` returns true.
  virtual void forEach(const HistoryFilter& filter,
                       const std::function<bool(app::GameRecord)>& visit) const = 0;
  virtual std::vector<std::string> ids(const HistoryFilter& filter) const = 0;
  virtual std::optional<app::StoredGame> game(const std::string& id) const = 0;
  virtual std::optional<Player> player(const std::string& id) const = 0;
};

class Archive {
 public:
  virtual ~Archive() = default;

  virtual std::vector<Player> players() const = 0;
  virtual std::optional<Player> player(const std::string& id) const = 0;
  /// Then as many of the challenges that wait for this player. If there are more, those who sent
  /// the most give way.
  virtual std::vector<app::GameRecord> unfinishedGames(const std::string& playerId,
                                                       int most) const = 0;

  virtual std::vector<ChatMessage> chat(const std::string& gameId) const = 0;
  virtual std::optional<ChatMessage> message(const std::string& id) const = 0;
  virtual bool isMuted(const std::string& gameId, Color by) const = 0;

  virtual std::optional<StoredEvent> event(const std::string& id) const = 0;
  virtual int eventCount() const = 0;
  virtual std::vector<EventRecord> listedEvents(int most) const = 0;
  /// Those that the player has entered or made.
  virtual std::vector<EventRecord> eventsOf(const std::string& playerId, int most) const = 0;

  /// Any thread may call this one.
  virtual std::unique_ptr<History> openHistory() const = 0;
};

}  // namespace toothless::club
