#pragma once

#include <map>

#include "toothless/server/games/engine_pool.hpp"
#include "toothless/server/games/live_game.hpp"
#include "toothless/server/store/store.hpp"

namespace toothless::server {

/// What the hall needs of the world.
struct Surroundings {
  std::function<Millis()> now;
  /// Runs a task on the hall's thread. It is called from others.
  std::function<void(std::function<void()>)> post;
  int engineThreads = 1;
};

/// All the server's games. Every change is on disk before anyone can hear of it. Use it from one
/// thread.
class Hall {
 public:
  /// Resumes the stored games.
  Hall(Store& store, Surroundings surroundings);

  Millis now() const { return surroundings_.now(); }
  const Store& store() const { return store_; }
  void onChange(std::function<void(const LiveGame&)> listener) { listener_ = std::move(listener); }

  /// With any fallen flag already seen to. The reference lasts until the next call to the hall.
  const LiveGame& game(const std::string& id);
  /// Stores a game that is new, or a changed copy of one, and then tells of it.
  void commit(LiveGame game);
  /// Makes or accepts an offer, which the computer answers at once.
  void agree(const std::string& id, Offer offer, Color color);
  Bitboard suggestMarks(const View& view, Color color) { return marker_.chooseMarks(view, color); }

  /// Call it several times a second: it sees to fallen flags, and forgets idle games.
  void tick();
  /// Notes the moment, so that a restart charges each clock up to here.
  void beat();

 private:
  struct Entry {
    LiveGame game;
    Millis lastUsed = 0;
    /// Names the engine's current task, so that an answer to an earlier one is dropped.
    std::uint64_t ticket = 0;
    /// How the computer last thought that it stood.
    std::optional<int> computerScore;
  };

  Entry& entry(const std::string& id);
  void commitAll(std::vector<LiveGame> games);
  void consultComputer(Entry& entry);
  void playComputerMove(const std::string& id, std::uint64_t ticket,
                        const engine::Decision& decision);

  Store& store_;
  Surroundings surroundings_;
  std::function<void(const LiveGame&)> listener_;
  std::map<std::string, Entry> entries_;
  std::uint64_t lastTicket_ = 0;
  Millis lastBeat_ = 0;
  engine::Engine marker_{{.hashMegabytes = 1}};
  EnginePool pool_;
};

}  // namespace toothless::server
