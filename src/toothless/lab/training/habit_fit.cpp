#include "toothless/lab/training/habit_fit.hpp"

#include <cmath>
#include <numeric>

#include "toothless/core/error.hpp"
#include "toothless/engine/feint/belief.hpp"
#include "toothless/lab/pgn_extension.hpp"
#include "toothless/lab/training/marking_fit.hpp"
#include "toothless/lab/training/match_games.hpp"
#include "toothless/lab/training/shuffle.hpp"

namespace toothless::lab {
namespace {

using engine::Habits;

constexpr int kPasses = 3;
constexpr int kPliesBetweenLessons = 8;
constexpr double kTellDecay = 0.003;
/// Where a piece stands is mostly a whim of the engine's openings, which no opponent shares.
constexpr double kPostDecay = 0.2;

/// AdaGrad on the likelihood of the true marking.
class TellLearner {
 public:
  const Habits& habits() const { return habits_; }
  double takeMeanLoss() { return std::exchange(loss_, 0) / std::max(std::exchange(pieces_, 0), 1); }

  void learn(const TrainingGame& game) {
    auto position = feint::Position::fromFen(game.startFen);
    const Bitboard truth = position.marked();
    engine::Observer observer(position);
    int ply = 0;
    for (const ScoredMove& played : game.moves) {
      observer.watch(position, played.move);
      position.play(played.move);
      if (++ply % kPliesBetweenLessons != 0) continue;
      for (const Color color : kColors) learn(observer, color, truth);
    }
  }

 private:
  void learn(const engine::Observer& observer, Color color, Bitboard truth) {
    const engine::Belief belief(observer, color, habits_);
    const Board& start = observer.start();
    for (const Square origin :
         Squares(start.pieces(color) & ~observer.shownMarked() & ~observer.shownUnmarked())) {
      const double isMarked = contains(truth, origin);
      loss_ -= std::log(1 - std::abs(isMarked - belief.chanceOf(origin)));
      // No weight can get a belief past its floor, and one that tried would grow without end.
      const double error =
          std::lerp(isMarked, 0.5, engine::Belief::kFloor) - belief.chanceOf(origin);
      ++pieces_;
      // How the games were marked is learned too, or the tells would be made to explain it.
      climb(habits_.marks.at(engine::whiteHome(origin)),
            squares_.marks.at(engine::whiteHome(origin)), error, 0);
      const PieceType type = start[origin].type();
      for (int tell = 0; tell < engine::kTells; ++tell) {
        const double strength = observer.strength(origin, static_cast<engine::Tell>(tell));
        if (strength > 0)
          climb(habits_.tells[type][tell], squares_.tells[type][tell], error * strength,
                kTellDecay);
      }
      if (const auto post = engine::postOf(observer, origin))
        climb(habits_.posts[type][*post], squares_.posts[type][*post], error, kPostDecay);
    }
  }

  static void climb(double& weight, double& squares, double slope, double decay) {
    slope -= decay * weight;
    squares += slope * slope;
    weight += 0.1 * slope / std::sqrt(squares + 2);
  }

  Habits habits_;
  Habits squares_;
  double loss_ = 0;
  int pieces_ = 0;
};

/// Those of the engine against itself are also added to `evenGames`.
std::vector<TrainingGame> readHiddenGames(std::span<const std::filesystem::path> files,
                                          std::vector<TrainingGame>& evenGames,
                                          const WarningCallback& warn) {
  const std::vector<GameFileSummary> summaries = checkGameFiles(files, warn);
  std::vector<TrainingGame> games;
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (!info(summaries[i].variant).hasMarks || !summaries[i].header.ends_with(" hidden\n")) {
      refuse("{} was not played with --variant feint --hidden", files[i].string());
    }
    const std::size_t before = games.size();
    // Some of its games are chess.
    readGameFile(files[i], [&](const TrainingGame& game) {
      if (engine::Observer(feint::Position::fromFen(game.startFen)).hasQuota())
        games.push_back(game);
    });
    if (games.size() == before && summaries[i].games > 0)
      refuse("no game in {} starts from secret markings", files[i].string());
    if (!summaries[i].isMixed())
      evenGames.insert(evenGames.end(), games.begin() + before, games.end());
  }
  return games;
}

void learnTells(Habits& habits, std::vector<TrainingGame>& games,
                const std::function<void(int pass, double loss)>& onPass) {
  // The last games that it sees weigh most, so files of different play must be mixed.
  Random random(1);
  shuffle(games, random);
  TellLearner learner;
  for (int pass = 1; pass <= kPasses; ++pass) {
    for (const TrainingGame& game : games) learner.learn(game);
    onPass(pass, learner.takeMeanLoss());
  }
  // The engine bluffs against the weights that it has, so a whole step would swing back and forth.
  const auto meetHalfway = [](auto& old, const auto& learned) {
    for (std::size_t type = 0; type < old.size(); ++type) {
      for (std::size_t i = 0; i < old[type].size(); ++i)
        old[type][i] = std::midpoint(old[type][i], learned[type][i]);
    }
  };
  meetHalfway(habits.tells, learner.habits().tells);
  meetHalfway(habits.posts, learner.habits().posts);
}

}  // namespace

HabitFit fitHabits(std::span<const std::filesystem::path> files,
                   const std::function<void(int pass, double loss)>& onPass,
                   const WarningCallback& warn) {
  std::vector<std::filesystem::path> selfPlayFiles;
  std::vector<std::filesystem::path> matchFiles;
  for (const std::filesystem::path& file : files)
    (hasPgnExtension(file) ? matchFiles : selfPlayFiles).push_back(file);
  const std::vector<TrainingGame> matchGames = readMatchFiles(matchFiles, warn);
  std::vector<TrainingGame> evenGames;
  std::vector<TrainingGame> hiddenGames = readHiddenGames(selfPlayFiles, evenGames, warn);
  if (hiddenGames.empty() && matchGames.empty()) refuse("there are no games to learn from");

  Habits habits = engine::builtInHabits();
  if (!hiddenGames.empty()) learnTells(habits, hiddenGames, onPass);
  const Habits gains = gainsOfMarks(matchGames.empty() ? evenGames : matchGames, habits);
  if (!matchGames.empty() || !evenGames.empty()) respond(habits, gains);
  return {habits, rankMarkings(gains, engine::builtInHabits())};
}

}  // namespace toothless::lab
