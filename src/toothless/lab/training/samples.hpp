#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "toothless/lab/training/game_file.hpp"
#include "toothless/lab/training/layout.hpp"

namespace toothless::lab {

/// One position to learn from, as the mover sees it.
struct Sample {
  std::array<std::uint16_t, 32> rows;
  std::uint8_t pieces;
  /// Bit 0 if the mover sees the files reversed, and bit 1 if the opponent does.
  std::uint8_t reflections;
  engine::Context context;
  /// The mover's expected score, from 0 to 1.
  float target;
};

template <GamePosition Position>
Sample sampleOf(const Position& position, double target) {
  using Inputs = engine::Inputs<Position>;
  const Color us = position.side();
  Sample sample{{}, 0, 0, Inputs::context(position), static_cast<float>(target)};
  if (Inputs::kMirrorsFiles) {
    sample.reflections =
        engine::seesReflection(position, us) | engine::seesReflection(position, ~us) << 1;
  }
  for (const Square square : Squares(position.board().occupied()))
    sample.rows.at(sample.pieces++) = engine::rowOn(position, square, us);
  return sample;
}

/// How a position's target is made from its game.
struct Targets {
  /// The share of the target that is the game's result.
  double resultWeight = 0;
  /// The rest is the mean of the search's values from there on, in which each ply counts for this
  /// much of the one before: the lambda of TD(lambda).
  double lookahead = 0;
};

struct Dataset {
  Layout layout;
  std::vector<Sample> training;
  /// From games that are not trained on.
  std::vector<Sample> heldOut;
};

/// The variant of files that a network is to be trained on. Throws an InputError.
Variant variantToTrain(std::span<const std::filesystem::path> files,
                       std::span<const GameFileSummary> summaries);

/// Merges self-play files of one variant, and keeps the quiet, undecided positions. Throws an
/// InputError.
Dataset loadDataset(std::span<const std::filesystem::path> files, Targets targets,
                    const WarningCallback& warn = {});

}  // namespace toothless::lab
