#pragma once

#include <map>

#include "toothless/app/games/credentials.hpp"
#include "toothless/app/games/game_json.hpp"
#include "toothless/app/games/game_service.hpp"

namespace toothless::app {

/// What a subscriber asks for.
struct Greeting {
  /// They are checked at every change, because a seat can move and a key can be replaced.
  Credentials credentials;
  /// Later messages hold only what has changed.
  bool wantsUpdates = false;
  bool wantsChat = false;
};

/// Tells each of a game's subscribers what they may know of it, whenever it changes.
class Subscriptions final : public GameListener {
 public:
  explicit Subscriptions(Context& context) : context_(context) {}

  void onChange(const LiveGame& game, Extent extent) override;

  /// Starts or renews a subscription, and answers with a whole snapshot.
  void subscribe(LiveGame& game, SubscriberId id, Greeting greeting);
  /// The seat that now has no subscriber, if this leaves one so.
  Caller unsubscribe(const std::string& gameId, SubscriberId id);
  /// Sends the whole game again.
  void refresh(const LiveGame& game, SubscriberId id);

  /// Tells the holders of a seat that its chat has changed.
  void tellOfChat(const LiveGame& game, Color color);

  /// The games that someone is following, and in which this player has a seat or is challenged.
  std::vector<std::string> followedGamesOf(const std::string& playerId) const;
  Credentials credentialsOf(const std::string& gameId, SubscriberId id) const;
  bool isFollowed(const std::string& gameId) const { return channels_.contains(gameId); }
  bool isPresent(const std::string& gameId, Color color) const;

 private:
  struct Subscriber : Greeting {
    Caller seat;
  };
  struct Channel {
    std::map<SubscriberId, Subscriber> subscribers;
    /// How many subscribers hold each seat.
    std::array<int, 2> seated{};
    /// The ids of the players that the game names.
    std::array<std::string, 3> named;

    void noteNames(const GameRecord& game) {
      named = {game.players[White], game.players[Black], game.terms.challenged};
    }
    void seat(Subscriber& subscriber, Caller seat);
    std::array<bool, 2> presence() const { return {seated[White] > 0, seated[Black] > 0}; }
  };

  /// Where there are no secrets, `publicMove` keeps the last move's views for the next subscriber.
  std::string textFor(const LiveGame& game, const Channel& channel, Caller seat, Extent extent,
                      std::optional<SeenMove>& publicMove) const;
  void tellUnseated(SubscriberId id);
  /// Tells everyone, and `newcomer` of the whole game.
  void broadcast(const LiveGame& game, Channel& channel, Extent extent,
                 std::optional<SubscriberId> newcomer);

  Context& context_;
  std::unordered_map<std::string, Channel> channels_;
};

}  // namespace toothless::app
