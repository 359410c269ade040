#include "toothless/lab/training/trainer.hpp"

#include <cmath>
#include <numbers>
#include <numeric>

#include "toothless/core/bytes.hpp"
#include "toothless/core/error.hpp"
#include "toothless/core/file_lock.hpp"
#include "toothless/core/files.hpp"
#include "toothless/engine/eval/network.hpp"
#include "toothless/lab/training/digest.hpp"
#include "toothless/lab/training/model.hpp"
#include "toothless/lab/training/shuffle.hpp"

namespace toothless::lab {
namespace {

constexpr std::size_t kBatchSize = 8192;

/// A short warm-up, then a cosine down to almost nothing. `progress` runs from 0 to 1.
double rateAt(double progress, double peak) {
  const double cosine = (1 + std::cos(std::numbers::pi * progress)) / 2;
  return peak * std::min(0.05 + progress * 50, 1.0) * (0.005 + cosine);
}

/// Returns the mean loss.
double runEpoch(Model& model, const Dataset& dataset, const TrainingPlan& plan, int epoch) {
  Random random(plan.seed, epoch + 1);
  std::vector<std::uint32_t> order(dataset.training.size());
  std::iota(order.begin(), order.end(), 0);
  shuffle(order, random);

  double loss = 0;
  std::vector<Sample> batch;
  for (std::size_t first = 0; first < order.size(); first += kBatchSize) {
    const std::size_t end = std::min(first + kBatchSize, order.size());
    // Gathered in a loop of its own, the samples' cache misses overlap.
    batch.clear();
    for (std::size_t i = first; i < end; ++i) batch.push_back(dataset.training[order[i]]);
    const double progress = (epoch + 1.0 * first / order.size()) / plan.epochs;
    loss += model.learn(batch, static_cast<float>(rateAt(progress, plan.learningRate)));
  }
  return loss / order.size();
}

}  // namespace

void train(const TrainingPlan& plan, const std::function<void(const EpochReport&)>& onEpoch,
           const WarningCallback& warn) {
  const auto lock = FileLock::tryBeside(plan.output);
  if (!lock)
    refuse("another run is training {}: wait for it, or choose another output",
           plan.output.string());
  engine::checkUnits(plan.units);
  const auto start = plan.start.empty() ? nullptr : engine::Network::load(plan.start);
  if (start && start->file.units > plan.units)
    refuse("{} has {} units, which do not fit in {}", plan.start.string(), start->file.units,
           plan.units);
  const Dataset dataset = loadDataset(plan.files, plan.targets, warn);
  const std::string_view variant = info(dataset.layout.variant).id;
  if (start && start->variant != dataset.layout.variant)
    refuse("{} is not a network for {}", plan.start.string(), variant);
  Model model(dataset.layout, plan.units, plan.seed, plan.threads);
  if (start) model.adopt(start->file);
  const std::filesystem::path checkpoint = plan.output.string() + ".checkpoint";
  const std::string header = fmt::format(
      "toothless checkpoint 2 {} samples {} epochs {} rate {} results {} lookahead {} seed {} "
      "units {} from {}\n",
      variant, dataset.training.size(), plan.epochs, plan.learningRate, plan.targets.resultWeight,
      plan.targets.lookahead, plan.seed, plan.units, digestOf(start ? start->file.toBytes() : ""));

  int epoch = 0;
  if (exists(checkpoint)) {
    const std::string saved = readFile(checkpoint);
    std::string_view rest = std::string_view(saved).substr(std::min(header.size(), saved.size()));
    if (!saved.starts_with(header) || !takeValue(rest, epoch) || !model.takeState(rest)) {
      refuse("{} is from a run with other data or settings: remove it, or choose another output",
             checkpoint.string());
    }
  }

  while (epoch < plan.epochs) {
    EpochReport report{epoch + 1, dataset.training.size(), runEpoch(model, dataset, plan, epoch)};
    for (const Sample& sample : dataset.heldOut)
      report.heldOutLoss += model.loss(sample) / dataset.heldOut.size();
    std::string state = header;
    appendValue(state, ++epoch);
    model.appendState(state);
    replaceFile(checkpoint, state);
    onEpoch(report);
  }
  replaceFile(plan.output, model.quantised().toBytes());
  remove(checkpoint);
}

}  // namespace toothless::lab
