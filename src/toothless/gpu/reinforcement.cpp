#include "toothless/gpu/reinforcement.hpp"

#include <deque>
#include <future>

#include "toothless/core/error.hpp"
#include "toothless/core/files.hpp"
#include "toothless/gpu/learner.hpp"
#include "toothless/gpu/playroom.hpp"
#include "toothless/lab/training/marking_fit.hpp"
#include "toothless/rules/feint/marking.hpp"

namespace toothless::gpu {
namespace {

using Clock = std::chrono::steady_clock;
using Report = std::function<void(const std::string&)>;

/// The older samples come from weaker play.
constexpr double kShareStillUsed = 0.7;
/// Enough for a policy.
constexpr std::size_t kMostBytesOfGames = 15'000'000;

double secondsSince(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

template <GamePosition Position>
class Reinforcement {
 public:
  Reinforcement(const ReinforcementPlan& plan, const engine::NetworkFile& start,
                const Report& report)
      : plan_(plan),
        report_(report),
        learner_(layout_, start, kPlayingUnits, plan.seed),
        store_(plan.mostSamples) {
    for (int thread = 0; thread < plan.threads; ++thread)
      rooms_.emplace_back(plan.variant, plan.gamesPerThread, Random(plan.seed, thread));
  }

  void run() {
    for (int round = 1; round <= plan_.rounds; ++round) {
      const std::uint64_t before = store_.added();
      const std::vector<lab::TrainingGame> games = play(round);
      if (round == plan_.rounds) save(games);
      auto remarked = std::async(std::launch::async, [&] { return remark(games); });
      study(store_.added() - before);
      if (Position::kHasMarks) report_(remarked.get());
    }
    const engine::NetworkFile player = learner_.quantised();
    for (const int units : plan_.widths) {
      const auto start = Clock::now();
      Learner learner(layout_, player, units, plan_.seed + 1);
      const double loss = learner.learn(store_, lessonOf(plan_.epochs * stillUsed()));
      save(learner.quantised());
      report_(fmt::format("{} units: loss {:.6f}, in {:.0f} s", units, loss, secondsSince(start)));
    }
  }

 private:
  std::vector<lab::TrainingGame> play(int number) {
    const PlayerNetwork network{engine::Network(learner_.quantised())};
    const auto start = Clock::now();
    const auto length = std::chrono::duration<double>(plan_.secondsPerRound);
    const typename Playroom<Position>::Round round{
        network, plan_.nodes, habits_.back(), plan_.targets,
        start + std::chrono::duration_cast<Clock::duration>(length)};
    std::vector<std::future<Harvest>> harvests;
    harvests.reserve(rooms_.size());
    for (auto& room : rooms_)
      harvests.push_back(std::async(std::launch::async, [&] { return room.play(round); }));
    Harvest all;
    for (auto& future : harvests) {
      Harvest harvest = future.get();
      store_.add(harvest.samples);
      std::ranges::move(harvest.games, std::back_inserter(all.games));
      all.plies += harvest.plies;
      all.nodes += harvest.nodes;
    }
    report_(fmt::format("round {}: {} games, {} plies of {} nodes, in {:.1f} s; {} samples in all",
                        number, all.games.size(), all.plies, all.nodes / all.plies,
                        secondsSince(start), store_.added()));
    return std::move(all.games);
  }

  void study(std::uint64_t fresh) {
    const auto start = Clock::now();
    const double unseen = learner_.learn(store_, {fresh, 30, plan_.batch, 0});
    const double loss = learner_.learn(store_, lessonOf(plan_.replays * fresh));
    save(learner_.quantised());
    report_(fmt::format("  loss {:.6f} on the new samples, and {:.6f} in training, in {:.1f} s",
                        unseen, loss, secondsSince(start)));
  }

  /// A round of best response to the mixture of markings. Returns what to report.
  std::string remark(const std::vector<lab::TrainingGame>& games) {
    if (!Position::kHasMarks) return "";
    const engine::Habits gains = lab::gainsOfMarks(games);
    const auto [gain, marking] = lab::rankMarkings(gains, habits_.back())[0];
    habits_.push_back(habits_.back());
    lab::respond(habits_.back(), gains);
    replaceFile(pathOf(".habits"), habits_.back().toText());
    return fmt::format("  {} scores about {:.1f}%", feint::markingText(marking),
                       100 / (1 + std::exp(-gain)));
  }

  std::uint64_t stillUsed() const {
    return std::min<std::uint64_t>(std::ceil(kShareStillUsed * store_.added()), plan_.mostSamples);
  }
  Learner::Lesson lessonOf(double samples) const {
    return {stillUsed(), 1 + std::llround(samples / plan_.batch), plan_.batch, plan_.learningRate};
  }

  std::filesystem::path pathOf(std::string_view ending) const {
    return plan_.output / fmt::format("{}{}", info(plan_.variant).id, ending);
  }
  void save(const engine::NetworkFile& network) const {
    replaceFile(pathOf(fmt::format("-{}.nnue", network.units)), network.toBytes());
  }
  void save(const std::vector<lab::TrainingGame>& games) const {
    std::string bytes = lab::gameFileHeader(
        plan_.variant, fmt::format("seed {} nodes {} evaluation gpu{}", plan_.seed, plan_.nodes,
                                   Position::kHasMarks ? " values own hidden" : ""));
    for (const lab::TrainingGame& game : games) {
      if (bytes.size() < kMostBytesOfGames) bytes += toBytes(game);
    }
    replaceFile(pathOf(".games"), bytes);
  }

  const ReinforcementPlan& plan_;
  const Report& report_;
  lab::Layout layout_ = lab::layoutOf(plan_.variant);
  Learner learner_;
  SampleStore store_;
  /// Those of every round, since a game keeps the habits that it began with.
  std::deque<engine::Habits> habits_{engine::builtInHabits()};
  std::deque<Playroom<Position>> rooms_;
};

}  // namespace

void reinforce(const ReinforcementPlan& plan, const Report& report) {
  const std::string_view id = info(plan.variant).id;
  if (traitsOf(plan.variant).tuning.network != plan.variant)
    refuse("{} has no network of its own", id);
  for (const int units : plan.widths) {
    engine::checkUnits(units);
    if (units < kPlayingUnits) refuse("a network needs at least {} units here", kPlayingUnits);
  }
  const engine::NetworkFile start = plan.start.empty() ? engine::builtInNetwork(plan.variant)->file
                                                       : engine::Network::load(plan.start)->file;
  if (start.variant != plan.variant) refuse("{} is not a network for {}", plan.start.string(), id);
  if (start.units > kPlayingUnits)
    refuse("the first network has {} units, and one of at most {} must play", start.units,
           kPlayingUnits);
  create_directories(plan.output);
  withPositionType(plan.variant, [&]<class Position>() {
    if constexpr (std::disjunction_v<std::is_same<Position, feint::Position>,
                                     std::is_same<Position, feeble::Position>,
                                     std::is_same<Position, chess::LosAlamosPosition>>) {
      Reinforcement<Position>(plan, start, report).run();
    } else {
      refuse("there is no GPU search for {}", id);
    }
  });
}

}  // namespace toothless::gpu
