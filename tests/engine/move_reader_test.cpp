#include "toothless/engine/feint/move_reader.hpp"

#include <cmath>

#include "support/helpers.hpp"
#include "toothless/game/timeline.hpp"

namespace toothless::engine {
namespace {

using testing::IsEmpty;

Move choiceOf(Engine& engine, const View& view, bool heedsMarks) {
  Limits limits{.nodes = 300};
  if (heedsMarks) return engine.search(view, limits).move;
  std::ranges::copy_if(view.legal, std::back_inserter(limits.searchMoves),
                       [&](Move move) { return kindOf(view, move) != MoveKind::Failed; });
  const Game chess(Variant::Chess, timelineOf<feint::Position>(view).position.asChess().fen());
  return Engine({.hashMegabytes = 1, .seed = 1}).search(chess.view(Viewer::Referee), limits).move;
}

/// Twenty moves of each side.
Game selfPlayed(std::uint64_t seed, bool blackHeedsMarks = true) {
  Engine engine({.hashMegabytes = 1, .seed = seed, .switched = only(Technique::Reading)});
  Game game(Variant::Feint);
  for (const Color color : kColors)
    game.mark(color, engine.chooseMarks(game.view(viewerFor(color)), color));
  while (game.ply() < 40 && !game.outcome().isOver()) {
    const bool heedsMarks = game.turn() == White || blackHeedsMarks;
    game.play(choiceOf(engine, game.view(viewerFor(game.turn())), heedsMarks));
  }
  return game;
}

std::vector<double> chancesIn(const Decision& decision) {
  std::vector<double> chances;
  chances.reserve(decision.report.beliefs.size());
  for (const PieceBelief& belief : decision.report.beliefs) chances.push_back(belief.marked);
  return chances;
}

TEST(MoveReader, SeesMoreThanTheTellsDo) {
  double saving = 0;
  for (int seed = 0; seed < 6; ++seed) {
    const Game game = selfPlayed(seed);
    for (const int ply : {game.ply() - 2, game.ply() - 1}) {
      const View truth = game.viewAt(Viewer::Referee, ply);
      for (const bool reads : {false, true}) {
        Engine engine({.hashMegabytes = 1, .switched = reads ? 0 : only(Technique::Reading)});
        const Decision decision =
            engine.search(game.viewInPlay(viewerFor(truth.turn), ply), {.depth = 1});
        for (const auto& [square, chance] : decision.report.beliefs)
          saving +=
              (reads ? 1 : -1) * std::log(*truth.pieceOn(square)->marked ? chance : 1 - chance);
      }
    }
  }
  EXPECT_GT(saving, 1);
}

TEST(MoveReader, DependsOnNeitherSecretsNorEarlierSearches) {
  const Game other = selfPlayed(2);
  const Game game = selfPlayed(1);
  Engine used({.hashMegabytes = 1});
  used.search(other.viewInPlay(Viewer::White, 10), {.nodes = 2000});
  for (const int ply : {12, 20}) used.search(game.viewInPlay(Viewer::White, ply), {.nodes = 5000});
  const Decision told = used.search(game.viewInPlay(Viewer::Referee, 30), {.depth = 1});
  const Decision fresh =
      Engine({.hashMegabytes = 1}).search(game.viewInPlay(Viewer::White, 30), {.depth = 1});
  EXPECT_THAT(chancesIn(fresh), Not(IsEmpty()));
  EXPECT_EQ(chancesIn(told), chancesIn(fresh));
}

TEST(MoveReader, NoticesAPlayerWhoIgnoresTheMarks) {
  Table table;
  const auto searcher = std::make_unique<Searcher<UncertainPosition>>(table);
  const auto suspicionOf = [&](bool heedsMarks) {
    constexpr int kGames = 3;
    double sum = 0;
    for (int seed = 0; seed < kGames; ++seed) {
      const View view = selfPlayed(seed, heedsMarks).view(Viewer::Spectator);
      sum += MoveReader().read(builtInHabits(), view, Black, {}, *searcher).heedless;
    }
    return sum / kGames;
  };
  EXPECT_GT(suspicionOf(false), 0.7);
  EXPECT_LT(suspicionOf(true), 0.3);
}

}  // namespace
}  // namespace toothless::engine
