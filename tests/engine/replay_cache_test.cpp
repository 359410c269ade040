#include "toothless/engine/replay_cache.hpp"

#include "support/helpers.hpp"
#include "toothless/engine/reader.hpp"

namespace toothless::engine {
namespace {

constexpr std::array kEveryViewer{Viewer::White, Viewer::Black, Viewer::Spectator, Viewer::Referee};

std::string summaryOf(const Analysis& analysis) {
  std::string text = fmt::format("{} {} {}", analysis.nodes, analysis.score.centipawns,
                                 coordinates(analysis.lines[0].moves[0]));
  for (const auto& [square, marked] : analysis.beliefs)
    text += fmt::format(" {}={}", square, marked);
  return text;
}

TEST(ReplayCache, ReplaysEachMoveOnceForEachViewerAndTheReaderOnceForAll) {
  Random random(1);
  ReplayCache cache;
  Reader reader;
  Game game = randomStart(Variant::Feint, random);
  while (game.ply() < 60) {
    game.play(randomMove(game.view(Viewer::Referee), random));
    for (const Viewer viewer : kEveryViewer) {
      const View view = game.view(viewer);
      EXPECT_EQ(cache.timeline<feint::Position>(view).position.fen(), view.fen);
      EXPECT_EQ(reader.read(view).observer->shownMarked(), view.shownMarked);
    }
  }
  EXPECT_EQ(cache.pliesPlayed(), 4 * 60);
  EXPECT_EQ(reader.pliesWatched(), 60);
}

TEST(ReplayCache, TellsApartGamesThatDifferOnlyInWhatAnAttemptShowed) {
  ReplayCache cache;
  for (const char* moves : {"e4 d5 exd5:mu", "e4 d5 exd5:uu", "e4 d5 exd5:um"}) {
    const View view = gameAfter(Variant::Feint, "", moves).view(Viewer::Spectator);
    EXPECT_EQ(cache.timeline<feint::Position>(view).position.fen(), view.fen);
  }
}

TEST(ReplayCache, ReadsOnlyTheNewMovesWhenItFollowsOneGame) {
  ReplayCache cache;
  cache.followOneGame();
  Game game = gameAfter(Variant::Chess, "", "e4 e5");
  cache.timeline<chess::Position>(game.view(Viewer::White));
  game.play("Nf3");
  View view = game.view(Viewer::White);
  view.history[0] = {};
  EXPECT_EQ(cache.timeline<chess::Position>(view).position.fen(), view.fen);
  EXPECT_EQ(cache.pliesPlayed(), 3);
}

class EachReplay : public EachVariant {};

TEST_P(EachReplay, AnEngineThatFollowsAGameAndItsTakebacksAnswersAsAFreshOne) {
  Random random(2);
  Engine follower({.hashMegabytes = 1});
  Game game = randomStart(GetParam(), random);
  for (int step = 1; step < 50 && !game.outcome().isOver(); ++step) {
    const View view = game.view(kEveryViewer.at(random.below(4)));
    follower.newGame();
    ASSERT_EQ(summaryOf(follower.analyse(view, {.nodes = 400})),
              summaryOf(Engine({.hashMegabytes = 1}).analyse(view, {.nodes = 400})));
    if (step % 10 == 0) game.rewind(2);
    game.play(randomMove(game.view(Viewer::Referee), random));
  }
}

INSTANTIATE_TEST_SUITE_P(All, EachReplay, testing::ValuesIn(kVariants));

}  // namespace
}  // namespace toothless::engine
