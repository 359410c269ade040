#pragma once

#include "toothless/engine/eval/network.hpp"
#include "toothless/gpu/kernels/search_job.hpp"
#include "toothless/gpu/warp/device.hpp"

namespace toothless::gpu {

/// A network in the device's memory, laid out for the search.
class PlayerNetwork {
 public:
  /// It must be in the newest format, and have `kPlayingUnits`.
  explicit PlayerNetwork(const engine::Network& network);

  PlayingNetwork onDevice() const {
    return {rows_.address(), bias_.address(), weights_.address(), outputBias_};
  }

 private:
  Buffer<WeightRow> rows_;
  Buffer<WeightRow> bias_;
  Buffer<WeightRow> weights_;
  std::array<std::int32_t, engine::kOutputBuckets> outputBias_;
};

}  // namespace toothless::gpu
