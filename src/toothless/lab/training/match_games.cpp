#include "toothless/lab/training/match_games.hpp"

#include <algorithm>
#include <map>

#include "toothless/core/error.hpp"
#include "toothless/core/files.hpp"
#include "toothless/engine/feint/belief.hpp"
#include "toothless/game/pgn/reader.hpp"
#include "toothless/game/pgn/replay.hpp"

namespace toothless::lab {
namespace {

std::string markedStart(const Game& game, int line) {
  std::string fen = game.viewAt(Viewer::Referee, 0).fen;
  if (info(game.variant()).hasMarks) {
    const auto start = feint::Position::fromFen(fen);
    if (start.unknown() == 0 && engine::Observer(start).hasQuota()) return fen;
  }
  refuse("line {}: the game is not Feint Chess from the initial array with both markings", line);
}

}  // namespace

std::vector<TrainingGame> readMatchGames(const std::filesystem::path& path,
                                         const WarningCallback& warn) {
  std::ifstream file = openForReading(path);
  std::vector<TrainingGame> games;
  try {
    pgn::Reader reader(file);
    while (auto record = reader.next()) {
      const Game game = pgn::replay(*record);
      for (const std::string& warning : record->warnings) {
        if (warn) warn(fmt::format("{}: line {}: {}", path.string(), record->sourceLine, warning));
      }
      const Result result = declaredOutcome(*record).result;
      if (result != Result::Undecided)
        games.push_back({markedStart(game, record->sourceLine), {}, result});
    }
    if (games.empty()) refuse("there are no finished games in it");
  } catch (const InputError& error) {
    refuse("{}: {}", path.string(), error.what());
  }
  return games;
}

std::vector<TrainingGame> readMatchFiles(std::span<const std::filesystem::path> files,
                                         const WarningCallback& warn) {
  std::map<std::vector<std::pair<std::string, Result>>, std::filesystem::path> seen;
  std::vector<TrainingGame> games;
  for (const std::filesystem::path& file : files) {
    std::vector<std::pair<std::string, Result>> results;
    for (TrainingGame& game : readMatchGames(file, warn)) {
      results.emplace_back(game.startFen, game.result);
      games.push_back(std::move(game));
    }
    // Games that run at once end in any order.
    std::ranges::sort(results);
    if (const auto [twin, isNew] = seen.emplace(std::move(results), file); !isNew)
      refuse("{} and {} hold the same games", twin->second.string(), file.string());
  }
  return games;
}

}  // namespace toothless::lab
