#pragma once

#include "toothless/app/games/game_view.hpp"
#include "toothless/app/games/roster.hpp"
#include "toothless/app/games/stored_game.hpp"
#include "toothless/core/error.hpp"
#include "toothless/game/game.hpp"

namespace toothless::app {

/// How much of a game a change touched.
enum class Extent {
  Nothing,
  /// Offers, clocks or seats, but not the position.
  Table,
  /// One move as well, after which play goes on.
  Move,
  Whole,
};

/// A game with its seats, clocks and offers. It is changed in place: a refusal throws an InputError
/// before anything has changed. Secrets leave it only as one caller's view, or for the store.
class LiveGame {
 public:
  /// Replays what was stored.
  explicit LiveGame(StoredGame stored, std::vector<Bitboard> knownMarkings = {});
  /// A game with no seat taken but the computer's.
  static LiveGame open(std::string id, Terms terms, Millis now);

  const GameRecord& record() const { return record_; }
  const std::string& id() const { return record_.id; }
  const Terms& terms() const { return record_.terms; }
  Phase phase() const { return record_.phase; }
  Color turn() const { return record_.turn; }
  int ply() const { return record_.plies; }
  bool needsMarks(Color color) const { return game_.needsMarks(color); }
  bool awaitsComputer() const { return phase() == Phase::Playing && terms().computer() == turn(); }
  /// Those of the computer's opponent that earlier games of the run revealed, oldest first.
  const std::vector<Bitboard>& knownMarkings() const { return knownMarkings_; }
  Millis timeLeft(Color color, Millis now) const;
  /// Time alone can end the game.
  bool hasDeadline() const { return ticking() || timeToAbort(0); }
  bool isOverdue(Millis now) const;
  /// Why this side may not make the offer now; empty if it may.
  std::optional<InputError> objectionToOffer(Offer offer, Color color) const;

  /// Its player has made a request or opened a socket since that moment, and not left since.
  bool wasSeenSince(Color color, Millis moment) const;
  /// These two are not stored. The first is true if the player had left.
  bool noteSeen(Color color, Millis now);
  /// Their last socket has closed.
  void noteLeft(Color color, Millis now);

  GameView view(Caller caller, Millis now) const;
  View position(Caller caller) const { return positionAt(caller, ply()); }
  View positionAt(Caller caller, int ply, const ViewOptions& options = {}) const;
  /// The legal move that the text means. Only the side to move may ask.
  Move parse(Color color, std::string_view move) const;

  // Tokens, invitations and codes come as their hashes.
  Caller seatOf(std::string_view token) const { return secrets_.seatOf(token); }
  bool honoursTokens(Color color, const Roster& roster) const {
    return secrets_.honoursTokens(color, record_, roster);
  }
  void takeSeat(Color color, std::string token, Millis now);
  /// The seat is this player's from now on, and its token stands or falls with their key.
  void assign(Color color, const Identity& player, Millis now);
  void invite(std::string invitation);
  /// Asking again with the token that won the seat changes nothing, here and in `claimSeat`.
  Color join(std::string_view invitation, std::string token, const std::optional<Identity>& player,
             Millis now);
  /// `holder` is the seat's player, if they asked with their key.
  void offerSeat(Color color, std::string code, const std::optional<Identity>& holder);
  /// `held` is the seat that the claimant already has, if any.
  Color claimSeat(std::string_view code, std::string token, Caller held, const Roster& roster,
                  Millis now);

  void mark(Color color, Bitboard squares, Millis now);
  void move(Color color, std::string_view move, int ply, Millis now);
  void resign(Color color, Millis now);
  void abort(Millis now);
  /// Ends it with no result, however far it has gone.
  void cancel(Millis now);
  /// For a player who is gone for good: they resign, or are absent if the game has not got going.
  void abandon(Color color, Millis now);
  /// Ends a game whose other player has been away for long enough, as a win or a draw.
  void claimResult(Color color, bool asDraw, Millis now);
  /// Ends a game that is overdue.
  void expire(Millis now);
  /// Makes or accepts an offer. True if both sides now agree, and it has been carried out; a
  /// rematch is left to the caller.
  bool agree(Offer offer, Color color, Millis now);
  /// Declines or withdraws it.
  void decline(Offer offer, Color color);
  /// Says that this side declined it, whether or not it was left standing.
  void turnDown(Offer offer, Color color);
  /// The same terms and tokens with the colours swapped.
  LiveGame rematch(std::string id, Millis now);
  void addPoints(Color color, double points);
  void noteRatings(const std::array<RatingChange, 2>& changes);
  /// Charges the mover up to when the program stopped, and not since.
  void resume(Millis stopped, Millis now);
  /// The computer's clock runs only from when an engine takes up its move.
  void startThinking(Millis now);
  /// And not past the earliest such moment, however late its move is then played.
  void stopThinkingBy(Millis moment);

 private:
  /// It alone may take a change, which holds secrets.
  friend class GameService;

  /// What the store does not have yet.
  struct Unsaved {
    Extent extent = Extent::Nothing;
    bool hasSecrets = false;
    bool hasEnded = false;
    std::optional<int> keptPlies;
    int newMoves = 0;
  };

  struct Sighting {
    Millis moment = 0;
    bool hasLeft = false;
  };

  GameChange takeChange(Millis now);
  void touch(Extent extent);
  /// Brings the record up to date with the game.
  void follow(Extent extent, Millis now);
  bool isFull() const;
  std::optional<Color> ticking() const;
  /// The time left to mark or to make a first move, if somebody must.
  std::optional<Millis> timeToAbort(Millis now) const;
  std::optional<Millis> timeToClaim(Color color, Millis now) const;
  bool canAbort() const {
    return phase() != Phase::Over && !record_.haveBothMoved() && !terms().event;
  }
  /// Keeps the other side from making the offer again at once.
  void noteRefusal(const Declined& declined);
  void checkJoiner(std::string_view invitation, const std::optional<Identity>& player) const;
  /// Voids the seat's token and code if they were got with an earlier key.
  void bindToKey(Color color, int keyNumber);
  void requirePlaying() const;
  void chargeMover(Millis now);
  int pliesToTakeBack(Color asker) const { return turn() == asker ? 2 : 1; }
  void takeBack(int plies);

  GameRecord record_;
  GameSecrets secrets_;
  std::vector<TimedMove> moves_;
  Game game_;
  Unsaved unsaved_;
  std::vector<Bitboard> knownMarkings_;
  /// While the computer thinks: when its clock stops.
  std::optional<Millis> thinksUntil_;
  std::array<Sighting, 2> sightings_{};
  /// For each offer and side, the first ply at which it may be made.
  std::array<std::array<int, 2>, 3> offerableFrom_{};
};

}  // namespace toothless::app
