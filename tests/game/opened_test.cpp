#include "support/helpers.hpp"
#include "toothless/game/marks.hpp"
#include "toothless/game/material.hpp"

namespace toothless {
namespace {

Game beforeAttempt() {
  Game game(Variant::Feint);
  replayAll(game, "e4 d5");
  return game;
}

TEST(OpenedAttempt, ThatAwaitsItsTargetShowsNothingOfIt) {
  for (const bool isMarked : {true, false}) {
    Game game = beforeAttempt();
    game.replayOpened("e4d5", isMarked, std::nullopt);
    const View view = game.view(Viewer::Referee);
    EXPECT_EQ(view.history.back().san, isMarked ? "exd5:m?" : "exd5:u?");
    EXPECT_EQ(accountedFor(view, Black), Accounted{});
    EXPECT_EQ(shownBy(view, White), (isMarked ? Accounted{1, 1, 0} : Accounted{0, 0, 1}));
    const auto target =
        isMarked ? lostPieces(view).at(0).marked : view.pieceOn(*parseSquare("d5"))->marked;
    EXPECT_FALSE(target.has_value());
    EXPECT_THROW(game.replayOpened("a7a6", std::nullopt, std::nullopt), InputError);
  }
}

TEST(OpenedAttempt, NeedsOnlyTheStatusesThatAreNotKnown) {
  Game game = beforeAttempt();
  EXPECT_THROW(game.replayOpened("e4d5", std::nullopt, true), InputError);
  EXPECT_THROW(game.replayOpened("a2a3", true, std::nullopt), InputError);
  game.replayOpened("e4d5", true, false);
  game.replayOpened("d8d5", false, std::nullopt);
  EXPECT_EQ(game.history().back().san, "Qxd5:um");
}

TEST(OpenedAttempt, ThatBreaksTheQuotaHasAnErrorOfItsOwn) {
  Game game(Variant::Feint,
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 "
            "????M???????????uuuu????????M???");
  replayAll(game, "e4 d5");
  EXPECT_THAT([&] { game.replayOpened("e4d5", false, std::nullopt); },
              testing::Throws<InputError>(testing::Property(&InputError::code, "broken-quota")));
}

TEST(RandomMarks, KeepTheQuotaBesideStatusesThatAreKnown) {
  const Game game(Variant::Feint,
                  "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 "
                  "????M???????????uuuu????mm??M???");
  Random random(1);
  for (int draw = 0; draw < 20; ++draw) {
    Game marked = game;
    EXPECT_NO_THROW(marked.mark(White, randomMarks(game.view(Viewer::White), White, random)));
  }
}

}  // namespace
}  // namespace toothless
