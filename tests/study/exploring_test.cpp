#include "support/helpers.hpp"
#include "toothless/core/files.hpp"
#include "toothless/core/text.hpp"
#include "toothless/engine/engine.hpp"
#include "toothless/study/choices.hpp"
#include "toothless/study/diagram.hpp"

namespace toothless::study {
namespace {

std::vector<std::string> attemptsIn(const Game& game) {
  std::vector<std::string> attempts;
  for (const PlayedMove& choice : choicesIn(game)) {
    if (choice.attempt) attempts.push_back(choice.recorded);
  }
  return attempts;
}

TEST(Choices, OfferEachWayThatAnAttemptCouldGo) {
  const Game game = feintGame("e4 d5");
  EXPECT_THAT(attemptsIn(game), ElementsAre("e4d5:um"));
  EXPECT_THAT(attemptsIn(gameOf(game.view(Viewer::White))), ElementsAre("e4d5:um", "e4d5:uu"));
  EXPECT_EQ(attemptsIn(gameOf(game.view(Viewer::Spectator))).size(), 4);
  EXPECT_THAT(
      attemptsIn(Game(Variant::Feint, "k2r4/4P3/8/8/8/8/8/K7 w - - 0 1 MU?M")),
      testing::UnorderedElementsAre("e7d8q:mu", "e7d8r:mu", "e7d8b:mu", "e7d8n:mu", "e7d8:uu"));
}

TEST(Analysis, WorksFromEveryViewAndSuggestsOnlyPossibleMoves) {
  engine::Engine engine({.hashMegabytes = 1, .multiPv = 2});
  Random random(3);
  for (Game game = randomStart(Variant::Feint, random);
       game.ply() < 150 && !game.outcome().isOver();) {
    const View view = game.view(static_cast<Viewer>(random.below(4)));
    const Game known = gameOf(view);
    for (const engine::Line& line : engine.analyse(view, {.nodes = 1500}).lines)
      ASSERT_FALSE(spellOut(known, line.moves).empty()) << view.fen;
    const Move next = randomMove(game.view(Viewer::Referee), random);
    ASSERT_EQ(spellOut(known, std::vector{next}).size(), 1) << view.fen;
    game.play(next);
  }
}

TEST(Analysis, AllowsForTheChanceThatTheBestMoveIsImpossible) {
  const auto analysed = [](char knight) {
    const Game game(Variant::Feint,
                    fmt::format("6k1/5ppp/8/3r4/8/2N5/5PPP/6K1 w - - 0 1 MMMMM{}MMMM", knight));
    return engine::Engine().analyse(game.view(Viewer::Referee), {.depth = 5});
  };
  const engine::Analysis unknown = analysed('?');
  EXPECT_EQ(coordinates(unknown.lines[0].moves[0]), "c3d5");
  EXPECT_LT(unknown.score.winProbability, analysed('M').score.winProbability - 0.15);
  EXPECT_GT(unknown.score.winProbability, analysed('U').score.winProbability + 0.15);
}

TEST(Diagrams, ShowFacingsAndOnlyTheViewersStatuses) {
  const auto drawn = [](const Game& game, Viewer viewer, Color bottom = White) {
    return diagramOf(game.view(viewer), bottom, R"(<svg><g id="wk"/></svg>)");
  };
  Random random(1);
  const Game game = feintGame("e4 d5 exd5");
  const Game twin = withMarksRedrawn(game, Black, random).value();
  EXPECT_EQ(drawn(game, Viewer::White), drawn(twin, Viewer::White));
  EXPECT_NE(drawn(game, Viewer::Black), drawn(twin, Viewer::Black));
  const Game turned(Variant::Feeble, "k5/6/6/6/6/5K w - - 0 1 f1=ne");
  EXPECT_THAT(drawn(turned, Viewer::Referee), HasSubstr("rotate(45)"));
  EXPECT_THAT(drawn(turned, Viewer::Referee, Black), HasSubstr("rotate(225)"));
}

TEST(Diagrams, HaveTheBoardsBadges) {
  const std::string badges = readFile(TOOTHLESS_SOURCE_DIR "/web/src/ui/board/badges.svg");
  const auto badgesOn = [&](const Game& game) {
    const std::string svg = diagramOf(game.view(Viewer::Referee), White, "<g id=\"wk\"/></svg>");
    std::vector<std::string> ids;
    for (const std::string_view line : split(svg, "\n")) {
      if (line.starts_with("<g id=")) {
        EXPECT_THAT(badges, HasSubstr(line));
      }
      if (!line.starts_with("<use") || line.find("marked") == std::string_view::npos) continue;
      ids.emplace_back(split(line, "#\"").at(1));
      EXPECT_THAT(svg, HasSubstr(fmt::format("<g id=\"{}\">", ids.back())));
    }
    return ids;
  };
  EXPECT_THAT(
      badgesOn(Game(Variant::Feint, "4k3/8/8/8/8/8/PPPPP3/4K3 w - - 0 1 MmuMU?M")),
      ElementsAre("marked-secret", "unmarked-secret", "marked-revealed", "unmarked-revealed"));
  // With four pawns shown unmarked, the other four must be marked.
  EXPECT_THAT(
      badgesOn(gameAfter(Variant::Feint, "",
                         "a4 b5 axb5:um d5 c4 a6 cxd5:um h6 e4 h5 exd5:um a5 g4 e6 gxh5:um")),
      testing::Contains("marked-deduced").Times(4));
}

}  // namespace
}  // namespace toothless::study
