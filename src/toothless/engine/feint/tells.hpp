#pragma once

#include <optional>

#include "toothless/engine/eval/uncertain_position.hpp"
#include "toothless/game/view.hpp"

namespace toothless::engine {

/// Things that a player does with a secret piece, and that say something of its status.
enum class Tell : std::uint8_t {
  // It could have captured, and stayed put. What it would have won: over 250 centipawns, over 120,
  // over 30, or about nothing.
  PassedUpMuch,
  PassedUpSome,
  PassedUpLittle,
  PassedUpTrade,
  /// It passed up a gain for a check or another capture.
  Postponed,
  /// A dearer piece made the capture that it could have made.
  StoodAside,
  /// It moved to, or was left on, a square where it would be at more risk if it were marked.
  Offered,
  LeftExposed,
  /// It left such a square.
  Fled,
  /// It became, or remained, all that guards a piece under attack.
  Guarded,
  KeptGuard,
  /// The piece that it alone guarded moved away, or got a second guard.
  Distrusted,
  Threatened,
  Moved,
  /// It moved to a square in the enemy's half.
  Advanced,
  Checked,
  Interposed,
  /// It moved, though it could have captured at a profit or for an even trade.
  WalkedPast,
  /// It moved to attack a piece that it would gain nothing by taking.
  Challenged,
  ThreatenedMuch,
  Retreated,
  /// Its side made a move after which more would be lost if it were unmarked: over 200
  /// centipawns more, over 80, or over 25.
  ReliedOnMuch,
  ReliedOnSome,
  ReliedOnLittle,
  /// That was so already, and its side let it stay so, or put an end to it.
  StillReliedOn,
  Relieved,
  /// It was left where it would lose over 200 centipawns more if it were marked.
  Abandoned,
  /// Another piece moved so that it now threatens a capture.
  Uncovered,
  /// It sat out four of its side's moves.
  Idle,
};

inline constexpr auto kTellNames = std::to_array<std::string_view>({"passed-up-much",
                                                                    "passed-up-some",
                                                                    "passed-up-little",
                                                                    "passed-up-trade",
                                                                    "postponed",
                                                                    "stood-aside",
                                                                    "offered",
                                                                    "left-exposed",
                                                                    "fled",
                                                                    "guarded",
                                                                    "kept-guard",
                                                                    "distrusted",
                                                                    "threatened",
                                                                    "moved",
                                                                    "advanced",
                                                                    "checked",
                                                                    "interposed",
                                                                    "walked-past",
                                                                    "challenged",
                                                                    "threatened-much",
                                                                    "retreated",
                                                                    "relied-on-much",
                                                                    "relied-on-some",
                                                                    "relied-on-little",
                                                                    "still-relied-on",
                                                                    "relieved",
                                                                    "abandoned",
                                                                    "uncovered",
                                                                    "idle"});
inline constexpr int kTells = kTellNames.size();

/// A square of either army in the initial array, as White's.
constexpr Square whiteHome(Square home) {
  return home < 16 ? home : home ^ 56;
}

/// Watches a Feint game as a spectator does, and counts each piece's tells. A piece is known by its
/// origin: its square in the first position.
class Observer {
 public:
  /// It forgets any secrets in the position.
  explicit Observer(feint::Position start);

  void watch(Move move, const std::optional<Attempt>& attempt);
  /// Of `truth`, the position before the move, it reads only what an attempt reveals.
  void watch(const feint::Position& truth, Move move);

  const Board& start() const { return start_; }
  const UncertainPosition& position() const { return position_; }
  bool hasQuota() const { return hasQuota_; }
  bool isSecret(Square square) const {
    return contains(position_.board().occupied() & ~position_.revealed(), square);
  }
  Square originOf(Square square) const { return origins_[square]; }
  /// The same as White's square, in a game from the initial array.
  Square homeOf(Square square) const { return whiteHome(origins_[square]); }
  /// Where a piece that is still secret stands.
  Square squareOf(Square origin) const { return squares_[origin]; }
  /// By origin.
  Bitboard shownMarked() const { return shownMarked_; }
  Bitboard shownUnmarked() const { return shownUnmarked_; }
  /// How often a piece has given a tell, on a scale on which each repeat counts for less.
  double strength(Square origin, Tell tell) const {
    return kStrengths[counts_[origin][static_cast<int>(tell)]];
  }

 private:
  static constexpr int kMostCount = 15;
  static const std::array<double, kMostCount + 1> kStrengths;

  /// What a side's secret pieces stand to lose, and to save, where they are.
  struct Exposure {
    Bitboard atRisk = 0;
    Bitboard muchAtRisk = 0;
    Bitboard soleGuards = 0;
    /// By square: the most that another piece stands to lose if this one is unmarked.
    std::array<std::int16_t, 64> reliance{};
  };

  static Exposure exposureOf(const UncertainPosition& position, Color color);
  void noteCapturesPassedUp(Move move, bool givesCheck);
  void noteReliance(Move move, const Exposure& before, const Exposure& after);
  void notePlacing(Move move, const UncertainPosition& next, const Exposure& before,
                   const Exposure& after);
  void noteThreats(Move move, const UncertainPosition& next);
  void note(Square square, Tell tell);

  Board start_;
  bool hasQuota_;
  /// Its odds are rough ones, so that what counts as a tell does not depend on the tells' weights.
  UncertainPosition position_;
  std::array<std::uint8_t, 64> origins_{};
  std::array<std::uint8_t, 64> squares_{};
  /// By origin: its side's moves since it last moved.
  std::array<std::uint8_t, 64> rests_{};
  std::array<std::array<std::uint8_t, kTells>, 64> counts_{};
  Bitboard shownMarked_ = 0;
  Bitboard shownUnmarked_ = 0;
};

}  // namespace toothless::engine
