#pragma once

#include <cmath>

#include "toothless/gpu/kernels/learning_jobs.hpp"
#include "toothless/gpu/warp/lanes.hpp"
#include "toothless/lab/training/adam.hpp"

namespace toothless::gpu {

ON_WARP void addTo(Quad& sum, Quad term, float share = 1) {
  for (int i = 0; i < 4; ++i) sum.at[i] += term.at[i] * share;
}

ON_WARP void addQuadAtomically(Quad& sum, Quad term) {
#if __CUDA_ARCH__ >= 900
  atomicAdd(reinterpret_cast<float4*>(&sum),
            float4{term.at[0], term.at[1], term.at[2], term.at[3]});
#else
  for (int i = 0; i < 4; ++i) addAtomically(sum.at[i], term.at[i]);
#endif
}

ON_WARP void run(const GradientJob& job, int warp) {
  const std::uint64_t drawn = job.first + scramble(job.seed + warp) % job.count;
  const lab::Sample& sample = job.samples[drawn % job.capacity];
  const engine::Context context = sample.context;
  const int pieces = sample.pieces;
  const int weightsRow = job.biasRow + 1 + 2 * context.bucket;
  const int outputBiasRow = job.biasRow + 1 + 2 * engine::kOutputBuckets;
  const auto placeOf = [&](int row, int block, int lane) {
    return (row * job.blocks + block) * kLanes + lane;
  };

  // By lane: its piece's row in the mover's view, and above that in the opponent's.
  Lanes<unsigned> rows;
  eachLane([&](int lane) {
    const unsigned seen = lane < pieces ? sample.rows[lane] : 0;
    const unsigned own = seen % job.planeRows;
    const auto rowIn = [&](int half, unsigned row) {
      return seen - own + (sample.reflections >> half & 1 ? job.reflected[row] : row);
    };
    rows[lane] = rowIn(0, own) | rowIn(1, job.forOpponent[own]) << 16;
  });
  const auto forEachRow = [&](int half, const auto& visit) {
    for (int piece = 0; piece < pieces; ++piece)
      visit(fromLane(piece, [&](int lane) { return rows[lane]; }) >> 16 * half & 0xFFFF);
    visit(job.biasRow);
    if (half == 1 || context.turnsRow == 0) return;
    visit(context.turnsRow);
    visit(context.progressRow);
  };

  constexpr int kMostParts = 2 * engine::kMostUnits / engine::kBlockUnits;
  PER_WARP std::array<std::array<Quad, kLanes>, kMostParts> active;
  Lanes<float> outputs{};
  for (int part = 0; part < 2 * job.blocks; ++part) {
    const int half = part % 2;
    const int block = part / 2;
    Lanes<Quad> sums{};
    forEachRow(half, [&](int row) {
      eachLane([&](int lane) { addTo(sums[lane], job.model[placeOf(row, block, lane)]); });
    });
    eachLane([&](int lane) {
      const Quad weights = job.model[placeOf(weightsRow + half, block, lane)];
      for (int i = 0; i < 4; ++i) {
        const float unit = sums[lane].at[i] = std::clamp(sums[lane].at[i], 0.0F, 1.0F);
        outputs[lane] += unit * unit * weights.at[i];
      }
      active[part][lane] = sums[lane];
    });
  }
  const float output = realSumOf([&](int lane) { return outputs[lane]; }) +
                       job.model[placeOf(outputBiasRow, 0, 0)].at[context.bucket];
  const float score = 1 / (1 + expf(-std::clamp(output, -15.0F, 15.0F)));
  const float error = score - sample.target;
  once([&] { addAtomically(*job.loss, double{error * error}); });
  if (job.gradients == nullptr) return;

  const float slope = 2 * error * score * (1 - score);
  once([&] {
    addAtomically(job.gradients[placeOf(outputBiasRow, 0, 0)].at[context.bucket], slope);
  });
  for (int part = 0; part < 2 * job.blocks; ++part) {
    const int half = part % 2;
    const int block = part / 2;
    Lanes<Quad> forRows;
    eachLane([&](int lane) {
      const int place = placeOf(weightsRow + half, block, lane);
      const Quad weights = job.model[place];
      const Quad units = active[part][lane];
      Quad forWeights;
      for (int i = 0; i < 4; ++i) {
        forWeights.at[i] = slope * units.at[i] * units.at[i];
        forRows[lane].at[i] = 2 * slope * weights.at[i] * (units.at[i] < 1 ? units.at[i] : 0);
      }
      addQuadAtomically(job.gradients[place], forWeights);
    });
    forEachRow(half, [&](int row) {
      eachLane([&](int lane) {
        addQuadAtomically(job.gradients[placeOf(row, block, lane)], forRows[lane]);
      });
    });
  }
}

ON_WARP void run(const MixJob& job, int warp) {
  const int row = warp / job.blocks;
  const int block = warp % job.blocks;
  eachLane([&](int lane) {
    Quad sum{};
    for (int i = job.starts[row]; i < job.starts[row + 1]; ++i) {
      const MixJob::Term term = job.terms[i];
      addTo(sum, job.from[(term.row * job.blocks + block) * kLanes + lane], term.share);
    }
    job.to[warp * kLanes + lane] = sum;
  });
}

ON_WARP void run(const ClearJob& job, int warp) {
  eachLane([&](int lane) { job.blocks[warp * kLanes + lane] = {}; });
}

ON_WARP void run(const DescentJob& job, int warp) {
  eachLane([&](int lane) {
    const int place = warp * kLanes + lane;
    for (int i = 0; i < 4; ++i) {
      lab::adamStep(job.parameters[place].at[i], job.gradients[place].at[i] * job.scale,
                    job.momenta[place].at[i], job.variances[place].at[i], job.rate);
    }
  });
}

}  // namespace toothless::gpu
