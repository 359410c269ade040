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
  /// Feint: the players are of every kind.
  bool isMixed = false;
};

/// One game of self-play, which leaves its searches to the caller.
template <GamePosition Position>
class SelfPlayGame {
 public:
  struct Question {
    engine::Searched<Position> root;
    std::vector<engine::RootMove> moves;
    /// If the mover plays as a level does.
    std::optional<Level> level;
  };

  SelfPlayGame(Variant variant, const Conduct& conduct, Random random);

  /// Plays on until a search is needed. Nothing once the game is over.
  std::optional<Question> nextQuestion();
  /// Draws a level's errors before its search.
  void sway(engine::SearchTask& task, Level level,
            engine::Searcher<engine::Searched<Position>>& searcher);
  void answer(ScoredMove choice);

  const Timeline<Position>& timeline() const { return timeline_; }
  const TrainingGame& record() const { return record_; }

 private:
  /// How one side plays.
  struct Manner {
    bool isRandom = false;
    /// It plays as though every secret piece were marked.
    bool isHeedless = false;
    int disguise = 0;
    std::optional<Level> level;
  };

  Manner drawManner();
  std::vector<engine::RootMove> rootMoves(bool withFailedAttempts) const;
  engine::Searched<Position> rootFor(std::span<engine::RootMove> moves) const;
  void play(ScoredMove choice);

  Conduct conduct_;
  Random random_;
  Timeline<Position> timeline_;
  TrainingGame record_;
  Adjudicator adjudicator_{{}, Position::kHasDraws};
  std::optional<engine::Observer> observer_;
  std::array<Manner, 2> manners_{};
  int randomPlies_ = 0;
  bool playsOut_ = false;
};

}  // namespace toothless::lab
