#include "toothless/lab/training/match_games.hpp"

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

std::vector<TrainingGame> readMatchGames(const std::filesystem::path& path) {
  std::ifstream file = openForReading(path);
  std::vector<TrainingGame> games;
  try {
    pgn::Reader reader(file);
    while (auto record = reader.next()) {
      const Game game = pgn::replay(*record);
      const Result result =
          (game.outcome().isOver() ? game.outcome() : declaredOutcome(*record)).result;
      if (result != Result::Undecided)
        games.push_back({markedStart(game, record->sourceLine), {}, result});
    }
    if (games.empty()) refuse("there are no finished games in it");
  } catch (const InputError& error) {
    refuse("{}: {}", path.string(), error.what());
  }
  return games;
}

}  // namespace toothless::lab
