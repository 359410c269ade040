#pragma once

#include <chrono>

#include "toothless/gpu/batch_searcher.hpp"
#include "toothless/lab/training/optimism.hpp"
#include "toothless/lab/training/samples.hpp"
#include "toothless/lab/training/self_play_game.hpp"

namespace toothless::gpu {

/// What one thread's games have yielded.
struct Harvest {
  std::vector<lab::TrainingGame> games;
  std::vector<lab::Sample> samples;
  std::uint64_t plies = 0;
  std::uint64_t nodes = 0;
};

/// One thread's games of self-play. The thread keeps the rules and the beliefs, and the device
/// searches. A game that is not over at the end of a round goes on in the next.
template <GamePosition Position>
class Playroom {
 public:
  struct Round {
    const PlayerNetwork& network;
    int nodes;
    /// For the games that begin in it. It must outlive them.
    const engine::Habits& habits;
    lab::Targets targets;
    /// It goes on past this until it has a sample.
    std::chrono::steady_clock::time_point end;
  };

  Playroom(Variant variant, int games, Random random)
      : variant_(variant), random_(random), boards_(games), searcher_(games) {}

  Harvest play(const Round& round) {
    Harvest harvest;
    optimism_.fade();
    do {
      for (int i = 0; i < std::ssize(boards_); ++i) ask(i, round, harvest);
      const std::vector<Answer> answers = searcher_.answer(round.network, round.nodes);
      for (std::size_t i = 0; i < boards_.size(); ++i) {
        boards_[i].game->answer({answers[i].move, answers[i].value});
        harvest.nodes += answers[i].nodes;
      }
      harvest.plies += boards_.size();
    } while (harvest.samples.empty() || std::chrono::steady_clock::now() < round.end);
    return harvest;
  }

 private:
  struct Board {
    std::optional<lab::SelfPlayGame<Position>> game;
    const engine::Habits* habits = nullptr;
  };

  void ask(int number, const Round& round, Harvest& harvest) {
    auto& [game, habits] = boards_[number];
    while (true) {
      if (!game) {
        habits = &round.habits;
        game.emplace(variant_, lab::FeintConduct{habits, true}, Random(random_.next()));
      }
      if (const auto question = game->nextQuestion())
        return searcher_.ask(number, question->root, game->timeline().past, question->moves);
      lab::TrainingGame record = harvest.games.emplace_back(game->record());
      if (Position::kHasMarks) {
        optimism_.measure(record);
        optimism_.remove(record);
      }
      addSamples(record, {variant_, round.targets, true, habits}, harvest.samples);
      game.reset();
    }
  }

  Variant variant_;
  Random random_;
  std::vector<Board> boards_;
  BatchSearcher<engine::Searched<Position>> searcher_;
  lab::Optimism optimism_;
};

}  // namespace toothless::gpu
