#include <cmath>

#include "support/helpers.hpp"
#include "toothless/engine/reader.hpp"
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

/// Returns the nodes that it took.
std::uint64_t readWith(Reader& reader, const View& view, const std::stop_token& stop = {},
                       TimeBudget budget = {}) {
  const Limits limits;
  Control control(limits, budget, stop);
  const std::uint64_t before = reader.nodes();
  reader.readForMover(view, control);
  return reader.nodes() - before;
}

TEST(MoveReader, SeesMoreThanTheTellsDo) {
  double saving = 0;
  for (int seed = 0; seed < 16; ++seed) {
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

TEST(MoveReader, ReadsTheMoversOwnMovesAsTheOpponentDid) {
  const Game game = selfPlayed(1);
  // Black's last move reveals nothing, and so changes no belief about White.
  int ply = 20;
  while (game.history()[ply - 1].attempt) ply -= 2;
  const auto aboutWhiteAt = [&](int at) {
    const View view = game.viewInPlay(Viewer::Spectator, at);
    const Limits limits;
    Control control(limits, {});
    std::vector<double> chances;
    for (const PieceBelief& belief : Reader().readForMover(view, control).beliefsAbout(view, White))
      chances.push_back(belief.marked);
    return chances;
  };
  EXPECT_THAT(aboutWhiteAt(ply), Not(IsEmpty()));
  EXPECT_EQ(aboutWhiteAt(ply), aboutWhiteAt(ply - 1));
}

TEST(MoveReader, NoticesAPlayerWhoIgnoresTheMarks) {
  const auto suspicionOf = [&](bool heedsMarks) {
    // About one game in ten is misjudged.
    constexpr int kGames = 10;
    double sum = 0;
    for (int seed = 0; seed < kGames; ++seed) {
      const Game game = selfPlayed(seed, heedsMarks);
      const Limits limits;
      Control control(limits, {});
      sum += Reader()
                 .readForMover(game.viewInPlay(Viewer::White, game.ply() / 2 * 2), control)
                 .heedless;
    }
    return sum / kGames;
  };
  EXPECT_GT(suspicionOf(false), 0.7);
  EXPECT_LT(suspicionOf(true), 0.3);
}

TEST(MoveReader, ReadsEachMoveOnceWhoeverAsksAndWhateverTheirMarks) {
  const Game game = selfPlayed(1);
  Reader reader;
  std::uint64_t nodes = 0;
  for (int ply = 1; ply <= 20; ++ply)
    nodes += readWith(reader, game.viewInPlay(viewerFor(kColors.at(ply % 2)), ply));
  Reader fresh;
  EXPECT_GT(nodes, 0);
  EXPECT_EQ(nodes, readWith(fresh, game.viewInPlay(Viewer::White, 20)));
  EXPECT_EQ(readWith(reader, game.viewInPlay(Viewer::Referee, 20)), 0);
}

TEST(MoveReader, GivesUpOnAMoveAmongTooManyExchanges) {
  Game game(Variant::Feint);
  for (const Color color : kColors) game.mark(color, feint::allMarkings(color)[0]);
  Reader reader;
  std::uint64_t most = 0;
  for (const char* move : {"e2e4", "e7e5", "d2d4", "d7d5", "c2c4", "c7c5", "f2f4", "f7f5", "g1f3",
                           "g8f6", "b1c3", "b8c6", "c1e3", "c8e6", "f1d3", "f8d6"}) {
    game.play(move);
    most = std::max(most, readWith(reader, game.view(Viewer::Spectator)));
  }
  EXPECT_GE(most, MoveReader::kMostNodes);
  // One limit is for the move, and one for the position after it.
  EXPECT_LT(most, 2 * MoveReader::kMostNodes + 1000);
}

TEST(MoveReader, LeavesItsWorkForLaterWhenStoppedOrShortOfTime) {
  const View view = selfPlayed(1).viewInPlay(Viewer::Spectator, 20);
  std::stop_source stop;
  stop.request_stop();
  Reader reader;
  EXPECT_EQ(readWith(reader, view, stop.get_token()), 0);
  EXPECT_EQ(readWith(reader, view, {}, {.usual = Milliseconds(0)}), 0);
  Reader fresh;
  EXPECT_EQ(readWith(reader, view), readWith(fresh, view));
}

}  // namespace
}  // namespace toothless::engine
