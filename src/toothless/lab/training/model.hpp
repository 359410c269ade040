#pragma once

#include "toothless/engine/eval/network_file.hpp"
#include "toothless/lab/training/samples.hpp"

namespace toothless::lab {

/// The network in floating point, with what the Adam optimiser remembers.
class Model {
 public:
  Model(const Layout& layout, int units, std::uint64_t seed, int threads = 1);

  /// Takes over a network that is no wider. Any further units start with little say.
  void adopt(const engine::NetworkFile& network);

  /// The squared error of the predicted score.
  float loss(const Sample& sample) const;
  /// Takes one step along the mean gradient of a batch, and returns the sum of its losses.
  double learn(std::span<const Sample> batch, float learningRate);

  engine::NetworkFile quantised() const;

  void appendState(std::string& bytes) const;
  [[nodiscard]] bool takeState(std::string_view& bytes);

  struct alignas(64) Units {
    std::array<float, engine::kBlockUnits> at;
  };

 private:
  /// Rows of `blocks_` each: the inputs, the bias, the output weights, a row that begins with the
  /// output biases, and then the factors. A piece's row has no parameters but its factors.
  using Rows = std::vector<Units>;

  void step(float learningRate, float scale);
  void combine();

  const Layout& layout_;
  int blocks_;
  Rows parameters_;
  Rows momenta_;
  Rows variances_;
  /// By thread.
  std::vector<Rows> gradients_;
  /// The parameters, with each piece's row summed from its factors.
  Rows combined_;
};

}  // namespace toothless::lab
