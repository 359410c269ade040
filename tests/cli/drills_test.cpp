#include "support/json.hpp"
#include "support/shell.hpp"
#include "toothless/core/text.hpp"

namespace toothless {
namespace {

using DrillCommands = ShellTest;

TEST_F(DrillCommands, JsonHasTheKeysOfEachKindAndNoOthers) {
  const std::map<std::string, std::vector<std::string>> expected{
      {"call", {"belief", "breakEven", "choices", "fen", "id", "kind", "moves", "square"}},
      {"bluff", {"belief", "choices", "fen", "id", "kind", "moves", "square"}},
      {"read", {"belief", "fen", "id", "kind", "moves", "square"}}};
  const auto keysOf = [](const Json& json) {
    std::vector<std::string> keys;
    for (const auto& [name, value] : json.fields()) keys.push_back(name);
    return keys;
  };
  std::map<std::string, std::vector<std::string>> printed;
  const std::string lines = run("drills --json");
  for (const std::string_view line : split(lines, "\n")) {
    const Json drill = Json::parse(line);
    printed[drill["kind"].text()] = keysOf(drill);
    if (drill.contains("choices")) {
      EXPECT_THAT(keysOf(drill["choices"][0]), ElementsAre("ifMarked", "ifUnmarked", "move"));
    }
  }
  EXPECT_EQ(printed, expected);
}

TEST_F(DrillCommands, TheListShowsNoSecretOfTheOpponents) {
  const std::string lines = run("drills");
  ASSERT_GE(split(lines, "\n").size(), 450U);
  for (const std::string_view line : split(lines, "\n")) EXPECT_THAT(line, HasSubstr("?"));
}

TEST_F(DrillCommands, MiningFindsDrillsInGamesAndLeavesABadFileAlone) {
  run("match --variant feint --nodes 200 --games 20 --adjudicate 200 --first-option Hash=1 "
      "--second-option Hash=1 --pgn games.pgn");
  const std::string mine = "mine-drills games.pgn --nodes 200 --each 1 --folder .";
  EXPECT_THAT(run(mine), HasSubstr(": 1 of 1"));
  EXPECT_THAT(shell("cat *.jsonl"), HasSubstr(R"("card":)"));
  folder_.write("call.jsonl", "{}\n");
  run(mine);
  EXPECT_EQ(exit_, 2);
  EXPECT_THAT(errors_, HasSubstr("is not a drill"));
  EXPECT_EQ(readFile(folder_ / "call.jsonl"), "{}\n");

  run("mine-drills - --folder nowhere");
  EXPECT_THAT(errors_, HasSubstr("nowhere is not a folder"));
  shell(R"(mkdir new && "$T" mine-drills - --folder new)", "[Variant \"feint\"]\n\n1. e4 *\n");
  EXPECT_THAT(errors_, HasSubstr("its marks are not given"));
}

}  // namespace
}  // namespace toothless
