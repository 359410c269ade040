#pragma once

#include "toothless/gpu/kernels/learning_jobs.hpp"
#include "toothless/gpu/warp/device.hpp"
#include "toothless/lab/training/model.hpp"

namespace toothless::gpu {

/// Samples in the device's memory. When it is full the oldest go.
class SampleStore {
 public:
  explicit SampleStore(std::size_t capacity) : ring_(capacity) {}

  void add(std::span<const lab::Sample> samples);
  /// Counting those that have gone.
  std::uint64_t added() const { return added_; }
  const Buffer<lab::Sample>& ring() const { return ring_; }

 private:
  Buffer<lab::Sample> ring_;
  std::uint64_t added_ = 0;
};

/// Trains a model on the device.
class Learner {
 public:
  struct Lesson {
    /// Samples are drawn from this many of the newest.
    std::uint64_t newest;
    std::int64_t steps;
    int batch;
    /// The highest learning rate. With 0 it only measures.
    double rate;
  };

  /// The layout must outlive it.
  Learner(const lab::Layout& layout, const engine::NetworkFile& start, int units,
          std::uint64_t seed);

  /// Returns the mean loss over the last tenth of the steps, or over all if it only measures.
  double learn(const SampleStore& store, const Lesson& lesson);
  engine::NetworkFile quantised();

 private:
  using Terms = std::vector<std::vector<MixJob::Term>>;

  /// Makes each row as a weighted sum of the rows of another table.
  class Mix {
   public:
    explicit Mix(const Terms& rows);
    void apply(int blocks, const Buffer<Quad>& from, const Buffer<Quad>& to) const;

   private:
    Buffer<int> starts_;
    Buffer<MixJob::Term> terms_;
  };

  /// A table of rows that follows from another, with its gradients.
  struct Stage {
    Stage(const Terms& terms, std::size_t sourceRows, int blocks);

    Mix forward;
    Mix backward;
    Buffer<Quad> values;
    Buffer<Quad> gradients;
  };

  void derive();
  void descend(float rate, float scale);

  const lab::Layout& layout_;
  lab::Model model_;
  Random random_;
  int blocks_;
  Buffer<Quad> parameters_;
  Buffer<Quad> gradients_{parameters_.size()};
  Buffer<Quad> momenta_{parameters_.size()};
  Buffer<Quad> variances_{parameters_.size()};
  /// The stored rows, from their factors, and from those the rows of every guise.
  Stage planes_;
  Stage guises_;
  Buffer<std::uint16_t> forOpponent_{layout_.forOpponent};
  Buffer<std::uint16_t> reflected_{layout_.reflected};
  Buffer<double> loss_{1};
};

}  // namespace toothless::gpu
