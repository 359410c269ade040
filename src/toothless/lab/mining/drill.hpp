#pragma once

#include "toothless/game/game.hpp"
#include "toothless/study/coach/dilemma.hpp"

namespace toothless::lab {

enum class DrillKind { Call, Bluff, Read };
inline constexpr std::array kDrillKinds{DrillKind::Call, DrillKind::Bluff, DrillKind::Read};

/// "call", "bluff" or "read".
std::string_view nameOf(DrillKind kind);

/// A question about one secret piece in a Feint game. docs/formats.md describes its fields.
struct Drill {
  struct Choice {
    std::string move;
    double ifMarked = 0.5;
    double ifUnmarked = 0.5;
  };

  DrillKind kind = DrillKind::Call;
  std::string fen;
  std::vector<std::string> moves;
  Square square = kNoSquare;
  double belief = 0.5;
  std::vector<Choice> choices;
  std::optional<double> breakEven;

  /// Depends only on the kind and the game, so a solver's progress outlasts a new engine.
  std::string id() const;
  /// With the solver to move. Throws an InputError.
  Game game() const;
};

/// One line of JSON, without its end, as `toothless drills` prints it.
std::string toJsonLine(const Drill& drill);

/// A line of the files in drills/, which hold the whole decision card for the browser. The drill is
/// at the end of the game.
std::string storedLine(DrillKind kind, const Game& game, const study::Dilemma& dilemma);
/// Reads such lines. Throws an InputError.
std::vector<Drill> parseDrills(std::string_view lines);

std::vector<Drill> shippedDrills();

}  // namespace toothless::lab
