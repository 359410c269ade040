#include "support/helpers.hpp"
#include "toothless/engine/eval/network.hpp"
#include "toothless/gpu/learner.hpp"
#include "toothless/gpu/reinforcement.hpp"
#include "toothless/lab/training/adam.hpp"
#include "toothless/lab/training/self_play.hpp"

namespace toothless::gpu {
namespace {

TEST(Learner, TakesTheSameStepsAsTheProcessorsTrainer) {
  for (const Variant variant : {Variant::Feint, Variant::Feeble}) {
    const ScratchFolder folder;
    const std::vector<std::filesystem::path> files{folder / "games"};
    lab::selfPlay({variant, files[0], 6, 20, 1, 1, {}, variant == Variant::Feint},
                  [](int, std::uint64_t) {});
    const lab::Dataset dataset = lab::loadDataset(files, {});
    const std::span samples(dataset.training);
    ASSERT_GE(samples.size(), 21);
    lab::Model model(dataset.layout, 256, 1);
    const engine::NetworkFile start = model.quantised();
    model.adopt(start);
    Learner learner(dataset.layout, start, 256, 1);
    SampleStore store(4);
    for (const std::size_t first : {0, 7, 14}) {
      store.add(samples.subspan(first, 7));
      const auto newest = samples.subspan(first + 6, 1);
      const double loss = model.learn(newest, lab::learningRateAt(0, 0.1));
      EXPECT_NEAR(learner.learn(store, {1, 1, 2, 0.1}), loss, loss / 100);
    }
    const engine::NetworkFile expected = model.quantised();
    const engine::NetworkFile learned = learner.quantised();
    const auto distance = [](const auto& a, const auto& b) {
      int sum = 0;
      for (std::size_t i = 0; i < a.size(); ++i) sum += std::abs(a[i] - b[i]);
      return sum;
    };
    EXPECT_LT(100 * distance(learned.rows, expected.rows), distance(start.rows, expected.rows));
    EXPECT_LT(20 * distance(learned.weights, expected.weights),
              distance(start.weights, expected.weights));
  }
}

TEST(Reinforcement, WritesNetworksHabitsAndLegalGames) {
  const ScratchFolder folder;
  const lab::Layout layout = lab::layoutOf(Variant::Feint);
  const std::string start = lab::Model(layout, 128, 1).quantised().toBytes();
  replaceFile(folder / "start", start);
  ReinforcementPlan plan{.variant = Variant::Feint,
                         .output = folder / "new",
                         .start = folder / "start",
                         .rounds = 1,
                         .secondsPerRound = 0,
                         .nodes = 1,
                         .threads = 2,
                         .gamesPerThread = 1,
                         .batch = 64,
                         .replays = 0.1,
                         .widths = {384},
                         .epochs = 0.1,
                         .mostSamples = 50};
  const auto run = [&] { reinforce(plan, [](const std::string&) {}); };
  run();
  EXPECT_EQ(engine::Network::load(plan.output / "feint-384.nnue")->file.units, 384);
  EXPECT_NE(engine::Habits::fromText(readFile(plan.output / "feint.habits")).toText(),
            engine::builtInHabits().toText());
  EXPECT_GE(lab::readGameFile(plan.output / "feint.games").games, 2);

  plan.start = plan.output / "feint-384.nnue";
  EXPECT_THAT(refusalOf(run), HasSubstr("has 384 units"));
  plan.variant = Variant::Feeble;
  EXPECT_THAT(refusalOf(run), HasSubstr("is not a network for feeble"));
  plan.variant = Variant::Chess;
  EXPECT_THAT(refusalOf(run), HasSubstr("no network of its own"));
}

}  // namespace
}  // namespace toothless::gpu
