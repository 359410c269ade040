
#include "support/json.hpp"
#include "support/shell.hpp"

namespace toothless::cli {
namespace {

class RecordCommands : public ShellTest {
 protected:
  static std::string fixture(const char* name) { return readFile(kTestData / "files" / name); }
};

TEST_F(RecordCommands, WarningsGoToStandardErrorAndIntoJson) {
  const std::string output = run("pgn - --json", fixture("result-contradictions-unreported.pgn"));
  const auto mated = Json::parse(output.substr(output.find('\n')));
  EXPECT_EQ(mated["tags"]["Result"], "0-1");
  EXPECT_THAT(mated["warnings"].dump(), HasSubstr("the board says 0-1"));
  EXPECT_THAT(errors_, HasSubstr("game 1, line 1: warning: the Result tag"));
  EXPECT_THAT(errors_, HasSubstr("game 2, line 6: warning: the result is given as 1-0"));
  EXPECT_EQ(exit_, 0);
}

TEST_F(RecordCommands, AFileThatIsNotUtf8IsWarnedOfOnceAndItsEncodingCanBeNamed) {
  const std::string game = "[White \"\xD2\xE0\xEB\xFC\"]\n\n1. e4 *\n\n";
  for (const std::string command : {"pgn -", "review - --nodes 100"}) {
    run(command, game + game);
    EXPECT_THAT(errors_, testing::ContainsRegex("game 1.*not UTF-8.*--encoding"));
    EXPECT_THAT(errors_, Not(HasSubstr("game 2, line")));
    EXPECT_THAT(run(command + " --encoding windows-1251", game), HasSubstr("Таль"));
    EXPECT_THAT(errors_, Not(HasSubstr("warning")));
    run(command + " --encoding runes", game);
    EXPECT_THAT(errors_, HasSubstr("unknown encoding \"runes\""));
    EXPECT_EQ(exit_, 2);
  }
}

TEST_F(RecordCommands, JsonHasTheRecordsResultAndReason) {
  for (const auto& [game, ending] : std::initializer_list<std::pair<const char*, const char*>>{
           {"1. e4 1-0", R"("legal":[],"result":"1-0","reason":"resignation")"},
           {"1. e4 1/2-1/2", R"("result":"1/2-1/2","reason":"agreement")"},
           {"[Termination \"Time forfeit\"]\n1. e4 0-1", R"("result":"0-1","reason":"timeout")"},
           {"1. f3 e5 2. g4 Qh4 0-1", R"("result":"0-1","reason":"checkmate")"},
           {"1. e4 *", R"("result":"*","reason":null)"},
           {"[Variant \"feeble\"]\n1. a3 1/2-1/2", "has no draws"},
       }) {
    EXPECT_THAT(run("pgn - --json", game), HasSubstr(ending));
  }
}

TEST_F(RecordCommands, ACompressedFileIsRefusedWithTheWayToPipeItIn) {
  shell("gzip >games.pgn.gz", "1. e4 *");
  for (const std::string command : {"pgn", "review", "mine", "survey"}) {
    run(command + " games.pgn.gz");
    EXPECT_THAT(
        errors_,
        HasSubstr(fmt::format(
            "games.pgn.gz is compressed. Pipe it in: gzip -dc FILE | toothless {} -", command)));
    EXPECT_EQ(exit_, 2);
  }
  EXPECT_THAT(shell("gzip -dc games.pgn.gz | \"$T\" pgn -"), HasSubstr("1. e4 *"));
  run("match --variant chess --nodes 1 --openings games.pgn.gz");
  EXPECT_THAT(errors_, HasSubstr("games.pgn.gz: the file is compressed"));
}

TEST_F(RecordCommands, PlayOnPastAThreefoldAndANullMove) {
  const std::string game = fixture("play-on-after-threefold.pgn");
  EXPECT_EQ(Json::parse(run("pgn - --json", game))["history"].size(), 10);
  run("review - --nodes 100", game);
  EXPECT_THAT(errors_, HasSubstr("10 of 10 plies"));
  const std::string show = "show --variant chess --moves 'Nc3 Nc6 Nb1 Nb8 Nc3 Nc6 Nb1 Nb8 e4 --'";
  EXPECT_THAT(run(show), HasSubstr(" w KQkq - 1 6"));
  EXPECT_EQ(Json::parse(run(show + " --json"))["result"], "*");
}

}  // namespace
}  // namespace toothless::cli
