#pragma once

#include <deque>

#include "toothless/engine/reader.hpp"
#include "toothless/engine/replay_cache.hpp"
#include "toothless/engine/search/deepening.hpp"

namespace toothless::engine {

/// Takes a view and beliefs, and gives a distribution over moves with the values behind it. It has
/// the table and the threads. Its reports leave the beliefs to the caller.
class Strategy {
 public:
  /// Throws an InputError, and then has not changed.
  void configure(const Options& options);
  const Options& options() const { return options_; }
  /// Forgets all that earlier searches learned.
  void forget();
  void followOneGame() { replays_.followOneGame(); }

  /// For the side to move, at its level. Only the sampling player draws on `random`.
  Report play(const View& view, const Reading& reading, const Limits& limits, Control& control,
              Random& random, const ReportCallback& onReport);
  Analysis analyse(const View& view, const Reading& reading, const Limits& limits, Control& control,
                   const AnalysisCallback& onAnalysis);

 private:
  /// A searcher for each thread.
  template <GamePosition Position>
  using Team = std::deque<Searcher<Searched<Position>>>;

  template <GamePosition Position>
  Team<Position>& readyTeam(Variant variant, Control& control);
  /// Forgets, unless it is given the secrets of the same sides as the last time.
  void thinkWith(std::array<bool, 2> secrets);
  Level level(Variant variant) const;
  Report withTotals(Report report, const Control& control) const;

  template <GamePosition Position>
  Report playOpenly(const View& view, SearchTask& task);
  Report playFeint(const View& view, const Reading& reading, SearchTask& task, Random& random);
  Report analyseFeint(const View& view, const Reading& reading, const Limits& limits,
                      SearchTask task, std::optional<Score>& overall);

  Options options_;
  Table table_;
  /// Of the variant that was searched last.
  OfAnyVariant<Team> team_;
  /// It outlives `forget`, since it changes no result.
  ReplayCache replays_;
  /// Whose secrets the table and the team may hold.
  std::array<bool, 2> secrets_{};
};

}  // namespace toothless::engine
