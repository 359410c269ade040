#include "toothless/lab/match/match.hpp"

#include "support/helpers.hpp"
#include "toothless/core/text.hpp"
#include "toothless/game/pgn/replay.hpp"

namespace toothless::lab {
namespace {

const std::string kOurEngine = "'" TOOTHLESS_EXECUTABLE "' uci";

/// A UCI engine in the shell, which answers `go` by running `onGo`.
std::string scripted(std::string_view onGo) {
  return fmt::format(
      "while read word rest; do case $word in uci) echo uciok;; isready) echo readyok;; go) {};; "
      "esac; done",
      onGo);
}

struct Played {
  Tally tally;
  std::vector<MatchGame> games;
};

MatchPlan planOf(Variant variant, const std::string& first, const std::string& second,
                 Pace pace = {.nodes = 1500}) {
  return {variant,
          {{{first, "", {}, pace}, {second, "", {}, pace}}},
          randomOpenings(variant, 2, 2, 1),
          2,
          2};
}

Played play(const MatchPlan& plan) {
  Played played;
  played.tally = playMatch(plan, [&](const auto& pair, const Tally& /*tally*/) {
    played.games.insert(played.games.end(), pair.begin(), pair.end());
  });
  return played;
}

class EachMatch : public EachVariant {};

TEST_P(EachMatch, PlaysEachOpeningFromBothSidesAndRecordsIt) {
  auto [tally, games] = play(planOf(GetParam(), kOurEngine, "random"));
  EXPECT_EQ(tally.wins(), 4);
  ASSERT_EQ(games.size(), 4);
  const auto opening = [](const MatchGame& game) {
    return game.record.moves.plies[0].san + game.record.moves.plies[1].san;
  };
  EXPECT_EQ(opening(games[0]), opening(games[1]));
  EXPECT_NE(opening(games[0]), opening(games[2]));
  EXPECT_EQ(games[0].record.tag("White"), games[1].record.tag("Black"));
  for (MatchGame& game : games) {
    EXPECT_EQ(game.fault, "");
    EXPECT_EQ(pgn::replay(game.record).outcome(), game.outcome);
  }
}

INSTANTIATE_TEST_SUITE_P(All, EachMatch, testing::ValuesIn(kVariants));

TEST(Match, ACrashAHangOrAnIllegalMoveForfeitsOnlyThatGame) {
  for (const auto& [onGo, fault] : std::initializer_list<std::pair<const char*, const char*>>{
           {"exit 1", "stopped running"},
           {"sleep 60", "did not answer in time"},
           {"yes info", "did not answer in time"},
           {"echo bestmove a1h8", "played the illegal move \"a1h8\""},
       }) {
    MatchPlan plan = planOf(Variant::Chess, scripted(onGo), "random");
    plan.patience = Milliseconds(std::string_view(fault).starts_with("did not") ? 200 : 20'000);
    const auto [tally, games] = play(plan);
    EXPECT_EQ(tally.losses(), 4);
    for (const MatchGame& game : games) EXPECT_THAT(game.fault, HasSubstr(fault));
  }
}

TEST(Match, ASilentEngineLosesOnTime) {
  const auto [tally, games] =
      play(planOf(Variant::Chess, scripted("true"), "random", {.clock = Milliseconds(300)}));
  EXPECT_EQ(tally.losses(), 4);
  EXPECT_EQ(games.at(0).outcome.reason, Reason::Timeout);
}

TEST(Match, AnEngineThatCannotPlayIsRefusedBeforeAnyGame) {
  EXPECT_THAT(refusalOf([] { play(planOf(Variant::Chess, "exit", "random")); }),
              HasSubstr("no working UCI engine"));
  EXPECT_THAT(refusalOf([] { play(planOf(Variant::Feeble, scripted("true"), "random")); }),
              HasSubstr("does not offer feeble"));
  MatchPlan plan = planOf(Variant::Chess, kOurEngine, "random");
  plan.players[0].options = {{"Hash", "lots"}};
  EXPECT_THAT(refusalOf([&] { play(plan); }), HasSubstr("Hash is a number"));
}

TEST(Match, AFeintEngineIsToldOnlyItsOwnMarks) {
  const ScratchFolder folder;
  MatchPlan plan =
      planOf(Variant::Feint, fmt::format("tee '{}' | {}", folder / "heard", kOurEngine), "random");
  plan.pairs = plan.concurrency = 1;
  play(plan);
  const std::string heard = readFile(folder / "heard");
  int positions = 0;
  for (const std::string_view line : split(heard, "\n")) {
    if (!line.starts_with("position")) continue;
    const std::string_view statuses = split(line).at(8);
    EXPECT_TRUE(statuses.starts_with("????M???????????") || statuses.ends_with("????????????M???"))
        << line;
    ++positions;
  }
  EXPECT_GT(positions, 8);
}

TEST(Match, AnSprtStopsItEarly) {
  MatchPlan plan = planOf(Variant::LosAlamos, kOurEngine, "random");
  plan.pairs = 200;
  plan.sprt = {0, 100};
  const Tally tally = play(plan).tally;
  EXPECT_LT(tally.games(), 40);
  EXPECT_GT(tally.logLikelihoodRatio(*plan.sprt), plan.sprt->bound());
}

TEST(Openings, AreReadFromFensOrPgn) {
  const ScratchFolder folder;
  const auto read = [&](const char* name, const char* text) {
    return readOpenings(Variant::Feeble, folder.write(name, text));
  };
  EXPECT_EQ(read("a.txt", "\xEF\xBB\xBF# kings\r\nk5/6/6/6/6/K5 w - -\r\n\r\n").at(0).fen,
            "k5/6/6/6/6/K5 w - - 0 1 - 0,0");
  EXPECT_THAT(read("a.pgn", "[Variant \"feeble\"]\n1. Nb1=NE a4 *").at(0).moves,
              ElementsAre("b1=ne", "a5a4"));
  EXPECT_THAT(refusalOf([&] { read("b.txt", "\nnonsense"); }), HasSubstr("line 2"));
}

TEST(Statistics, MatchAWorkedExample) {
  Tally tally;
  for (int i = 0; i < 100; ++i) tally.addPair(2, i % 2 == 0 ? 2 : 0);
  EXPECT_DOUBLE_EQ(tally.score().value, 0.75);
  EXPECT_NEAR(tally.elo().value, 190.85, 0.01);
  // Pairs score 0.5 or 1, so the mean's deviation is 0.25 / sqrt(100).
  EXPECT_NEAR(tally.score().high, 0.75 + 1.96 * 0.025, 0.001);
  EXPECT_NEAR(tally.logLikelihoodRatio({0, 10}), 0.014387 * (1.5 - 1.014387) / (2 * 0.025 * 0.025),
              0.15);
  EXPECT_NEAR(Sprt().bound(), 2.944, 0.001);
}

}  // namespace
}  // namespace toothless::lab
