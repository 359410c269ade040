#include "toothless/gpu/learner.hpp"

#include "toothless/gpu/warp/lanes.hpp"
#include "toothless/lab/training/adam.hpp"

namespace toothless::gpu {
namespace {

using Terms = std::vector<std::vector<MixJob::Term>>;

Terms planesByFactors(const lab::Layout& layout) {
  const lab::Parts parts(layout);
  Terms rows(parts.factors);
  for (int row = 0; row < parts.factors; ++row) {
    if (row >= std::ssize(layout.factors)) {
      rows[row] = {{row, 1}};
    } else {
      for (const int factor : layout.factors[row]) rows[row].push_back({parts.factors + factor, 1});
    }
  }
  return rows;
}

Terms guisesByPlanes(const lab::Layout& layout) {
  Terms rows;
  for (const auto& guise : layout.guises) {
    for (int row = 0; row < layout.planeRows; ++row) {
      rows.emplace_back();
      for (const auto [offset, share] : guise) rows.back().push_back({offset + row, share});
    }
  }
  for (int row = std::ssize(layout.factors); row < lab::Parts(layout).factors; ++row)
    rows.push_back({{row, 1}});
  return rows;
}

Terms transposed(const Terms& rows, std::size_t columns) {
  Terms other(columns);
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (const auto [column, share] : rows[row]) other[column].push_back({row, share});
  }
  return other;
}

std::vector<int> startsOf(const Terms& rows) {
  std::vector<int> starts{0};
  for (const auto& terms : rows) starts.push_back(starts.back() + std::ssize(terms));
  return starts;
}

std::vector<MixJob::Term> joined(const Terms& rows) {
  std::vector<MixJob::Term> all;
  for (const auto& terms : rows) all.insert(all.end(), terms.begin(), terms.end());
  return all;
}

int blocksIn(const Buffer<Quad>& buffer) {
  return static_cast<int>(buffer.size() / kLanes);
}

}  // namespace

void SampleStore::add(std::span<const lab::Sample> samples) {
  while (!samples.empty()) {
    const std::size_t first = added_ % ring_.size();
    const std::size_t count = std::min(samples.size(), ring_.size() - first);
    ring_.write(samples.first(count), first);
    samples = samples.subspan(count);
    added_ += count;
  }
}

Learner::Mix::Mix(const Terms& rows) : starts_(startsOf(rows)), terms_(joined(rows)) {}

void Learner::Mix::apply(int blocks, const Buffer<Quad>& from, const Buffer<Quad>& to) const {
  launch(MixJob{starts_.address(), terms_.address(), blocks, from.address(), to.address()},
         blocksIn(to));
}

Learner::Stage::Stage(const Terms& terms, std::size_t sourceRows, int blocks)
    : forward(terms),
      backward(transposed(terms, sourceRows)),
      values(terms.size() * blocks * kLanes),
      gradients(values.size()) {}

Learner::Learner(const lab::Layout& layout, const engine::NetworkFile& start, int units,
                 std::uint64_t seed)
    : layout_(layout),
      model_(layout, units, seed),
      random_(seed),
      blocks_(units / engine::kBlockUnits),
      parameters_(model_.parameters().size() * kLanes),
      planes_(planesByFactors(layout), model_.parameters().size() / blocks_, blocks_),
      guises_(guisesByPlanes(layout), lab::Parts(layout).factors, blocks_) {
  static_assert(sizeof(lab::Model::Units) == kLanes * sizeof(Quad));
  model_.adopt(start);
  copyBytes(parameters_.address(), model_.parameters().data(), model_.parameters().size_bytes());
  derive();
}

void Learner::derive() {
  planes_.forward.apply(blocks_, parameters_, planes_.values);
  guises_.forward.apply(blocks_, planes_.values, guises_.values);
}

void Learner::descend(float rate, float scale) {
  guises_.backward.apply(blocks_, guises_.gradients, planes_.gradients);
  launch(ClearJob{guises_.gradients.address()}, blocksIn(guises_.gradients));
  planes_.backward.apply(blocks_, planes_.gradients, gradients_);
  launch(DescentJob{parameters_.address(), gradients_.address(), momenta_.address(),
                    variances_.address(), rate, scale},
         blocksIn(parameters_));
  derive();
}

double Learner::learn(const SampleStore& store, const Lesson& lesson) {
  const std::uint64_t count = std::min({lesson.newest, store.added(), store.ring().size()});
  const bool learns = lesson.rate > 0;
  const lab::Parts parts(layout_);
  GradientJob job{.samples = store.ring().address(),
                  .capacity = store.ring().size(),
                  .first = store.added() - count,
                  .count = count,
                  .planeRows = static_cast<unsigned>(layout_.planeRows),
                  .forOpponent = forOpponent_.address(),
                  .reflected = reflected_.address(),
                  .model = guises_.values.address(),
                  .blocks = blocks_,
                  .biasRow = blocksIn(guises_.values) / blocks_ - (parts.factors - parts.bias),
                  .gradients = learns ? guises_.gradients.address() : nullptr,
                  .loss = loss_.address()};
  const std::int64_t firstMeasured = learns ? lesson.steps * 9 / 10 : 0;
  for (std::int64_t step = 0; step < lesson.steps; ++step) {
    if (step == firstMeasured) loss_.write(std::array{0.0});
    job.seed = random_.next();
    launch(job, lesson.batch);
    if (learns)
      descend(lab::learningRateAt(1.0 * step / lesson.steps, lesson.rate), 1.0F / lesson.batch);
  }
  return loss_.read()[0] / lesson.batch / (lesson.steps - firstMeasured);
}

engine::NetworkFile Learner::quantised() {
  std::vector<lab::Model::Units> parameters(model_.parameters().size());
  copyBytes(parameters.data(), parameters_.address(), model_.parameters().size_bytes());
  model_.setParameters(std::move(parameters));
  return model_.quantised();
}

}  // namespace toothless::gpu
