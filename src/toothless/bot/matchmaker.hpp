#pragma once

#include <limits>

#include "toothless/bot/api.hpp"
#include "toothless/bot/log.hpp"

namespace toothless::bot {

/// Whose challenges in the lobby are taken.
enum class Joining { Nobody, Bots, Anyone };

/// The games that the bot wants.
struct Wishes {
  std::vector<Variant> variants;
  /// Games with a clock at one time.
  int concurrency = 1;
  /// At one time, against one opponent. Everyone with no name counts as one.
  int opponentGames = 1;
  int opponentSlowGames = 1;
  /// The clocks of others' that it takes.
  TimeControl shortest;
  TimeControl longest;
  /// The bot stops once this many are decided.
  int games = std::numeric_limits<int>::max();
  /// The challenges that it posts, if any.
  std::optional<ChallengeTerms> seek;
  Joining joining = Joining::Nobody;
};

/// Posts, takes and withdraws challenges. An open challenge of the bot's own holds a place, since
/// it can become a game at any moment.
class Matchmaker {
 public:
  Matchmaker(const Api& api, Log& log, const Wishes& wishes, const Person& self);

  /// Call this first, each time: the bot's unfinished games, and how many it has finished. The
  /// calls below keep `games()` up to date.
  void survey(std::vector<Summary> games, int decided);
  const std::vector<Summary>& games() const { return games_; }

  /// Takes those that there is room for, oldest first, and leaves the rest waiting.
  void answer(const std::vector<Summary>& challenges);
  void answerRematch(const Summary& game, bool isWilling);
  void joinFromLobby();
  void post();
  void withdrawAll();

  /// Posts nothing for a while, so as not to pester a player who has said no.
  void rest(Clock::duration length) { nextPost_ = Clock::now() + length; }
  bool isResting() const { return Clock::now() < nextPost_; }
  /// Whether it has withdrawn that challenge itself. It tells only once.
  bool hasWithdrawn(const std::string& id) { return std::erase(withdrawn_, id) > 0; }

 private:
  /// Why the bot would never play it; empty if it would.
  std::string objectionTo(const Summary& game) const;
  bool hasRoomForOpponent(const Summary& game) const;
  bool hasRoom(bool hasClock) const;
  bool makeRoom(const Summary& game);
  void withdraw(const std::string& id);
  void take(const Summary& challenge);

  const Api& api_;
  Log& log_;
  const Wishes& wishes_;
  const Person& self_;
  std::vector<Summary> games_;
  int decided_ = 0;
  std::vector<std::string> withdrawn_;
  std::size_t posted_ = 0;
  Clock::time_point nextPost_;
  Clock::time_point nextLook_;
};

}  // namespace toothless::bot
