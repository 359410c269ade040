
#include "support/json.hpp"
#include "support/shell.hpp"
#include "toothless/core/text.hpp"

namespace toothless::cli {
namespace {

class Commands : public ShellTest {
 protected:
  const std::string marks_ =
      fmt::format("--white-marks {} --black-marks {}", kWhiteMarks, kBlackMarks);
};

TEST_F(Commands, ShowPrintsAViewAsJsonOrAsAPlainBoard) {
  const Json view = Json::parse(
      run("show --variant feint --moves 'e4 d7d5 exd5' --as spectator --json " + marks_));
  EXPECT_EQ(view["history"], Json({"e4", "d5", "exd5:um"}));
  EXPECT_NEAR(view["odds"]["a1"].number(), 0.5005, 5e-5);
  const std::string board = run("show --variant feeble --moves b1=ne");
  EXPECT_THAT(board, HasSubstr(" 1  Rn  >Nne  Qn"));
  EXPECT_THAT(board, HasSubstr("White 3, Black 4"));
  EXPECT_THAT(board, Not(HasSubstr("\x1b")));
}

TEST_F(Commands, ReviewAnnotatesGoodGamesAndReportsBadOnesAndProgress) {
  const std::string output =
      run("review - --nodes 2000", "1. e5 *\n\n1. f3 {Why not} e5 2. g4 Qh4# 0-1\n");
  EXPECT_THAT(output, HasSubstr("Why not"));
  EXPECT_THAT(output, testing::ContainsRegex(
                          R"(g4 \$4\s\{\[%eval #-1\]\s+\[%review\sblunder\s\S+\]\sBlunder)"));
  EXPECT_THAT(errors_, HasSubstr("game 1, line 1"));
  EXPECT_THAT(errors_, HasSubstr("Game 2: 4 of 4 plies reviewed"));
  EXPECT_THAT(errors_, testing::ContainsRegex("Game 2: White's accuracy is [0-6]?[0-9]%"));
  EXPECT_THAT(output, testing::ContainsRegex(R"(\[BlackAccuracy "[0-9]+"\])"));
  EXPECT_EQ(exit_, 2);
}

TEST_F(Commands, PuzzlesAreListedAsJsonOrWithoutSpoilers) {
  const auto puzzle = Json::parse(shell("\"$T\" puzzles --json --variant feint | sed -n 1p"));
  EXPECT_EQ(puzzle["variant"], "feint");
  EXPECT_THAT(puzzle["fen"].text(), Not(HasSubstr("?")));
  EXPECT_THAT(puzzle["goal"].text(), testing::AnyOf("win", "advantage"));
  const std::string listed = run("puzzles");
  EXPECT_THAT(listed, HasSubstr(puzzle["id"].text()));
  const std::string_view line = std::string_view(listed).substr(listed.find(puzzle["id"].text()));
  EXPECT_THAT(line.substr(0, line.find('\n')), Not(HasSubstr(puzzle["solution"][0].text())));
}

TEST_F(Commands, ARecheckDropsAPuzzleWithAWrongAnswerAndNamesABadLine) {
  const std::string wrong =
      R"({"variant":"feeble","fen":"2kR2/6/6/6/6/K5 w - - 0 1 c6=n","solution":["a1a2"],)"
      R"("goal":"win","difficulty":1,"themes":[]})";
  EXPECT_EQ(run("mine - --recheck --nodes 2000", wrong), "");
  EXPECT_EQ(exit_, 0);
  run("mine - --recheck --nodes 2000", wrong + "\r\n\n{}\n");
  EXPECT_THAT(errors_, HasSubstr("line 3"));
  const std::string first = shell(R"("$T" puzzles --json | sed -n 1p)");
  const std::string untagged = first.substr(0, first.find(R"("themes")")) + R"("themes":[]})"
                                                                            "\n";
  EXPECT_EQ(run("mine - --recheck --nodes 20000", untagged + untagged), first);
}

TEST_F(Commands, MiningRevealsASecretOnlyIfAsked) {
  const std::string game =
      "[Variant \"feint\"]\n[FEN \"2r3k1/5ppp/8/8/8/8/5PPP/4R1K1 w - - 0 1 uMmummmmuM\"]\n\n"
      "1. Ra1 Rb8 2. Rc1 Ra8 3. Rd1 Rb8 4. Ra1 Rd8 5. Re1 Rc8 6. Re8 *\n";
  EXPECT_EQ(run("mine - --nodes 20000", game), "");
  EXPECT_EQ(exit_, 0);
  EXPECT_THAT(run("mine - --nodes 20000 --reveal", game), HasSubstr("4R1K1 w - - 10 6 UMmummmmuM"));
}

#ifdef TOOTHLESS_HAS_SERVER
TEST_F(Commands, ShowDrawsADiagramThatHoldsItsArtwork) {
  const std::string svg = run("show --variant feeble --svg");
  EXPECT_THAT(svg, StartsWith("<svg xmlns"));
  EXPECT_THAT(svg, testing::AllOf(HasSubstr("<g id=\"bq\""), HasSubstr("href=\"#bq\""),
                                  HasSubstr("Cburnett")));
}
#endif

TEST_F(Commands, PerftDivides) {
  const std::string output = run("perft --variant losalamos --depth 2 --divide");
  EXPECT_THAT(output, HasSubstr("a2a3: 10\n"));
  EXPECT_THAT(output, testing::EndsWith("\nNodes searched: 100\n"));
}

TEST_F(Commands, BadInputExitsWithTwoAndNamesTheCause) {
  for (const auto& [arguments, cause] : std::initializer_list<std::pair<const char*, const char*>>{
           {"show --variant atomic", "unknown variant \"atomic\""},
           {"show --variant chess --moves 'e4 e4'", "move 2, \"e4\""},
           {"show --variant feint --white-marks a1", "--white-marks: "},
           {"perft --variant feint --depth 1", "is unknown"},
           {"perft --variant chess --depth x", "--depth"},
           {"pgn missing.pgn", "cannot read missing.pgn"},
           {"play feeble --level 9", "--level"},
           {"play chess --shuffle", "facings"},
           {"play feeble --shuffle --resume", "only one of"},
           {"play feeble --resume", "no unfinished feeble game"},
           {"match --variant chess", "give a limit"},
           {"match --variant chess --tc fast", "--tc"},
           {"train input --output net", "not a file of self-play games"},
           {"frobnicate", "frobnicate"},
       }) {
    run(arguments);
    EXPECT_EQ(exit_, 2) << arguments;
    EXPECT_THAT(errors_, HasSubstr(cause));
  }
}

TEST_F(Commands, PgnGivesAJsonLineForEachGameGoodOrBad) {
  const std::string output =
      run("pgn - --json", "[White \"A\"]\n1. e4 *\n1. e5 *\n1. f3 e5 2. g4 Qh4");
  const auto lines = split(output, "\n");
  ASSERT_EQ(lines.size(), 3);
  EXPECT_EQ(Json::parse(lines[0])["tags"]["White"], "A");
  EXPECT_THAT(Json::parse(lines[1])["error"].text(), StartsWith("line 3"));
  EXPECT_EQ(Json::parse(lines[2])["reason"], "checkmate");
  EXPECT_EQ(exit_, 2);
}

TEST_F(Commands, MatchReportsAScoreAndWritesPgn) {
  EXPECT_THAT(run("match --variant feeble --second random --games 2 --nodes 1000 --pgn games.pgn"),
              HasSubstr("2 games: +2 =0 -0"));
  EXPECT_EQ(split(run("pgn games.pgn --json"), "\n").size(), 2);
}

TEST_F(Commands, MatchStartsFromAFenAndScoresTheColoursWithoutRepeats) {
  const std::string match = "match --variant losalamos --games 6 --nodes 300 --fen ";
  const std::string output = run(match + "'5k/6/4K1/6/6/R5 w - -' --opening-plies 0");
  EXPECT_THAT(output, HasSubstr("Not scored: 4 games"));
  EXPECT_THAT(output, HasSubstr("White: +2 =0 -0, 100.0%"));
  EXPECT_THAT(output, HasSubstr("intervals: 2 games: +1 =0 -1"));
  EXPECT_THAT(errors_, HasSubstr("Repeats are not scored"));
  EXPECT_THAT(run(match + "'3k2/pp4/6/6/PP4/R2K2 w - -'"), HasSubstr("intervals: 6 games"));
  run(match + "nonsense");
  EXPECT_THAT(errors_, HasSubstr("--fen: "));
}

TEST_F(Commands, MatchLeavesNoEngineRunningHoweverItEnds) {
  // The engine's child holds a pipe open, so `cat` ends only once that child is dead.
  folder_.write("engine", R"(while read word rest; do case $word in uci) echo uciok;;
      isready) echo readyok;; go) (echo thinking; exec sleep 100) >alive;; esac; done)");
  for (const char* signal : {"INT", "TERM", "KILL"}) {
    EXPECT_EQ(shell(fmt::format(R"(rm -f alive; mkfifo alive
        env --default-signal "$T" match --variant chess --first 'sh engine' --second random --nodes 1 >log &
        exec 3<alive; read word <&3; kill -{} $!; timeout 30 cat <&3 && echo gone)",
                                signal)),
              "gone\n")
        << signal;
  }
}

TEST_F(Commands, AGameOpenElsewhereCannotBeResumedUntilItsProcessDies) {
  const std::string output =
      shell(R"(mkfifo keys; "$T" play chess --two-players <keys >screen & exec 3>keys
      echo e4 >&3; until grep -q 'Last move' screen; do sleep 0.05; done
      echo e5 | "$T" play chess --resume; echo "status $?"
      kill -KILL $!; wait $!; echo history | "$T" play chess --resume)");
  EXPECT_THAT(errors_, HasSubstr("open in another terminal"));
  EXPECT_THAT(output, StartsWith("status 2\n"));
  EXPECT_THAT(output, testing::AllOf(HasSubstr("1. e4\n"), Not(HasSubstr("1... e5"))));
  EXPECT_EQ(shell("ls toothless/unfinished | wc -l"), "1\n");
}

TEST_F(Commands, FeintSavesOldAndNewAreForTheirOwnerAlone) {
  const std::string modes =
      "stat -c %a toothless/unfinished toothless/unfinished/* all.pgn mine.pgn";
  const std::string play = "umask 022; \"$T\" play feint --two-players ";
  EXPECT_EQ(shell(play + marks_ + " >screen; " + modes, "\ne4\n\nsave all.pgn\nexport mine.pgn\n"),
            "700\n600\n600\n600\n");
  EXPECT_EQ(shell("chmod -R go+rX toothless all.pgn; " + play + "--load all.pgn >screen; " + modes),
            "700\n600\n600\n600\n600\n");
}

TEST_F(Commands, TheBoardCountsLostPiecesMarksMaterialAndTurns) {
  const std::string feint =
      run("show --variant feint --as white --moves 'Nc3 d5 e4 e5 exd5 Be6 Nxd5' " + marks_);
  EXPECT_THAT(
      feint,
      HasSubstr(
          "White has lost P-\n  accounted for: marks 8 of 8, marked pawns 4 of at least 4\n"
          "Black has lost P+\n  accounted for: marks 1 of 8, marked pawns 1 of at least 4\n"));
  EXPECT_THAT(feint, HasSubstr("White's knight took Black's marked pawn on d5."));
  const std::string chess =
      run("show --variant chess --moves 'e4 Nf6 e5 d5 exd6 Qd7 dxc7 Qd8 cxb8=Q Rxb8'");
  EXPECT_THAT(chess, HasSubstr("White has lost Q\nBlack has lost N P P\nMaterial: White +4."));
  EXPECT_THAT(run("show --variant chess --moves 'e4 Nf6 e5 d5 exd6'"),
              HasSubstr("Black's pawn on d5."));
  EXPECT_THAT(run("show --variant chess --moves 'e4 --'"),
              HasSubstr("Last move: 1... --\nNo progress"));
  EXPECT_THAT(run("show --variant feeble --fen 'k5/6/6/6/6/K5 w - - 0 1 - 4,1'"),
              HasSubstr("White 0 (must step), Black 3.\nNo progress: 0 of 200 plies.\n"));
  EXPECT_THAT(run("show --variant feeble --fen 'k5/6/6/6/6/K5 w - - 150 90'"),
              HasSubstr("150 of 200 plies; Black would win."));
}

TEST_F(Commands, PlaySaysWhatHappenedByName) {
  const auto play = [&](const char* statuses) {
    return run(
        fmt::format("play feint --seed 1 --fen '7k/p7/8/3b4/8/2N5/8/K7 w - - 0 1 {}'", statuses),
        "Nxd5\n");
  };
  EXPECT_THAT(play("MmmmM"), HasSubstr("Your knight took their marked bishop on d5."));
  EXPECT_THAT(play("MmuuM"),
              HasSubstr("Your unmarked knight was lost attacking their unmarked bishop on d5."));
}

TEST_F(Commands, PlayRefereesAGameToItsEnd) {
  const std::string output =
      run("play chess --two-players",
          "help\nrules\nf3\ne5\nKe3\nmoves\ng4\nundo\ng4\nhint\nQh4\nhistory\n");
  for (const char* expected : {"export FILE", "FIDE", "No: the king on e1 cannot reach e3", "Kf2",
                               "Try Qh4#.", "Black wins by checkmate", "2... Qh4#"}) {
    EXPECT_THAT(output, HasSubstr(expected));
  }
  run("play chess --resume");
  EXPECT_EQ(exit_, 2);
}

TEST_F(Commands, PlayShufflesFacingsByItsSeed) {
  const auto firstMoves = [&](int seed) {
    const std::string screen =
        run(fmt::format("play feeble --two-players --shuffle --seed {}", seed), "moves\n");
    return screen.substr(0, screen.find("saved"));
  };
  EXPECT_EQ(firstMoves(1), firstMoves(1));
  EXPECT_NE(firstMoves(1), firstMoves(2));
}

TEST_F(Commands, PlayKeepsTheGameAtTheEndOfInputOrOnCtrlC) {
  EXPECT_THAT(run("play feeble --level 2 --color black --seed 1", "a6=e\n"),
              HasSubstr("play feeble --resume"));
  // The input stays open, so only the signal can end the game.
  const std::string interrupted =
      shell(R"(mkfifo keys; "$T" play feeble --resume <keys >screen & exec 3>keys
      echo f6=w >&3; until grep -q 'Last move: 3' screen; do sleep 0.05; done; kill -INT $!; wait $!; cat screen)");
  EXPECT_THAT(interrupted, HasSubstr("The game is saved"));
  const std::string resumed = run("play feeble --resume", "history\n");
  EXPECT_THAT(resumed, HasSubstr("You are Black, against level 2"));
  EXPECT_THAT(resumed, HasSubstr("2... Rf6=W"));
}

TEST_F(Commands, PlayGuidesTheMarkingAndKeepsSavesAndExportsApart) {
  const std::string output = run("play feint --level 1 --seed 1",
                                 fmt::format("z9\n{}\nd2\n\nd2\n\ne4\nsave all.pgn\nexport "
                                             "mine.pgn\nload mine.pgn\nload all.pgn\nresign\n",
                                             kWhiteMarks));
  for (const char* expected :
       {"\"z9\" in the marking is not a square", "exactly 8 pieces besides the king, not 7",
        "both sides' secret marks", "cannot be played on", "Black wins by resignation"}) {
    EXPECT_THAT(output, HasSubstr(expected));
  }
  EXPECT_THAT(readFile(folder_ / "all.pgn"), HasSubstr("BlackMarks"));
  EXPECT_THAT(readFile(folder_ / "mine.pgn"),
              testing::AllOf(HasSubstr(kWhiteMarks), Not(HasSubstr("BlackMarks"))));
}

TEST_F(Commands, PlayLearnsMarkingsInRematchesAndKeepsThemWithTheGame) {
  const std::string output =
      run("play feint --level 1",
          fmt::format("{}\n\nrematch\nresign\nrematch\n{}\n\nresign\nrematch\n\nsave all.pgn\n",
                      kWhiteMarks, "b8,c8,d8,g8,e7,f7,g7,h7"));
  for (const char* expected :
       {"Level 1. A newcomer", "No: the game is not over", "will remember how you marked",
        "You are Black", "learned your last marking", "your last 2 markings"}) {
    EXPECT_THAT(output, HasSubstr(expected));
  }
  EXPECT_THAT(
      readFile(folder_ / "all.pgn"),
      HasSubstr(fmt::format("[KnownMarkings \"{} b1,c1,d1,g1,e2,f2,g2,h2\"]", kWhiteMarks)));
  EXPECT_THAT(run("play feint --resume"), HasSubstr("your last 2 markings"));
  shell(R"(sed -i 's/ b1,c1,/ /' all.pgn)");
  run("play feint --load all.pgn");
  EXPECT_THAT(errors_, HasSubstr("the KnownMarkings tag"));
  EXPECT_EQ(exit_, 2);
}

TEST_F(Commands, PlayKeepsAFinishedGameAndTheMarkingsLearnedSoThatTheRunGoesOn) {
  EXPECT_THAT(run("play feint --level 1",
                  fmt::format("{}\n\nresign\nrematch\n{}\n\nresign\n", kWhiteMarks, kBlackMarks)),
              HasSubstr("For a rematch: toothless play feint --load"));
  EXPECT_EQ(shell("stat -c %a toothless/finished toothless/*finished/*"), "700\n600\n600\n");
  run("play feint --resume");
  const std::string advice = errors_.substr(errors_.find("--load"));
  EXPECT_THAT(run("play feint " + std::string(trim(advice)), "rematch\n"),
              HasSubstr("your last 2 markings"));
  EXPECT_EQ(shell("cat toothless/finished/* | \"$T\" pgn - --json | grep -c resignation"), "2\n");
}

TEST_F(Commands, AnEndingThatIsUndoneLeavesOneUnfinishedGame) {
  run("play chess --two-players", "f3\ne5\ng4\nQh4\nundo\n");
  EXPECT_THAT(shell("echo toothless/*/*"),
              testing::MatchesRegex("toothless/unfinished/[^ ]*pgn\n"));
}

TEST_F(Commands, PlayResignsAGameThatHasBecomeHopeless) {
  folder_.write(
      "lost.pgn",
      "[Black \"Toothless level 5\"]\n\n1. e4 d5 2. exd5 Qxd5 3. Nc3 Qf3 4. Nxf3 Bh3 5. gxh3 "
      "Nc6 6. Bg2 Ne5 7. Nxe5 Nf6 8. O-O Nd5 9. Nxd5 Rc8 10. Ne3 Rd8 11. Nf3 Rd3 12. cxd3 a6 *");
  EXPECT_THAT(run("play chess --load lost.pgn", "Kh1\nKg1\nRe1\nRb1\nKh1\n"),
              HasSubstr("White wins by resignation"));
}

TEST_F(Commands, TwoFeintPlayersNeverShareAScreenAndCannotUndoAReveal) {
  const std::string output =
      run("play feint --two-players " + marks_, "\nNc3\n\nd5\n\nNxd5\n\nundo\n");
  EXPECT_THAT(output, HasSubstr("that cannot be undone"));
  int secretScreens = 0;
  for (const std::string_view screen : split(output, "\f")) {
    const auto shows = [&](std::string_view text) {
      return screen.find(text) != std::string_view::npos;
    };
    EXPECT_LE(shows("Q+") + shows("q+") + shows("Pass the keyboard"), 1) << screen;
    secretScreens += shows("Q+") || shows("q+");
  }
  EXPECT_EQ(secretScreens, 4);
}

}  // namespace
}  // namespace toothless::cli
