#pragma once

#include "toothless/engine/feint/habits.hpp"
#include "toothless/engine/search/deepening.hpp"
#include "toothless/game/timeline.hpp"
#include "toothless/lab/match/adjudicator.hpp"
#include "toothless/lab/training/game_file.hpp"

namespace toothless::lab {

/// How a game is played.
struct Conduct {
  /// Feint: each side moves and values by its own view.
  bool isHidden = false;
  /// The margin of that name. In half of its games a side is frank instead, as many opponents are.
  int disguise = 0;
  /// Feeble: it starts from shuffled facings.
  bool shuffles = false;
};

/// One game of self-play, which leaves its searches to the caller.
template <GamePosition Position>
class SelfPlayGame {
 public:
  struct Question {
    engine::Searched<Position> root;
    std::vector<engine::RootMove> moves;
  };

  SelfPlayGame(Variant variant, const Conduct& conduct, Random random);

  /// Plays on until a search is needed. Nothing once the game is over.
  std::optional<Question> nextQuestion();
  void answer(ScoredMove choice);

  const Timeline<Position>& timeline() const { return timeline_; }
  const TrainingGame& record() const { return record_; }

 private:
  std::vector<engine::RootMove> rootMoves(bool withFailedAttempts) const;
  engine::Searched<Position> rootFor(std::span<engine::RootMove> moves) const;
  void play(ScoredMove choice);

  Conduct conduct_;
  Random random_;
  Timeline<Position> timeline_;
  TrainingGame record_;
  Adjudicator adjudicator_{{}, Position::kHasDraws};
  std::optional<engine::Observer> observer_;
  std::optional<Color> heedless_;
  std::array<bool, 2> isFrank_{};
  int randomPlies_ = 0;
  bool playsOut_ = false;
};

}  // namespace toothless::lab
