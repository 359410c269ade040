#pragma once

#include "toothless/engine/engine.hpp"
#include "toothless/game/game.hpp"
#include "toothless/study/puzzle.hpp"

namespace toothless::lab {

struct MiningEffort {
  /// For a first look at each position, and for each step of a likely puzzle.
  std::uint64_t scanNodes = 2000;
  std::uint64_t findNodes = 40'000;
  /// For the deeper search that checks each step.
  std::uint64_t verifyNodes = 600'000;
};

/// What a Feint puzzle shows of the opponent's statuses: those that its game had revealed, or also
/// those without which it would be no puzzle.
enum class Reveals { AsPlayed, AsNeeded };

/// Finds puzzles in games. Its answer for a game does not depend on earlier games.
class Miner {
 public:
  /// `isWanted` is asked of a puzzle before the costly check, and so before it has a grade.
  explicit Miner(MiningEffort effort, std::function<bool(const study::Puzzle&)> isWanted = {});

  /// The game's first puzzle. Every Feint status must be known.
  std::optional<study::Puzzle> mine(const Game& game, Reveals reveals = Reveals::AsPlayed);

  /// The puzzle in this position, if it has one right answer at every step.
  std::optional<study::Puzzle> puzzleAt(Variant variant, const std::string& fen,
                                        Reveals reveals = Reveals::AsPlayed);

  /// The deeper check that every puzzle must pass. Throws an InputError for a bad FEN or move.
  bool isSound(const study::Puzzle& puzzle);
  /// Gives a sound puzzle its themes.
  void tag(study::Puzzle& puzzle);

 private:
  engine::Analysis analyse(const Game& game, std::uint64_t nodes);
  std::optional<study::Puzzle> draft(Variant variant, const std::string& fen);
  bool holdsIn(const study::Puzzle& puzzle, const std::string& fen, std::uint64_t nodes);
  bool holdsUnderEveryMarking(const study::Puzzle& puzzle, std::uint64_t nodes);
  bool seemsSound(const study::Puzzle& puzzle);
  /// Makes each status secret again that is so in `fen`, unless the puzzle needs it shown.
  void conceal(study::Puzzle& puzzle, const std::string& fen);
  /// Whether the first move would be wrong, or would not work, if every piece were marked.
  bool dependsOnMarks(const study::Puzzle& puzzle);
  int difficultyOf(const study::Puzzle& puzzle);

  MiningEffort effort_;
  std::function<bool(const study::Puzzle&)> isWanted_;
  engine::Engine engine_;
};

}  // namespace toothless::lab
