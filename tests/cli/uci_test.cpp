#include <deque>

#include "support/helpers.hpp"
#include "toothless/cli/uci/session.hpp"
#include "toothless/core/text.hpp"

namespace toothless::cli {
namespace {

class Uci : public testing::Test {
 protected:
  void send(std::string_view lines) {
    for (const std::string_view line : split(lines, "\n")) session_.handle(line);
  }

  /// Waits for a line that starts so. The lines before it go to `skipped_`.
  std::string await(std::string_view start) {
    std::unique_lock lock(mutex_);
    skipped_.clear();
    while (arrived_.wait_for(lock, std::chrono::seconds(60), [&] { return !lines_.empty(); })) {
      std::string line = std::move(lines_.front());
      lines_.pop_front();
      if (line.starts_with(start)) return line;
      skipped_ += line + '\n';
    }
    ADD_FAILURE() << "no line starts with " << start << ", after:\n" << skipped_;
    return {};
  }

  std::mutex mutex_;
  std::condition_variable arrived_;
  std::deque<std::string> lines_;
  std::string skipped_;
  UciSession session_{[this](const std::string& line) {
    const std::scoped_lock lock(mutex_);
    lines_.push_back(line);
    arrived_.notify_all();
  }};
};

TEST_F(Uci, OffersItsOptions) {
  send("uci");
  await("uciok");
  for (const char* name :
       {"UCI_Variant", "Threads", "Hash", "MultiPV", "Move Overhead", "Skill Level", "Seed"}) {
    EXPECT_THAT(skipped_, HasSubstr(fmt::format("option name {} type", name)));
  }
}

TEST_F(Uci, IsReadyDuringASearch) {
  send("go infinite");
  await("info depth 3");
  send("isready");
  await("readyok");
  EXPECT_THAT(skipped_, Not(HasSubstr("bestmove")));
  send("stop");
  await("bestmove");
}

TEST_F(Uci, AnOldStopDoesNotEndTheNextSearch) {
  send("go depth 1");
  await("bestmove");
  send("stop\nstop\ngo depth 6");
  await("bestmove");
  EXPECT_THAT(skipped_, HasSubstr("info depth 6"));
}

TEST_F(Uci, ASecondGoWaitsForASearchWithALimitAndStopsAnyOther) {
  send("go depth 7\ngo infinite\ngo depth 1");
  await("bestmove");
  EXPECT_THAT(skipped_, HasSubstr("info depth 7"));
  await("bestmove");
  await("bestmove");
}

TEST_F(Uci, ANewGameInMidSearchEndsItWithAMove) {
  send("go infinite\nucinewgame\nisready");
  await("readyok");
  EXPECT_THAT(skipped_, HasSubstr("bestmove"));
}

TEST_F(Uci, SkipsUnknownLeadingWordsAndCarriageReturns) {
  send("joho  isready\r");
  EXPECT_EQ(await(""), "readyok");
}

TEST_F(Uci, AnswersWithAnyClockHoweverShort) {
  for (const char* limits : {"movetime 1", "movetime 0", "wtime 20 btime 20 movestogo 1",
                             "wtime -5 btime 0 winc 0", "wtime 300 btime 1 movestogo 0"}) {
    send(fmt::format("go {}", limits));
    EXPECT_EQ(Game(Variant::Chess).objectionTo(split(await("bestmove")).at(1)), "") << limits;
  }
}

TEST_F(Uci, HoldsItsMoveWhilePonderingOrInfinite) {
  for (const auto& [mode, release] :
       {std::pair("ponder", "ponderhit"), std::pair("infinite", "stop")}) {
    send(fmt::format("go {} depth 2", mode));
    await("info depth 2");
    await("info depth 2");
    send("isready");
    EXPECT_EQ(await(""), "readyok");
    send(release);
    EXPECT_THAT(await(""), StartsWith("bestmove"));
  }
}

TEST_F(Uci, DoesNotSearchAnOldPositionAfterABadOne) {
  send("position startpos moves e2e4\nposition startpos moves e2e4 e2e4\ngo depth 1");
  EXPECT_EQ(await("bestmove"), "bestmove (none)");
  EXPECT_THAT(skipped_, HasSubstr("move 2, \"e2e4\": there is no piece on e2"));
}

TEST_F(Uci, APositionThatExtendsTheLastIsTheSameAsAFreshOne) {
  send("position startpos moves e2e4\nposition startpos moves e2e4 e7e5\ngo perft 1");
  EXPECT_EQ(await("Nodes"), "Nodes searched: 29");
  send("setoption name UCI_Variant value feeble\nposition startpos\ngo perft 4");
  EXPECT_EQ(await("Nodes"), "Nodes searched: 232486");
}

TEST_F(Uci, KeepsToSearchMoves) {
  send("go searchmoves a2a3 depth 3");
  EXPECT_THAT(await("bestmove"), StartsWith("bestmove a2a3"));
}

TEST_F(Uci, NamesWhatIsWrongWithAnOption) {
  send(
      "setoption name Threads value 0\nsetoption name Nonsense value 1\nsetoption name EvalFile "
      "value /no/such");
  EXPECT_THAT(await(""), HasSubstr("Threads is a number from 1"));
  EXPECT_THAT(await(""), HasSubstr("no option \"Nonsense\""));
  EXPECT_THAT(await(""), HasSubstr("cannot read /no/such"));
}

TEST_F(Uci, PlaysFeintFromItsOwnViewRepeatably) {
  send("setoption name uci_variant value feint\nsetoption name Seed value 7\ngo depth 1");
  EXPECT_EQ(await("bestmove"), "bestmove (none)");
  send("go marks white");
  Game game(Variant::Feint);
  game.mark(White, feint::parseMarking(await("bestmarks ").substr(10)));
  const std::string search = fmt::format(
      "ucinewgame\nposition fen {} moves e2e4 d7d5\ngo nodes 5000", game.view(Viewer::White).fen);
  send(search);
  const std::string first = await("bestmove");
  send(search);
  EXPECT_EQ(await("bestmove"), first);
  EXPECT_NE(first, "bestmove (none)");
  send(search);
  EXPECT_THAT(
      await("info string"),
      testing::MatchesRegex("info string winprob 0\\.[0-9]+ beliefs( [a-h][578]=0\\.[0-9]+){15}"));
}

}  // namespace
}  // namespace toothless::cli
