#pragma once

#include "toothless/club/base/records.hpp"
#include "toothless/club/events/pairing.hpp"

namespace toothless::club {

inline constexpr int kMostRounds = 30;
inline constexpr int kMostInASwiss = 500;
inline constexpr int kMostInARoundRobin = 200;

/// What one side got from a pairing.
int halfPointsOf(const Pairing& pairing, Color side, Format format);
/// It was decided on the board.
bool wasPlayed(const Pairing& pairing);
/// That side lost it by not coming.
bool wasAbsent(const Pairing& pairing, Color side);

/// All that is needed to pair a round, on any thread.
struct Draw {
  Format format = Format::Swiss;
  int round = 0;
  /// Of a Swiss, with this one.
  int roundsLeft = 0;
  std::vector<Contender> seeded;

  /// Throws a RequestError if no legal pairing is left.
  std::vector<Pair> pair() const;
};

/// An event's entrants, rounds and results. It is changed in place: a refusal throws an InputError
/// before anything has changed.
class Event {
 public:
  explicit Event(StoredEvent stored);

  const EventRecord& record() const { return record_; }
  bool isOrganisersToken(std::string_view hash) const { return hash == tokenHash_; }
  /// But for those who withdrew before they were ever paired.
  std::vector<Entrant> entrants() const;
  /// With those too.
  const std::vector<Entrant>& everyEntry() const { return entrants_; }
  const Entrant& entrant(int id) const;
  const Entrant* entrantFor(const std::string& playerId) const;
  bool wasPaired(int id) const { return paired_.contains(id); }
  bool names(const std::string& playerId) const {
    return record_.organiserId == playerId || entrantFor(playerId) != nullptr;
  }
  const std::vector<std::vector<Pairing>>& rounds() const { return rounds_; }
  const Pairing& pairing(int round, int board) const;
  /// The first position of that round's games.
  const std::string& startOf(int round) const;
  /// For a round robin, the least that it can take.
  int plannedRounds() const;

  /// Gives the entrant's id.
  int enter(Entrant entrant);
  void setWithdrawn(int id, bool isWithdrawn);
  void renameGuest(int id, std::string name);
  void setOrganiser(std::string playerId);
  void setTokenHash(std::string hash);
  /// Throws unless the next round can be paired now.
  Draw nextDraw() const;
  /// Those who have withdrawn from a round robin forfeit at once.
  void startRound(const std::vector<Pair>& pairs);
  /// Pairs the latest round again, or with no pairs takes it back. A board that stays as it was
  /// keeps its game and its result, and no other may have a result.
  void redrawRound(const std::vector<Pair>& pairs);
  /// Those of the latest round that `redrawRound` would drop.
  std::vector<Pairing> boardsNotIn(const std::vector<Pair>& pairs) const;
  void setGame(int round, int board, std::string gameId);
  void setScore(int round, int board, std::optional<Score> score);
  /// Ends it after the round in hand.
  void close();

  bool hasChange() const { return isChanged_; }
  /// With only the entrants and pairings that have changed.
  StoredEvent takeChange();

 private:
  void requireRoom() const;
  void requireUnfinished() const;
  void requireNextRound() const;
  /// `kept` are the boards that the round has already.
  void checkPairs(const std::vector<Pair>& pairs, int round, std::span<const Pairing> kept) const;
  /// The score that a board has as soon as it is paired, if any.
  std::optional<Score> walkover(const Pair& pair) const;
  void seat(const std::vector<Pair>& pairs);
  void notePaired();
  int resultsAwaited() const;
  bool hasRoundsLeft() const;
  std::vector<Contender> contenders() const;
  Entrant& change(int id);
  Pairing& change(int round, int board);

  EventRecord record_;
  std::string tokenHash_;
  std::vector<Entrant> entrants_;
  std::vector<std::vector<Pairing>> rounds_;
  /// One outlasts its round, so that taking that back draws no new facings.
  std::vector<DrawnStart> starts_;
  std::size_t storedStarts_ = 0;
  /// The entrants who have been in some round.
  std::set<int> paired_;
  bool isChanged_ = false;
  std::set<int> changedEntrants_;
  std::set<std::pair<int, int>> changedBoards_;
  std::set<int> redrawnRounds_;
};

}  // namespace toothless::club
