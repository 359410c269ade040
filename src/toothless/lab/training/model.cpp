#include "toothless/lab/training/model.hpp"

#include <cmath>
#include <future>
#include <utility>

#include "toothless/core/bytes.hpp"

// The clones add no fused or reordered arithmetic, so they all give the same results. The loader
// picks one before a sanitizer is ready.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && \
    !defined(__SANITIZE_THREAD__)
#define TOOTHLESS_VECTORISED [[gnu::target_clones("avx512f", "avx2", "default")]]
#else
#define TOOTHLESS_VECTORISED
#endif

namespace toothless::lab {
namespace {

using engine::kBlockUnits;
using engine::NetworkFile;
using Units = Model::Units;

/// The row at which each part of the model starts.
struct Parts {
  explicit Parts(const Layout& layout) : bias(layout.rows) {}

  int bias;
  int weights = bias + 1;
  int outputBias = weights + 2 * engine::kOutputBuckets;
  int factors = outputBias + 1;
};

[[gnu::always_inline]] inline void addTo(Units& __restrict sum, const Units& __restrict term,
                                         float share = 1) {
  for (int i = 0; i < kBlockUnits; ++i) sum.at[i] += term.at[i] * share;
}

TOOTHLESS_VECTORISED void accumulate(Units& __restrict sum, const Units& __restrict term) {
  addTo(sum, term);
}

/// The stored rows, with their shares, that make up each half of a sample's hidden layer.
class ActiveRows {
 public:
  ActiveRows(const Layout& layout, const Sample& sample) {
    for (const unsigned seen : std::span(sample.rows).first(sample.pieces)) {
      const auto planeRows = static_cast<unsigned>(layout.planeRows);
      for (const int half : {0, 1}) {
        int row = static_cast<int>(seen % planeRows);
        if (half == 1) row = layout.forOpponent[row];
        if (sample.reflections >> half & 1) row = layout.reflected[row];
        for (const auto [offset, share] : layout.guises[seen / planeRows])
          add(half, offset + row, share);
      }
    }
    for (const int half : {0, 1}) add(half, Parts(layout).bias, 1);
    if (sample.context.turnsRow == 0) return;
    add(0, sample.context.turnsRow, 1);
    add(0, sample.context.progressRow, 1);
  }

  std::span<const Layout::Term> of(int half) const { return {terms_[half].data(), used_[half]}; }

 private:
  void add(int half, int row, float share) { terms_[half][used_[half]++] = {row, share}; }

  std::array<std::array<Layout::Term, 3 * Sample{}.rows.size() + 3>, 2> terms_;
  std::array<std::size_t, 2> used_{};
};

/// Returns the loss and, given somewhere to add it, works out its gradient.
TOOTHLESS_VECTORISED float propagate(const Layout& layout, int blocks, const Units* model,
                                     const Sample& sample, Units* gradients) {
  const Parts parts(layout);
  const int bucket = sample.context.bucket;
  const ActiveRows rows(layout, sample);

  constexpr int kLanes = 16;
  std::array<std::array<Units, engine::kMostUnits / kBlockUnits>, 2> active;
  std::array<float, kLanes> lanes{};
  for (const int half : {0, 1}) {
    for (int block = 0; block < blocks; ++block) {
      Units sum{};
      for (const auto [row, share] : rows.of(half)) addTo(sum, model[row * blocks + block], share);
      // One loop for each step, or the compiler makes branches of them and cannot vectorise.
      Units& units = active[half][block] = sum;
      for (float& unit : units.at) unit = unit > 0 ? unit : 0;
      for (float& unit : units.at) unit = unit < 1 ? unit : 1;
      const Units& weights = model[(parts.weights + 2 * bucket + half) * blocks + block];
      Units terms;
      for (int i = 0; i < kBlockUnits; ++i) terms.at[i] = units.at[i] * units.at[i] * weights.at[i];
      for (int i = 0; i < kBlockUnits; i += kLanes) {
        for (int lane = 0; lane < kLanes; ++lane) lanes[lane] += terms.at[i + lane];
      }
    }
  }
  const int outputBias = parts.outputBias * blocks;
  float output = model[outputBias].at[bucket];
  for (const float lane : lanes) output += lane;
  const float score = 1 / (1 + std::exp(-std::clamp(output, -15.0F, 15.0F)));
  const float error = score - sample.target;
  if (gradients == nullptr) return error * error;

  const float slope = 2 * error * score * (1 - score);
  gradients[outputBias].at[bucket] += slope;
  for (const int half : {0, 1}) {
    for (int block = 0; block < blocks; ++block) {
      const int weights = (parts.weights + 2 * bucket + half) * blocks + block;
      Units forWeights;
      Units forRows;
      for (int i = 0; i < kBlockUnits; ++i) {
        const float unit = active[half][block].at[i];
        forWeights.at[i] = slope * unit * unit;
        forRows.at[i] = 2 * slope * model[weights].at[i] * (unit < 1 ? unit : 0);
      }
      addTo(gradients[weights], forWeights);
      for (const auto [row, share] : rows.of(half))
        addTo(gradients[row * blocks + block], forRows, share);
    }
  }
  return error * error;
}

/// Adam with decoupled weight decay. It keeps parameters within what quantisation can hold.
TOOTHLESS_VECTORISED void descend(Units& __restrict parameters, Units& __restrict gradients,
                                  Units& __restrict momenta, Units& __restrict variances,
                                  float rate, float scale) {
  constexpr float kMost = 1.0F * NetworkFile::kMostWeight / NetworkFile::kWeightOne;
  // Keeps the averages of rows that never occur out of the slow subnormal range.
  constexpr float kFloor = 1e-15F;
  for (int i = 0; i < kBlockUnits; ++i) {
    const float gradient = gradients.at[i] * scale + kFloor;
    momenta.at[i] = 0.9F * momenta.at[i] + 0.1F * gradient;
    variances.at[i] = 0.999F * variances.at[i] + 0.001F * gradient * gradient;
    const float moved = parameters.at[i] * (1 - 0.02F * rate) -
                        rate * momenta.at[i] / (std::sqrt(variances.at[i]) + 1e-8F);
    const float capped = moved < kMost ? moved : kMost;
    parameters.at[i] = capped > -kMost ? capped : -kMost;
    gradients.at[i] = 0;
  }
}

/// A stored row's weight. Format 1 has only the open planes in common with today's.
float weightIn(const NetworkFile& network, const Layout& layout, int row, int unit) {
  const auto stored = [&](int index) {
    return 1.0F * network.rows[index * network.units + unit] / NetworkFile::kUnitOne;
  };
  if (network.format > 1 || layout.guises.size() == 1) return stored(row);
  const int piece = row % layout.planeRows;
  const float marked = stored(layout.planeRows + piece);
  switch (row / layout.planeRows) {
    case engine::FullBoardInputs::Armed: return marked;
    case engine::FullBoardInputs::Unarmed: return stored(piece) - marked;
    default: return 0;
  }
}

}  // namespace

Model::Model(const Layout& layout, int units, std::uint64_t seed, int threads)
    : layout_(layout),
      blocks_(units / kBlockUnits),
      parameters_(static_cast<std::size_t>(Parts(layout).factors + layout.factorCount) * blocks_),
      momenta_(parameters_),
      variances_(parameters_),
      gradients_(threads, parameters_) {
  const Parts parts(layout);
  Random random(seed);
  const auto scatter = [&](int row, double spread) {
    for (int block = 0; block < blocks_; ++block) {
      for (float& unit : parameters_[row * blocks_ + block].at)
        unit = static_cast<float>((2 * random.unit() - 1) * spread);
    }
  };
  for (int block = 0; block < blocks_; ++block)
    parameters_[parts.bias * blocks_ + block].at.fill(0.15F);
  for (const int half : {0, 1}) scatter(parts.weights + half, 0.2);
  // The buckets start alike, so that they agree on what the hidden units should mean.
  for (int i = (parts.weights + 2) * blocks_; i < parts.outputBias * blocks_; ++i)
    parameters_[i] = parameters_[i - 2 * blocks_];
  // Only one factor of a row starts at random, so that related rows start alike.
  for (const std::vector<int>& factors : std::span(layout.factors).first(layout.planeRows)) {
    if (!factors.empty()) scatter(parts.factors + factors[1], 0.06);
  }
  combine();
}

void Model::adopt(const NetworkFile& network) {
  const Parts parts(layout_);
  const auto at = [&](int row, int unit) -> float& {
    return parameters_[row * blocks_ + unit / kBlockUnits].at[unit % kBlockUnits];
  };
  for (int unit = 0; unit < blocks_ * kBlockUnits; ++unit) {
    const bool isNew = unit >= network.units;
    for (int row = 0; row < 2 * engine::kOutputBuckets; ++row) {
      float& weight = at(parts.weights + row, unit);
      weight = isNew ? weight / 10
                     : 1.0F * network.weights[row * network.units + unit] / NetworkFile::kWeightOne;
    }
    if (isNew) continue;
    at(parts.bias, unit) = 1.0F * network.bias[unit] / NetworkFile::kUnitOne;
    for (int row = 0; row < layout_.rows; ++row) {
      const float weight = weightIn(network, layout_, row, unit);
      if (row >= std::ssize(layout_.factors)) {
        at(row, unit) = weight;
        continue;
      }
      for (const int factor : layout_.factors[row])
        at(parts.factors + factor, unit) = factor == layout_.factors[row].back() ? weight : 0;
    }
  }
  for (int bucket = 0; bucket < engine::kOutputBuckets; ++bucket) {
    at(parts.outputBias, bucket) =
        1.0F * network.outputBias[bucket] / (NetworkFile::kUnitOne * NetworkFile::kWeightOne);
  }
  combine();
}

void Model::combine() {
  const int factors = Parts(layout_).factors;
  combined_.assign(parameters_.begin(), parameters_.begin() + std::ptrdiff_t{factors} * blocks_);
  for (int row = 0; row < std::ssize(layout_.factors); ++row) {
    for (const int factor : layout_.factors[row]) {
      for (int i = 0; i < blocks_; ++i)
        accumulate(combined_[row * blocks_ + i], parameters_[(factors + factor) * blocks_ + i]);
    }
  }
}

float Model::loss(const Sample& sample) const {
  return propagate(layout_, blocks_, combined_.data(), sample, nullptr);
}

double Model::learn(std::span<const Sample> batch, float learningRate) {
  const std::size_t threads = gradients_.size();
  const auto work = [&](std::size_t thread) {
    double loss = 0;
    for (std::size_t i = thread; i < batch.size(); i += threads)
      loss += propagate(layout_, blocks_, combined_.data(), batch[i], gradients_[thread].data());
    return loss;
  };
  std::vector<std::future<double>> helpers;
  for (std::size_t thread = 1; thread < threads; ++thread)
    helpers.push_back(std::async(std::launch::async, work, thread));
  double loss = work(0);
  for (std::size_t thread = 1; thread < threads; ++thread) {
    loss += helpers[thread - 1].get();
    for (std::size_t i = 0; i < combined_.size(); ++i)
      accumulate(gradients_[0][i], std::exchange(gradients_[thread][i], {}));
  }
  step(learningRate, 1.0F / batch.size());
  return loss;
}

void Model::step(float learningRate, float scale) {
  const int factors = Parts(layout_).factors;
  const int pieceRows = static_cast<int>(layout_.factors.size());
  Rows& gradients = gradients_[0];
  for (int row = 0; row < pieceRows; ++row) {
    for (int i = 0; i < blocks_; ++i) {
      for (const int factor : layout_.factors[row])
        accumulate(gradients[(factors + factor) * blocks_ + i], gradients[row * blocks_ + i]);
      gradients[row * blocks_ + i] = {};
    }
  }
  for (int i = pieceRows * blocks_; i < std::ssize(parameters_); ++i)
    descend(parameters_[i], gradients[i], momenta_[i], variances_[i], learningRate, scale);
  combine();
}

NetworkFile Model::quantised() const {
  const Parts parts(layout_);
  const auto rounded = [&](int first, int end, int one) {
    std::vector<std::int16_t> weights;
    for (int i = first * blocks_; i < end * blocks_; ++i) {
      for (const float unit : combined_[i].at)
        weights.push_back(static_cast<std::int16_t>(std::lround(unit * one)));
    }
    return weights;
  };
  NetworkFile network{.variant = layout_.variant,
                      .units = blocks_ * kBlockUnits,
                      .isMirrored = !layout_.reflected.empty(),
                      .rows = rounded(0, parts.bias, NetworkFile::kUnitOne),
                      .bias = rounded(parts.bias, parts.weights, NetworkFile::kUnitOne),
                      .weights = rounded(parts.weights, parts.outputBias, NetworkFile::kWeightOne)};
  const int outputBias = parts.outputBias * blocks_;
  for (int bucket = 0; bucket < engine::kOutputBuckets; ++bucket) {
    network.outputBias[bucket] = static_cast<std::int32_t>(std::lround(
        combined_[outputBias].at[bucket] * NetworkFile::kUnitOne * NetworkFile::kWeightOne));
  }
  return network;
}

void Model::appendState(std::string& bytes) const {
  for (const auto* part : {&parameters_, &momenta_, &variances_})
    appendBytes(bytes, std::span(*part));
}

bool Model::takeState(std::string_view& bytes) {
  for (auto* part : {&parameters_, &momenta_, &variances_}) {
    if (!takeBytes(bytes, std::span(*part))) return false;
  }
  combine();
  return true;
}

}  // namespace toothless::lab
