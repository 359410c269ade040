#pragma once

#include "toothless/lab/training/samples.hpp"

// What the trainer's kernels are given. They do the arithmetic of `lab::Model`.
namespace toothless::gpu {

/// One lane's part of a block of units.
struct alignas(16) Quad {
  std::array<float, 4> at;
};

/// Each warp adds the gradient of one sample, drawn at random.
struct GradientJob {
  /// A ring, of which `count` samples from `first` are drawn from.
  const lab::Sample* samples;
  std::uint64_t capacity;
  std::uint64_t first;
  std::uint64_t count;
  std::uint64_t seed;

  /// As in `lab::Layout`.
  unsigned planeRows;
  const std::uint16_t* forOpponent;
  const std::uint16_t* reflected;
  /// Rows of `blocks` blocks: the inputs in every guise, and from `biasRow` on the other parts.
  const Quad* model;
  int blocks;
  int biasRow;
  /// Null to measure only the loss.
  Quad* gradients;
  double* loss;
};

/// Each warp makes one block of a row, as a weighted sum of other rows.
struct MixJob {
  struct Term {
    int row;
    float share;
  };

  /// By row, and one more: its first term.
  const int* starts;
  const Term* terms;
  int blocks;
  const Quad* from;
  Quad* to;
};

/// Each warp clears one block.
struct ClearJob {
  Quad* blocks;
};

/// Each warp takes Adam's step for one block.
struct DescentJob {
  Quad* parameters;
  const Quad* gradients;
  Quad* momenta;
  Quad* variances;
  float rate;
  float scale;
};

}  // namespace toothless::gpu
