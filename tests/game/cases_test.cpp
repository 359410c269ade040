
#include "support/helpers.hpp"
#include "support/json.hpp"
#include "toothless/core/text.hpp"
#include "toothless/game/perft.hpp"
#include "toothless/game/view_json.hpp"

namespace toothless {
namespace {

TEST(Cases, EveryWorkedExampleGivesItsView) {
  const std::string file = readFile(kTestData / "rules.jsonl");
  const auto lines = split(file, "\n");
  ASSERT_EQ(lines.size(), 44);
  for (const std::string_view line : lines) {
    const auto example = Json::parse(line);
    const auto text = [&](const char* key) { return example[key].text(); };
    SCOPED_TRACE(text("name"));
    const Game game = gameAfter(parseVariant(text("variant")), text("fen"), text("moves"));
    auto view = Json::parse(toJson(game.view(parseViewer(text("as"))))).fields();
    std::vector<Json> legal = view["legal"].items();
    std::ranges::sort(legal, {}, &Json::text);
    view["legal"] = legal;
    if (view.contains("odds")) {
      auto rounded = view["odds"].fields();
      for (auto& [square, odds] : rounded) odds = std::round(odds.number() * 1e4) / 1e4;
      view["odds"] = rounded;
    }
    EXPECT_EQ(Json(view), example["expect"].with({{"variant", example["variant"]}}));
  }
}

TEST(Cases, EveryPerftCountIsMet) {
  const std::string file = readFile(kTestData / "perft.txt");
  int counted = 0;
  for (const std::string_view line : split(file, "\n")) {
    if (line.starts_with('#')) continue;
    const auto fields = split(line, "|");
    const View view = Game(parseVariant(fields[0]), fields[1]).view(Viewer::Referee);
    EXPECT_EQ(std::to_string(perft(view, *parseNumber<int>(trim(fields[2])))), trim(fields[3]))
        << line;
    ++counted;
  }
  EXPECT_EQ(counted, 16);
}

}  // namespace
}  // namespace toothless
