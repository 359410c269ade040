#pragma once

#include <map>

#include "toothless/lab/mining/survey_sieve.hpp"

namespace toothless::lab {

/// What finished games of one variant say of it: White's score, by first move too, how games end,
/// what the pieces and their marks are worth, and how often each piece is marked.
class Survey {
 public:
  /// A game that is there already is only counted as a duplicate. Throws an InputError for a game
  /// that is undecided, lacks marks or is of another variant.
  void add(const Game& game);
  int duplicates() const { return sieve_.duplicates(); }
  /// As JSON. Every interval is 95%, as a distance each way.
  std::string report() const;

  /// By type from pawn to queen; then, in Feint Chess, the same for unmarked pieces.
  static constexpr int kKinds = 10;
  using Amounts = std::array<double, kKinds>;

  /// A quiet position: how many more of each kind White has, and what White went on to score.
  struct Sample {
    Amounts surplus{};
    double score = 0;
  };

 private:
  SurveySieve sieve_;
  std::vector<double> scores_;
  std::vector<int> lengths_;
  std::map<std::string, std::vector<double>> byFirstMove_;
  std::map<std::string, int> endings_;
  /// Feint: for each of White's first squares, whether its piece was marked, and Black's opposite.
  std::map<std::string, std::vector<double>> marksBySquare_;
  /// A list for each game.
  std::vector<std::vector<Sample>> samples_;
};

}  // namespace toothless::lab
