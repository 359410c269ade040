#pragma once

#include <map>

#include "toothless/lab/mining/drill.hpp"

namespace toothless::lab {

/// The winning chances by which a drill's answer beats every other choice.
inline constexpr double kDrillMargin = 0.04;

struct DrillPlan {
  /// For the searches that find a drill. Those that check it have ten times as many.
  std::uint64_t nodes = 2000;
  /// How many of each kind are wanted.
  int each = 160;
};

/// Collects drills, and keeps their answers evenly spread, so that no habit does well.
class DrillMiner {
 public:
  explicit DrillMiner(DrillPlan plan) : plan_(plan) {}

  /// Takes an earlier drill, valued anew, if it still passes the check.
  bool renew(const Drill& drill);
  /// Takes at most one drill from a game, since its answer could give another's away. Throws an
  /// InputError unless it is of Feint Chess, with all its marks.
  bool mine(const Game& game);

  /// Each as `storedLine` writes it.
  const std::vector<std::string>& found(DrillKind kind) const;
  bool isFull(DrillKind kind) const;

 private:
  bool mineFor(DrillKind kind, const Game& game);
  /// The best line of a short search.
  engine::Line glanceAt(const View& view, engine::Limits limits);
  /// The enemy piece that a drill might be about.
  std::optional<Square> suspectIn(DrillKind kind, const Game& game, const View& view);
  /// The mover's piece that might bluff, with a threat that is not among those already tried.
  std::optional<Square> blufferIn(const Game& game, const View& view, std::vector<Move>& tried);
  /// The answer that a drill on this bluff would have, by a few glances. Empty if it would be none.
  std::optional<int> foretoldAnswer(Game game, Move threat, double withoutIt);
  bool take(DrillKind kind, const Game& game, Square square);
  bool isWanted(DrillKind kind, int answer, PieceType piece);

  DrillPlan plan_;
  engine::Engine engine_{{.hashMegabytes = 1, .seed = 0}};
  std::array<std::vector<std::string>, kDrillKinds.size()> found_;
  /// By kind and answer: the piece that each drill is about.
  std::map<std::pair<DrillKind, int>, std::vector<PieceType>> pieces_;
  /// The first position and first moves of each game that has given a drill.
  std::vector<std::string> games_;
};

}  // namespace toothless::lab
