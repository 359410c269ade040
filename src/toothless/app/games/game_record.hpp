#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "toothless/game/variant.hpp"
#include "toothless/rules/outcome.hpp"

// The public part of a stored game. Anyone may be told anything here.
namespace toothless::app {

/// Milliseconds: a length of time, or a moment since 1970.
using Millis = std::int64_t;
inline constexpr Millis kMinute = 60'000;

enum class Opponent { Friend, Computer, Anyone, Local };
inline constexpr std::array<std::string_view, 4> kOpponentNames{"friend", "computer", "anyone",
                                                                "local"};

enum class Phase { Waiting, Marking, Playing, Over };
inline constexpr std::array<std::string_view, 4> kPhaseNames{"waiting", "marking", "playing",
                                                             "over"};

enum Offer { DrawOffer, TakebackOffer, RematchOffer };
inline constexpr std::array kOffers{DrawOffer, TakebackOffer, RematchOffer};
inline constexpr std::array<std::string_view, 3> kOfferNames{"draw", "takeback", "rematch"};

struct TimeControl {
  Millis initial = 0;
  Millis increment = 0;
  /// The least that is allowed for a first move.
  Millis firstMove = 30'000;
  /// In a correspondence game, where `initial` is given afresh for every move. Otherwise 0.
  int days = 0;
};

/// Where a game stands in an event. Both numbers count from 1.
struct EventBoard {
  std::string eventId;
  int round = 0;
  int board = 0;
};

struct ShownRating {
  int rating = 0;
  /// It rests on too few recent games.
  bool isProvisional = false;
};

/// What a rated game did to a player's rating.
struct RatingChange {
  ShownRating before;
  int gain = 0;
};

/// What is settled when a game is made. An event has them too, as the pattern for its games.
struct Terms {
  Variant variant = Variant::Chess;
  /// The whole first position, so that a corrected ruling on the usual start cannot change it.
  std::string start;
  /// It was asked for in place of the usual one.
  bool isSetUp = false;
  /// Its facings were drawn at random. An event draws them for each round.
  bool isShuffled = false;
  Opponent opponent = Opponent::Friend;
  /// The side of whoever made the game.
  Color host = White;
  /// For the computer.
  int level = 0;
  std::optional<TimeControl> clock;
  bool isRated = false;
  /// It is in no public list, though anyone who has its address can watch.
  bool isUnlisted = false;
  /// The id of the only player who may join, if there is one.
  std::string challenged;
  std::optional<EventBoard> event;

  bool isCorrespondence() const { return clock && clock->days > 0; }
  bool isLive() const { return clock && clock->days == 0; }
  bool invites() const { return opponent == Opponent::Friend || opponent == Opponent::Anyone; }
  std::optional<Color> computer() const {
    return opponent == Opponent::Computer ? std::optional(~host) : std::nullopt;
  }
};

/// An offer that its receiver turned down.
struct Declined {
  Offer offer = DrawOffer;
  Color by = White;

  bool operator==(const Declined&) const = default;
};

/// Its size does not grow with the game.
struct GameRecord {
  std::string id;
  Terms terms;
  Phase phase = Phase::Waiting;
  Outcome outcome;
  /// Each side's time when the current turn began.
  std::array<Millis, 2> clocks{};
  /// Who has made each offer.
  std::array<std::optional<Color>, 3> offers;
  std::optional<Declined> declined;
  std::string rematchId;
  /// The game of which this is the rematch.
  std::string previousId;
  /// In the run of rematches, for the players of these colours. It counts this game once it is
  /// over.
  std::array<double, 2> points{};
  Millis created = 0;
  Millis updated = 0;
  Millis turnStarted = 0;
  /// Rises with every change.
  int version = 0;
  /// The ids of the players that the seats belong to; empty where there is none.
  std::array<std::string, 2> players;
  /// Once a rated game has been decided.
  std::optional<std::array<RatingChange, 2>> ratings;
  /// The sides that ended it by never coming, or by leaving.
  std::array<bool, 2> absent{};

  // These follow from the moves, and are kept so that lists and start-up need not replay them.
  int plies = 0;
  Color turn = White;
  /// A spectator's FEN.
  std::string position;
  /// It goes on with no request: time can end it, or the computer is to move.
  bool isRunning = false;
  std::array<bool, 2> needsMarks{};

  std::optional<Color> seatOf(std::string_view playerId) const {
    for (const Color color : kColors) {
      if (!playerId.empty() && players.at(color) == playerId) return color;
    }
    return std::nullopt;
  }
  /// Until then no clock runs, no draw can be agreed, and an ending changes no rating.
  bool haveBothMoved() const { return plies >= 2; }
  /// The game is waiting for this side to mark or to move.
  bool awaits(Color color) const {
    return phase == Phase::Marking ? needsMarks.at(color)
                                   : phase == Phase::Playing && turn == color;
  }
};

struct TimedMove {
  /// In coordinates, as it was offered.
  std::string move;
  /// The mover's, after the move.
  Millis clock = 0;
};

}  // namespace toothless::app
