#pragma once

#include "toothless/app/games/expiry.hpp"
#include "toothless/app/games/game_routes.hpp"

namespace toothless::app {

struct Statistics {
  int gamesLoaded = 0;
  int gamesPlaying = 0;
  std::uint64_t changes = 0;
};

/// All that the product does, with no socket, disk, thread or clock. Use it from one thread. After
/// each call that is given the time, an adapter takes the effects and carries them out. It holds
/// back a provisional answer until every change so far is stored. Only `gameToFollow` throws.
class Application {
 public:
  /// `pieceArt` is the SVG for diagrams, and must outlive it.
  Application(const Archive& archive, Keys& keys, const Settings& settings,
              std::string_view pieceArt);
  Application(const Application&) = delete;
  Application& operator=(const Application&) = delete;

  /// For an adapter's own routes.
  Router& router() { return router_; }
  void addListener(GameListener& listener) { games_.addListener(listener); }
  GameService& games() { return games_; }
  /// These are for a layer that adds to the application, as the club does.
  Context& context() { return context_; }
  const GameCache& cache() const { return cache_; }
  Subscriptions& subscriptions() { return subscriptions_; }

  /// Takes up the stored games that go on with no request. Clocks are charged up to `stopped`.
  void resume(Millis stopped, Millis now);
  Response answer(const Request& request, Allowances& allowances, Millis now);
  /// Goes on with a request whose `Response::work` has been done.
  Response proceed(const Continuation& rest, Millis now);
  /// Call it several times a second. The computer moves at the first tick after its pause.
  void tick(Millis now);

  /// The id of the game whose socket has this path. Throws an InputError.
  std::string gameToFollow(std::string_view path, Millis now);
  /// A subscriber's greeting or move.
  void hear(const std::string& gameId, SubscriberId subscriber, std::string_view message,
            Millis now);
  void leave(const std::string& gameId, SubscriberId subscriber, Millis now);
  /// Sends a whole snapshot, to a subscriber whose messages were undone.
  void refresh(const std::string& gameId, SubscriberId subscriber, Millis now);

  /// An engine has taken up the search, so the computer's clock starts.
  void searchBegan(const SearchTicket& ticket, Millis now);
  void searchEnded(const SearchTicket& ticket, const engine::Decision& decision, Millis now);

  /// For each transaction, in order. An empty one shows that the store works again.
  void stored(const Transaction& transaction, Millis now);
  /// A write failed: every change that is not stored is undone, since later ones may rest on it.
  /// No flag falls and the computer waits until another succeeds.
  void undoUnstored(Millis now);

  Effects takeEffects();
  /// Some clock is running, so the adapter should note the time for the next `resume`.
  bool hasDeadlines() const { return expiry_.hasDeadlines(); }
  /// One of them is not of a correspondence game, so every second counts.
  bool hasShortDeadlines() const { return expiry_.hasShortDeadlines(); }
  /// The computer is searching or pausing, so ticks are needed even with no deadline.
  bool isComputerBusy() const { return computer_.isBusy(); }
  Statistics statistics() const;

 private:
  /// Does it at that time, and reports any exception as a fault.
  void attempt(Millis now, const std::function<void()>& action);

  Context context_;
  GameCache cache_{context_};
  GameService games_{context_, cache_};
  SeriesScorer seriesScorer_;
  ComputerPlayer computer_{context_, games_};
  Subscriptions subscriptions_{context_};
  Expiry expiry_{context_, cache_, games_, subscriptions_};
  GameRoutes gameRoutes_{context_, games_, computer_, subscriptions_};
  Router router_;
  Millis lastEviction_ = 0;
};

}  // namespace toothless::app
