#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <vector>

#include "toothless/core/move.hpp"
#include "toothless/game/variant.hpp"
#include "toothless/lab/warning.hpp"
#include "toothless/rules/outcome.hpp"

// A file of self-play games: one line of text that says how they were made, then binary records.
namespace toothless::lab {

struct ScoredMove {
  /// For a position that is not to be learned from.
  static constexpr std::int16_t kUnscored = -32768;

  Move move;
  /// The search's value, for the mover, of the position before the move.
  std::int16_t value;
};

struct TrainingGame {
  /// Empty for the variant's usual start.
  std::string startFen;
  std::vector<ScoredMove> moves;
  Result result = Result::Undecided;
};

/// `recipe` is all else that decides which games are played.
std::string gameFileHeader(Variant variant, std::string_view recipe);
std::string toBytes(const TrainingGame& game);

struct GameFileSummary {
  std::string header;
  Variant variant = Variant::Feeble;
  int games = 0;
  std::uint64_t plies = 0;
  /// Where the last whole game ends. A run that was cut short may have left more.
  std::uint64_t wholeBytes = 0;

  /// Feint: weak players took part, so its values and results are not the engine's.
  bool isMixed() const { return header.find(" mixed") != std::string::npos; }
  /// Feint: each value is by the mover's own view, and not by the referee's.
  bool hasOwnValues() const { return header.find(" values own") != std::string::npos; }
};

/// Replays every game, since that is what tells a damaged length from a run that was cut short: the
/// latter leaves the start of one legal game, which gets a warning. Damage throws an InputError
/// that names the game and its place.
GameFileSummary readGameFile(const std::filesystem::path& path,
                             const std::function<void(const TrainingGame&)>& onGame = {},
                             const WarningCallback& warn = {});

/// Reads files that are to be merged. Throws an InputError for damage, for a mixture of variants
/// and for two files from the same run.
std::vector<GameFileSummary> checkGameFiles(std::span<const std::filesystem::path> files,
                                            const WarningCallback& warn);

}  // namespace toothless::lab
