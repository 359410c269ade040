#include <deque>
#include <regex>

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

TEST_F(Uci, TakesBeliefsAndGivesItsStrategy) {
  send("go depth 2");
  const std::string strategy = await("info string strategy ");
  EXPECT_EQ(strategy, "info string strategy " + await("bestmove").substr(9, 4) + "=1.000000");
  send("setoption name UCI_Variant value feint\nposition fen " +
       feintGame().view(Viewer::White).fen);
  send("go beliefs d8=0.25 a7=1 searchmoves e2e4 depth 2");
  EXPECT_EQ(await("bestmove"), "bestmove e2e4");
  EXPECT_THAT(skipped_, testing::AllOf(HasSubstr("d8=0.2500"), HasSubstr("a7=1.0000")));
  for (const char* bad : {"d8", "d8=2", "d1=0.5"}) {
    send(std::string("go depth 2 beliefs ") + bad);
    EXPECT_EQ(await("bestmove"), "bestmove (none)");
    EXPECT_THAT(skipped_, HasSubstr("belief"));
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

TEST_F(Uci, GivesAMovePastADrawThatNobodyClaimed) {
  send(readFile(kTestData / "files/no-move-after-claimable-draw.uci"));
  send("position fen 4k3/8/8/8/8/8/8/4K3 w - - moves e1e2\ngo depth 3");
  for (int search = 0; search < 4; ++search) {
    EXPECT_THAT(await("bestmove"), testing::ContainsRegex("bestmove [a-h][1-8][a-h][1-8]"));
    EXPECT_THAT(skipped_, Not(HasSubstr("error")));
  }
  send("go depth 1 searchmoves e8f7");
  EXPECT_EQ(await("bestmove"), "bestmove e8f7");
}

TEST_F(Uci, ScoresAFinishedGame) {
  for (const auto& [variant, position, score] :
       std::initializer_list<std::tuple<const char*, const char*, const char*>>{
           {"chess", "startpos moves f2f3 e7e5 g2g4 d8h4", "mate 0"},
           {"chess", "fen k7/2Q5/8/8/8/8/8/K7 b - - 120 90", "cp 0"},
           {"feint", "fen r3R1k1/5ppp/8/8/8/8/8/6K1 b - - 0 1 u?MuuuM", "mate 0"},
           {"feeble", "fen k5/3K2/6/6/6/6 w - - moves d5d6", "mate 0"},
           {"feeble", "fen 5k/6/6/6/6/K5 w - - 0 1 a1=s 4,0", "mate 0"},
           {"feeble", "fen 5k/6/6/6/6/K5 w - - 200 120", "mate 0"},
       }) {
    send(fmt::format("setoption name UCI_Variant value {}\nposition {}\ngo depth 3", variant,
                     position));
    EXPECT_EQ(await("bestmove"), "bestmove (none)");
    EXPECT_EQ(skipped_, fmt::format("info depth 0 score {}\n", score)) << position;
  }
}

TEST_F(Uci, ReadsNullMovesAndDropsImpossibleCastlingRights) {
  send("position startpos moves e2e4 0000\ngo perft 1");
  EXPECT_EQ(await("Nodes"), "Nodes searched: 30");
  send("go depth 2");
  EXPECT_THAT(await("bestmove"), testing::ContainsRegex("bestmove [a-h][124]"));
  send("position fen 4k3/8/8/8/8/8/8/4K2R w KQkq - 0 1\ngo perft 1");
  EXPECT_EQ(await("Nodes"), "Nodes searched: 15");
}

TEST_F(Uci, SearchesOneNodeWhenToldTo) {
  send(readFile(kTestData / "files/one-node-among-queens.uci"));
  EXPECT_NE(await("bestmove"), "bestmove (none)");
  EXPECT_THAT(skipped_, HasSubstr(" nodes 1 "));
}

TEST_F(Uci, StopsAPerftAndGivesNoFalseTotal) {
  for (const char* command : {"stop", "quit"}) {
    send(fmt::format("go perft 20\n{}", command));
    EXPECT_EQ(await(""), "info string perft stopped");
  }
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

TEST_F(Uci, WhitesMarksDoNotChangeBlacksAnswerInOneProcess) {
  const auto blacksAnswer = [&](const std::string& script) {
    send("ucinewgame\n" + script);
    await("bestmove");
    const std::string move = await("bestmove");
    return std::regex_replace(skipped_, std::regex(" (nps|time) [0-9]+"), "") + move;
  };
  const std::string script = readFile(kTestData / "files/one-process-plays-both-sides.uci");
  const std::string redrawn =
      std::regex_replace(script, std::regex("uummmmuumuumMmum"), "mmuuuummummmMumu");
  ASSERT_NE(script, redrawn);
  EXPECT_EQ(blacksAnswer(script), blacksAnswer(redrawn));
}

TEST_F(Uci, DisplaysThePosition) {
  send("setoption name UCI_Variant value feeble\nposition startpos moves b1=ne\nd");
  EXPECT_EQ(await("Fen: "), "Fen: rnqknr/pppppp/6/6/PPPPPP/RNQKNR b - - 1 1 b1=ne 1,0");
  EXPECT_THAT(skipped_, HasSubstr("Nb1=NE"));
  EXPECT_THAT(skipped_, testing::ContainsRegex("a +b +c +d +e +f *\n"));
}

TEST_F(Uci, EvaluatesForWhiteWhoeverIsToMove) {
  const std::map<std::string, std::string> whiteIsAhead{
      {"chess", "4k3/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR {} - - 0 1"},
      {"feint", "4k3/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR {} - - 0 1 MmmmmuuuummmmmmmmmmmmMmmm"},
      {"losalamos", "3k2/pppppp/6/6/PPPPPP/RNQKNR {} - - 0 1"},
      {"feeble", "3k2/pppppp/6/6/PPPPPP/RNQKNR {} - - 0 1"}};
  for (const auto& [variant, fen] : whiteIsAhead) {
    for (const char* turn : {"w", "b"}) {
      send(fmt::format("setoption name UCI_Variant value {}\nposition fen {}\neval", variant,
                       fmt::format(fmt::runtime(fen), turn)));
      EXPECT_THAT(await(""), testing::MatchesRegex("Final evaluation: \\+[1-9].* \\(white side\\)"))
          << variant << ' ' << turn;
    }
  }
}

TEST_F(Uci, HasNoEvaluationInCheckOrAfterARefusedPosition) {
  send("position startpos moves e2e4 f7f5 d1h5\neval");
  EXPECT_EQ(await(""), "Final evaluation: none (in check)");
  send("position startpos moves e2e5\neval\nd");
  await("");
  for (int answer = 0; answer < 2; ++answer) EXPECT_THAT(await(""), HasSubstr("no position"));
}

TEST_F(Uci, EvaluatesWithItsOwnMarksAndNoneOfTheOpponents) {
  const auto evaluation = [&](std::string_view black, std::string_view white) {
    send(fmt::format(
        "position fen rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 {}{}\neval", black,
        white));
    return await("");
  };
  send("setoption name UCI_Variant value feint");
  const std::string blind = evaluation("????M???????????", "uummmmuumuumMmum");
  EXPECT_EQ(evaluation("uuuuMuuummmmmmmm", "uummmmuumuumMmum"), blind);
  EXPECT_NE(evaluation("????M???????????", "mmmmmmmmuuuuMuuu"), blind);
}

/// What a shell script prints, in which $T is the executable.
std::string outputOfScript(std::string_view script) {
  const ScratchFolder folder;
  const std::string command =
      fmt::format("T='{}'; ({}) >'{}' 2>&1", TOOTHLESS_EXECUTABLE, script, folder / "output");
  EXPECT_EQ(std::system(command.c_str()), 0) << script;
  return readFile(folder / "output");
}

TEST(UciProgram, IsWhatPipedInputGetsWithoutArguments) {
  EXPECT_THAT(outputOfScript(R"(echo uci | "$T")"), HasSubstr("uciok"));
  EXPECT_THAT(outputOfScript(R"("$T" </dev/null)"), HasSubstr("Subcommands"));
}

TEST(UciProgram, OutlivesAShortageOfMemory) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
  GTEST_SKIP() << "a sanitizer needs more address space than this allows";
#endif
  // The first limit is too low for the threads' tables, and the second for their stacks.
  for (const int kilobytes : {250'000, 900'000}) {
    const std::string output = outputOfScript(fmt::format(
        R"(ulimit -s 8192; ulimit -v {}; printf '%s\n' 'setoption name Hash value 4096' \
        'setoption name Threads value 256' 'go depth 3' 'go depth 3' | "$T" uci)",
        kilobytes));
    EXPECT_THAT(output, HasSubstr("error: there is not enough memory for a hash table of 4096 MB"));
    EXPECT_THAT(output, HasSubstr("error: there is not enough memory for 256 threads"));
    EXPECT_THAT(output, testing::ContainsRegex("bestmove [a-h].*bestmove [a-h]"));
  }
}

}  // namespace
}  // namespace toothless::cli
