#pragma once

#include "toothless/lab/mining/survey_sieve.hpp"

namespace toothless::lab {

/// The openings of finished games: each position that enough of them reached, in any order of
/// moves, with what was played next and some model games. It keeps only what a spectator saw.
class Explorer {
 public:
  /// A game that is there already is only counted as a duplicate. Throws an InputError for a game
  /// that is undecided, is of another variant, or starts from a position of its own.
  void add(const Game& game);
  int duplicates() const { return sieve_.duplicates(); }
  /// As JSON. A position needs `leastGames`, and a move a third as many.
  std::string report(int leastGames) const;

  struct PublicGame {
    /// In recorded SAN.
    std::vector<std::string> moves;
    Result result = Result::Undecided;
  };

 private:
  SurveySieve sieve_;
  std::vector<PublicGame> games_;
};

}  // namespace toothless::lab
