#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "toothless/game/view.hpp"
#include "toothless/lab/match/process.hpp"

namespace toothless::lab {

using Milliseconds = std::chrono::milliseconds;

/// What a player may spend. At least one of the four is set.
struct MoveLimits {
  std::optional<Milliseconds> clock;
  Milliseconds increment{0};
  std::optional<Milliseconds> moveTime;
  std::optional<std::uint64_t> nodes;
  std::optional<int> depth;
};

/// What a player of Feint Chess is shown.
enum class Visibility {
  OwnView,
  /// The board alone, for an engine that knows only chess. The runner marks for it.
  Chess,
  /// Its opponent's marks too, to measure the price of not knowing them.
  BothMarkings,
};

struct PlayerSpec {
  /// A shell command that starts a UCI engine, `random` for a random mover, `reader` for a
  /// `SimulatingReader`, or `caller` for a `ScriptedCaller`.
  std::string command;
  /// Empty for the engine's own.
  std::string name;
  std::vector<std::pair<std::string, std::string>> options;
  MoveLimits limits;
  Visibility visibility = Visibility::OwnView;
  /// Feint: the marking that it always has, as White's squares.
  std::optional<Bitboard> marking;
  /// Feint: otherwise, whether it is dealt any of the markings with equal chance.
  bool marksAtRandom = false;
};

struct MoveReply {
  std::string move;
  /// The mover's last score, if it gave one.
  std::optional<int> centipawns;
  std::optional<double> winProbability;
  /// Feint: the chance that the piece on each square is marked, if it said.
  std::map<Square, double> beliefs;
};

/// One side of a match. Its calls throw an EngineFault, after which it must be replaced.
class Player {
 public:
  /// `patience` is how long an engine without a clock may be silent. Throws an InputError if the
  /// engine lacks the variant or an option, or is given another variant's network.
  static std::unique_ptr<Player> start(const PlayerSpec& spec, Variant variant,
                                       Milliseconds patience);

  virtual ~Player() = default;
  virtual std::string name() const = 0;
  virtual void newGame(std::uint64_t seed) = 0;
  /// Feint: tells it, if it can be told, how its opponent marked in a run's earlier games.
  virtual void recall(std::span<const Bitboard> /*markings*/) {}
  /// The answers are text, for the referee to judge.
  virtual std::string chooseMarks(const View& view, Color color) = 0;
  virtual MoveReply chooseMove(const View& view, const std::array<MoveLimits, 2>& sideLimits) = 0;
};

}  // namespace toothless::lab
