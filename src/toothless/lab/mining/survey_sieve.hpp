#pragma once

#include <set>

#include "toothless/core/error.hpp"
#include "toothless/lab/fingerprint.hpp"

namespace toothless::lab {

/// Lets through finished games of one variant, each once.
class SurveySieve {
 public:
  /// False for a game that has come before. Throws an InputError for one that is undecided or of
  /// another variant.
  bool admits(const Game& game) {
    if (variant_.value_or(game.variant()) != game.variant())
      refuse("it is not a game of {}, as the first is", info(*variant_).title);
    if (game.outcome().result == Result::Undecided || game.ply() == 0)
      refuse("it was not played to a result");
    variant_ = game.variant();
    const bool isNew = fingerprints_.insert(fingerprintOf(game)).second;
    if (!isNew) ++duplicates_;
    return isNew;
  }

  int duplicates() const { return duplicates_; }

  /// Throws an InputError if no game has come through.
  Variant variant() const {
    if (!variant_) refuse("there are no games to survey");
    return *variant_;
  }

 private:
  std::optional<Variant> variant_;
  std::set<std::size_t> fingerprints_;
  int duplicates_ = 0;
};

}  // namespace toothless::lab
