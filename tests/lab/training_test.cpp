#include <cmath>
#include <set>

#include "support/helpers.hpp"
#include "toothless/engine/eval/evaluator.hpp"
#include "toothless/engine/search/chance.hpp"
#include "toothless/engine/search/margins.hpp"
#include "toothless/lab/bench.hpp"
#include "toothless/lab/training/habit_fit.hpp"
#include "toothless/lab/training/marking_fit.hpp"
#include "toothless/lab/training/match_games.hpp"
#include "toothless/lab/training/model.hpp"
#include "toothless/lab/training/policy_trainer.hpp"
#include "toothless/lab/training/self_play.hpp"
#include "toothless/lab/training/spsa.hpp"
#include "toothless/lab/training/trainer.hpp"

namespace toothless::lab {
namespace {

class Training : public testing::Test {
 protected:
  std::string games(const char* name, Variant variant, int number, std::uint64_t seed,
                    int threads = 1) const {
    selfPlay({variant, folder_ / name, number, 20, seed, threads}, [](int, std::uint64_t) {});
    return folder_ / name;
  }

  ScratchFolder folder_;
};

TEST_F(Training, SelfPlayGivesTheSameFileWhateverTheThreadsOrInterruptions) {
  for (const Variant variant : kVariants) {
    const std::string whole = games("whole", variant, 4, 1);
    const std::string resumed = games("resumed", variant, 3, 1);
    std::filesystem::resize_file(resumed, std::filesystem::file_size(resumed) - 7);
    games("resumed", variant, 4, 1, 3);
    EXPECT_EQ(readFile(resumed), readFile(whole));
    EXPECT_EQ(readGameFile(whole).games, 4);
    std::filesystem::remove(whole);
    std::filesystem::remove(resumed);
  }
}

TEST_F(Training, ShuffledSelfPlayStartsEachGameFromOtherFacings) {
  SelfPlayPlan plan{Variant::Feeble, folder_ / "a", 4, 20, 1};
  plan.shuffles = true;
  selfPlay(plan, [](int, std::uint64_t) {});
  std::set<std::string> starts;
  readGameFile(plan.output, [&](const TrainingGame& game) { starts.insert(game.startFen); });
  EXPECT_EQ(starts.size(), 4);
  EXPECT_THAT(refusalOf([&] { games("a", Variant::Feeble, 5, 1); }), HasSubstr("was begun as"));
}

TEST_F(Training, ASecondRunOnTheSameOutputIsRefused) {
  std::string refusal;
  selfPlay({Variant::Feeble, folder_ / "a", 2, 20, 1}, [&](int done, std::uint64_t) {
    if (done == 1) refusal = refusalOf([&] { games("a", Variant::Feeble, 2, 1); });
  });
  EXPECT_THAT(refusal, HasSubstr("another run is writing"));
  EXPECT_EQ(readGameFile(games("a", Variant::Feeble, 3, 1)).games, 3);

  const TrainingPlan plan{{folder_ / "a"}, folder_ / "net", 1};
  train(plan, [&](const EpochReport&) {
    refusal = refusalOf([&] { train(plan, [](const EpochReport&) {}); });
  });
  EXPECT_THAT(refusal, HasSubstr("another run is training"));
  EXPECT_FALSE(std::filesystem::exists(folder_ / "net.lock"));
}

/// Where each game of a file starts, and then where the last one ends.
std::vector<std::size_t> gameOffsets(const std::string& path) {
  std::vector<std::size_t> offsets{readGameFile(path).header.size()};
  readGameFile(path, [&](const TrainingGame& game) {
    offsets.push_back(offsets.back() + toBytes(game).size());
  });
  return offsets;
}

void overwrite(const std::string& path, std::string_view bytes) {
  std::ofstream(path, std::ios::binary) << bytes;
}

TEST_F(Training, EveryDamagedLengthIsNamedAndNothingIsTruncated) {
  for (const Variant variant : {Variant::Feeble, Variant::Feint}) {
    const std::string name(info(variant).id);
    const std::string path = games(name.c_str(), variant, 3, 1);
    const std::string whole = readFile(path);
    const std::size_t second = gameOffsets(path).at(1);
    for (const std::size_t byte : {second, second + 1, second + 3}) {
      for (int place = 0; place < 8; ++place) {
        std::string damaged = whole;
        damaged[byte] = static_cast<char>(damaged[byte] ^ 1 << place);
        overwrite(path, damaged);
        EXPECT_THAT(refusalOf([&] { games(name.c_str(), variant, 4, 1); }),
                    testing::ContainsRegex("game [23], at byte [0-9]+, is damaged"));
        EXPECT_EQ(readFile(path), damaged);
      }
    }
    EXPECT_THAT(refusalOf([&] { loadDataset(std::vector<std::filesystem::path>{path}, {}); }),
                HasSubstr(fmt::format("{}: game 2, at byte {}, is damaged", path, second)));
  }
}

TEST_F(Training, AFileCutAnywhereInItsLastGameReadsWithAWarning) {
  const std::string path = games("a", Variant::Feint, 2, 1);
  const std::vector<std::size_t> offsets = gameOffsets(path);
  for (std::size_t size = offsets[2] - 1; size > offsets[1]; --size) {
    std::filesystem::resize_file(path, size);
    std::string warning;
    const GameFileSummary summary =
        readGameFile(path, {}, [&](const std::string& text) { warning = text; });
    ASSERT_EQ(summary.games, 1);
    ASSERT_THAT(warning, HasSubstr(fmt::format("game 2, at byte {}, is cut short", offsets[1])));
  }
}

TEST(GameFiles, FromTheFirstReleaseAreRead) {
  for (const char* name : {"feeble.games", "feint-hidden.games"}) {
    const std::filesystem::path path = kTestData / "selfplay" / name;
    const GameFileSummary summary = readGameFile(path);
    EXPECT_EQ(summary.games, 3);
    EXPECT_EQ(summary.wholeBytes, file_size(path));
  }
}

TEST_F(Training, NeverMixesOrOverwritesOtherData) {
  const std::string first = games("a", Variant::Feeble, 2, 1);
  EXPECT_THAT(refusalOf([&] { games("a", Variant::Feeble, 2, 2); }),
              HasSubstr("choose another file"));
  folder_.write("notes", "precious");
  EXPECT_THAT(refusalOf([&] { games("notes", Variant::Feeble, 2, 1); }),
              HasSubstr("not a file of self-play games"));
  EXPECT_EQ(readFile(folder_ / "notes"), "precious");
  const auto merge = [&](const std::string& other) {
    loadDataset(std::vector<std::filesystem::path>{first, other}, {});
  };
  EXPECT_THAT(refusalOf([&] { merge(games("b", Variant::Feeble, 2, 1)); }),
              HasSubstr("the same games"));
  EXPECT_THAT(refusalOf([&] { merge(games("c", Variant::LosAlamos, 2, 2)); }),
              HasSubstr("another variant"));
}

TEST_F(Training, LearnsFromMergedRunsAndResumesToTheSameNetwork) {
  TrainingPlan plan{{games("a", Variant::LosAlamos, 30, 1), games("b", Variant::LosAlamos, 30, 2)},
                    folder_ / "whole",
                    12};
  std::vector<EpochReport> reports;
  train(plan, [&](const EpochReport& report) { reports.push_back(report); });
  EXPECT_LT(reports.back().trainingLoss, reports.front().trainingLoss * 0.7);

  plan.output = folder_ / "resumed";
  const auto interrupt = [](const EpochReport& report) {
    if (report.epoch == 5) refuse("interrupted");
  };
  EXPECT_EQ(refusalOf([&] { train(plan, interrupt); }), "interrupted");
  int epochsLeft = 0;
  train(plan, [&](const EpochReport& /*report*/) { ++epochsLeft; });
  EXPECT_EQ(epochsLeft, 7);
  EXPECT_EQ(readFile(folder_ / "resumed"), readFile(folder_ / "whole"));
}

template <class Position>
void expectEngineToEvaluateAsTrained(Variant variant, const Position& position) {
  const Layout layout = layoutOf(variant);
  const std::vector batch(2, sampleOf(position, 0.9));
  Model model(layout, 128, 1, 2);
  for (int step = 0; step < 40; ++step) model.learn(batch, 0.00005F);
  const engine::Network network(model.quantised());
  engine::Evaluator<Position> evaluator;
  evaluator.setRoot(position, &network);
  const double error = engine::kTrainingScale.scoreOf(evaluator.evaluate(0, position)) - 0.9;
  EXPECT_NEAR(std::abs(error), std::sqrt(model.loss(batch[0])), 0.02);

  Model wider(layout, 256, 2);
  wider.adopt(network.file);
  EXPECT_NEAR(std::sqrt(wider.loss(batch[0])), std::abs(error), 0.02);
}

TEST(Model, TheEngineEvaluatesAsItDoesAndAWiderOneCanTakeOver) {
  expectEngineToEvaluateAsTrained(
      Variant::Feeble,
      feeble::Position::fromFen("r1qk2/pp4/6/2N3/PP4/3K1R b - - 41 30 c3=ne,f1=w,d6=sw 2,1"));
  expectEngineToEvaluateAsTrained(
      Variant::Feint,
      engine::UncertainPosition::fromFen("2k4r/ppp5/8/3n4/8/2B5/5PPP/R5K1 b - - 0 1 MmuUmu??M??M"));
}

TEST_F(Training, StartsFromANetworkOnlyIfItFits) {
  TrainingPlan plan{{games("a", Variant::LosAlamos, 8, 1)}, folder_ / "net", 1};
  const auto firstLoss = [&] {
    double loss = 0;
    train(plan, [&](const EpochReport& report) { loss = report.trainingLoss; });
    return loss;
  };
  const double fresh = firstLoss();
  plan.start = kTestData / "selfplay/losalamos-1.nnue";
  EXPECT_LT(firstLoss(), fresh / 2);
  plan.start = folder_ / "net";
  plan.units = 128;
  EXPECT_THAT(refusalOf(firstLoss), HasSubstr("do not fit"));
  plan.units = 256;
  plan.files = {games("b", Variant::Feeble, 2, 1)};
  EXPECT_THAT(refusalOf(firstLoss), HasSubstr("not a network for feeble"));
}

TEST_F(Training, APolicyLearnsToGuessMoves) {
  std::vector<PolicyEpoch> epochs;
  const engine::Policy policy =
      trainPolicy(std::vector<std::filesystem::path>{games("a", Variant::LosAlamos, 60, 1)}, 12,
                  [&](const PolicyEpoch& epoch) { epochs.push_back(epoch); });
  EXPECT_LT(epochs.back().logLoss, epochs.front().logLoss - 0.15);
  EXPECT_EQ(engine::Policy::fromBytes(policy.toBytes()).weights, policy.weights);
  EXPECT_THAT(refusalOf([&] { engine::Policy::fromBytes(policy.toBytes() + ' '); }),
              HasSubstr("wrong size"));
}

TEST_F(Training, TuningResumesToTheSameMargins) {
  TuningPlan plan{Variant::LosAlamos, folder_ / "whole", 22, {.nodes = 30}};
  tuneMargins(plan, [](int) {});
  plan.output = folder_ / "resumed";
  EXPECT_EQ(refusalOf([&] { tuneMargins(plan, [](int) { refuse("interrupted"); }); }),
            "interrupted");
  tuneMargins(plan, [](int pairs) { EXPECT_EQ(pairs, 22); });
  const std::string text = readFile(folder_ / "whole");
  EXPECT_EQ(readFile(folder_ / "resumed"), text);
  EXPECT_NE(text, engine::usualMargins(Variant::LosAlamos).toText());
  EXPECT_EQ(engine::Margins().with(text).toText(), text);
}

TEST(MarkingFit, FindsAMarkAndAPairThatWinAndMovesTheMixtureTowardsThem) {
  const Bitboard knight = feint::parseMarking("b1");
  const Bitboard pair = feint::parseMarking("a2,h2");
  Random random(1);
  std::vector<TrainingGame> games;
  for (int game = 0; game < 6000; ++game) {
    const Bitboard white = feint::randomMarking(White, random);
    const Bitboard black = feint::randomMarking(White, random);
    const auto worth = [&](Bitboard marks) {
      return 1.0 * count(marks & knight) + 2.0 * ((marks & pair) == pair);
    };
    auto start = feint::Position::fromFen(info(Variant::Feint).startFen);
    start.settle(~Bitboard{0}, white | engine::asWhites(Black, black));
    const bool wins = random.unit() < 1 / (1 + std::exp(worth(black) - worth(white)));
    games.push_back({start.fen(), {}, wins ? Result::WhiteWins : Result::BlackWins});
  }
  engine::Habits mixture;
  const engine::Habits gains = gainsOfMarks(games, mixture);
  EXPECT_NEAR(gains.marks[1] - gains.marks[6], 1, 0.35);
  EXPECT_GT(gains.pairs[15][8], 0.01);
  const Bitboard best = rankMarkings(gains, mixture)[0].second;
  EXPECT_EQ(best & (knight | pair), knight | pair);
  for (int round = 0; round < 2; ++round) respond(mixture, gains);
  EXPECT_GT(mixture.mixture()[best], 5.0 / 5055);
}

TEST_F(Training, LearnsHabitsFromHiddenGamesOnly) {
  const auto fit = [](const std::string& file) {
    return fitHabits(std::vector<std::filesystem::path>{file}, [](int, double) {});
  };
  selfPlay({Variant::Feint, folder_ / "hidden", 60, 1, 1, 1, {}, true}, [](int, std::uint64_t) {});
  const engine::Habits habits = fit(folder_ / "hidden").habits;
  EXPECT_LT(habits.tells[Pawn][static_cast<int>(engine::Tell::PassedUpMuch)], -0.2);
  EXPECT_NO_THROW(engine::Habits::fromText(habits.toText()));
  EXPECT_THAT(refusalOf([&] { fit(games("open", Variant::Feint, 1, 1)); }), HasSubstr("--hidden"));

  const Dataset dataset = loadDataset(std::vector<std::filesystem::path>{folder_ / "hidden"}, {});
  EXPECT_GT(dataset.training.size(), 500);
}

TEST_F(Training, OnlyTellsAreLearnedFromAMixedField) {
  SelfPlayPlan plan{Variant::Feint, folder_ / "mixed", 12, 1, 1};
  plan.isHidden = plan.isMixed = true;
  selfPlay(plan, [](int, std::uint64_t) {});
  const std::vector files{plan.output};
  const engine::Habits habits = fitHabits(files, [](int, double) {}).habits;
  EXPECT_NE(habits.tells, engine::builtInHabits().tells);
  EXPECT_EQ(habits.marks, engine::builtInHabits().marks);
  EXPECT_THAT(refusalOf([&] { loadDataset(files, {}); }), HasSubstr("mixed field"));
}

std::string matchGame(std::string_view whiteMarks, std::string_view result) {
  return fmt::format(
      "[Variant \"Feint\"]\n[WhiteMarks \"{}\"]\n[BlackMarks \"{}\"]\n\n1. e4 {}\n\n", whiteMarks,
      kBlackMarks, result);
}

TEST_F(Training, MatchesAloneMoveTheMixtureAndTeachNoTells) {
  const auto fit = [](const std::vector<std::filesystem::path>& files) {
    return fitHabits(files, [](int, double) {}).habits;
  };
  std::string text;
  for (int game = 0; game < 150; ++game) {
    text += matchGame("a1,b1,d1,f1,a2,b2,c2,h2", "1-0") +
            matchGame("a1,b1,d1,f1,a2,b2,c2,g2", "0-1") + matchGame("a1,b1,d1,f1,a2,b2,c2,g2", "*");
  }
  replaceFile(folder_ / "match.PGN", text);
  EXPECT_EQ(readMatchGames(folder_ / "match.PGN").size(), 300);
  const engine::Habits& before = engine::builtInHabits();
  const engine::Habits after = fit({folder_ / "match.PGN"});
  constexpr Square kG2 = 14;
  constexpr Square kH2 = 15;
  EXPECT_GT(after.marks[kH2], before.marks[kH2] + 1);
  EXPECT_LT(after.marks[kG2], before.marks[kG2] - 1);
  EXPECT_EQ(after.tells, before.tells);

  selfPlay({Variant::Feint, folder_ / "hidden", 6, 1, 1, 1, {}, true}, [](int, std::uint64_t) {});
  const engine::Habits both = fit({folder_ / "hidden", folder_ / "match.PGN"});
  EXPECT_EQ(both.marks, after.marks);
  EXPECT_NE(both.tells, before.tells);
}

TEST_F(Training, AMarkThatTheMatchesHardlyVaryKeepsItsFavour) {
  constexpr Square kQueen = 3;
  std::string text = matchGame("a1,b1,c1,f1,a2,b2,c2,h2", "1-0");
  for (int game = 0; game < 40; ++game)
    text += matchGame("a1,b1,d1,f1,a2,b2,c2,h2", game % 2 == 0 ? "1-0" : "0-1");
  replaceFile(folder_ / "match.pgn", text);
  const HabitFit fit =
      fitHabits(std::vector<std::filesystem::path>{folder_ / "match.pgn"}, [](int, double) {});
  EXPECT_NEAR(fit.habits.marks[kQueen], engine::builtInHabits().marks[kQueen], 0.05);
  EXPECT_TRUE(contains(fit.markings[0].second, kQueen));
}

TEST_F(Training, RefusesMatchesThatSayNothingOfMarkings) {
  const auto refusal = [&](const std::string& text) {
    replaceFile(folder_ / "match.pgn", text);
    return refusalOf([&] { readMatchGames(folder_ / "match.pgn"); });
  };
  EXPECT_THAT(refusal(matchGame(kWhiteMarks, "1-0") + "[Variant \"Feint\"]\n\n1. e4 1-0\n"),
              HasSubstr("match.pgn: line 7: the game is not Feint Chess from the initial array"));
  EXPECT_THAT(refusal("1. e4 1-0\n"), HasSubstr("line 1: the game is not Feint Chess"));
  EXPECT_THAT(refusal(matchGame(kWhiteMarks, "*")), HasSubstr("no finished games"));
}

TEST_F(Training, RefusesOneMatchGivenTwice) {
  const auto fit = [&](const char* first, const char* second) {
    fitHabits(std::vector<std::filesystem::path>{folder_ / first, folder_ / second},
              [](int, double) {});
  };
  replaceFile(folder_ / "won.pgn", matchGame(kWhiteMarks, "1-0"));
  replaceFile(folder_ / "copy.pgn", "[Event \"Copy\"]\n" + matchGame(kWhiteMarks, "1-0"));
  replaceFile(folder_ / "lost.pgn", matchGame(kWhiteMarks, "0-1"));
  EXPECT_THAT(refusalOf([&] { fit("won.pgn", "copy.pgn"); }),
              testing::ContainsRegex("won.pgn and .*copy.pgn hold the same games"));
  EXPECT_NO_THROW(fit("won.pgn", "lost.pgn"));
}

TEST_F(Training, WarnsOfAMatchResultThatTheBoardContradicts) {
  const std::filesystem::path file = folder_ / "match.pgn";
  replaceFile(file,
              fmt::format("\n[Variant \"Feint\"]\n[WhiteMarks \"{}\"]\n[BlackMarks \"{}\"]\n\n"
                          "1. f3 e5 2. g4 Qh4# 1-0\n",
                          kWhiteMarks, kBlackMarks));
  EXPECT_EQ(readMatchGames(file).at(0).result, Result::BlackWins);
  std::vector<std::string> warnings;
  fitHabits(
      std::vector{file}, [](int, double) {},
      [&](const std::string& warning) { warnings.push_back(warning); });
  EXPECT_THAT(warnings,
              testing::ElementsAre(HasSubstr("match.pgn: line 2: the result is given as 1-0")));
}

// A change to the search, an evaluation or level 5 moves these, and should say so.
TEST(Bench, CountsItsPinnedNodes) {
  const auto nodesOf = [](Variant variant) {
    return bench(variant, 13 - traitsOf(variant).tuning.benchReduction, {}).nodes;
  };
  EXPECT_EQ(nodesOf(Variant::Feint), 269'796);
  EXPECT_EQ(nodesOf(Variant::Feeble), 664'193);
  EXPECT_EQ(nodesOf(Variant::Chess), 2'568'571);
  EXPECT_EQ(nodesOf(Variant::LosAlamos), 847'379);
}

}  // namespace
}  // namespace toothless::lab
