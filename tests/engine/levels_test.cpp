#include "support/helpers.hpp"
#include "toothless/engine/policy/policy.hpp"
#include "toothless/engine/search/margins.hpp"

namespace toothless::engine {
namespace {

/// The chance that the level's move is one that `isWanted`.
double chanceOfChoosing(const Game& game, int level, const std::function<bool(Move)>& isWanted) {
  const Decision decision =
      Engine({.hashMegabytes = 1, .level = level}).search(game.view(viewerFor(game.turn())), {});
  double chance = 0;
  for (const Choice& choice : decision.report.strategy)
    chance += isWanted(choice.move) ? choice.chance : 0;
  return chance;
}

TEST(Policy, PrefersDevelopingAndCastlingForBothColours) {
  const auto appealsIn = [](const char* moves, const char* first, const char* second) {
    const Game game = gameAfter(Variant::Chess, "", moves);
    return builtInPolicy(Variant::Chess)
        ->appealsOf(chess::Position::fromFen(game.view(Viewer::Referee).fen),
                    std::array{game.parse(first), game.parse(second)});
  };
  EXPECT_LT(appealsIn("", "Nf3", "Nh3")[1], -1);
  EXPECT_LT(appealsIn("e4", "Nc6", "Na6")[1], -1);
  EXPECT_LT(appealsIn("e4 e5 Nf3 Nc6 Bc4 Bc5", "O-O", "Kf1")[1], -1);
  EXPECT_LT(appealsIn("e4 e5 Nf3 Nf6 Bc4 Bc5 d3", "O-O", "Rg8")[1], -1);
}

TEST(Levels, ALowOneSeldomOpensWithAKnightToTheEdge) {
  const auto isToEdge = [](Move move) {
    return rankOf(move.from()) == 0 && fileOf(move.to()) % 7 == 0;
  };
  // A choice by noise alone would make it 0.1.
  EXPECT_LE(chanceOfChoosing(feintGame(), 2, isToEdge), 0.05);
}

TEST(Levels, ALowOneCanBeBluffed) {
  // The pawn on d5 attacks the knight.
  const auto fleesFrom = [](char pawn) {
    const Game game(Variant::Feint,
                    fmt::format("6k1/5ppp/8/3p4/4N3/8/5PPP/6K1 w - - 0 30 MMMM{}MMMMM", pawn));
    return chanceOfChoosing(game, 2, [](Move move) { return move.from() == *parseSquare("e4"); });
  };
  EXPECT_GT(fleesFrom('u'), fleesFrom('U') + 0.05);
}

TEST(Levels, ALowOneBluffs) {
  // From c3 the knight would attack the rook.
  const auto threatensWith = [](char knight) {
    const Game game(
        Variant::Feint,
        fmt::format("6k1/pp3pp1/7p/3r4/8/7P/PP3PP1/RN4K1 w - - 0 30 MMMMMMMMMMMMM{}M", knight));
    return chanceOfChoosing(game, 2, [&](Move move) { return move == game.parse("Nc3"); });
  };
  EXPECT_GT(threatensWith('u'), threatensWith('U') + 0.05);
}

TEST(Levels, ALowOneMatesABareKing) {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    Game game(Variant::Chess, "8/8/8/4k3/8/8/8/R2QK3 w - - 0 1");
    Engine player({.hashMegabytes = 1, .level = 2, .seed = seed});
    while (!game.outcome().isOver())
      game.play(player.search(game.view(Viewer::Referee), limitsForLevel(Variant::Chess, 2)).move);
    EXPECT_EQ(game.outcome().reason, Reason::Checkmate);
    EXPECT_LT(game.ply(), 50);
  }
}

TEST(Margins, ChangeTheSearchAndBadOnesAreRefused) {
  const auto nodesWith = [](const char* margins) {
    return Engine({.hashMegabytes = 1, .seed = 1, .margins = margins})
        .search(Game(Variant::LosAlamos).view(Viewer::White), {.depth = 6})
        .report.nodes;
  };
  EXPECT_GT(nodesWith("reverseFutility=400, reductionBase=-1024"), nodesWith(""));
  EXPECT_THAT(refusalOf([&] { nodesWith("razor=1"); }), HasSubstr("no margin"));
  EXPECT_THAT(refusalOf([&] { nodesWith("razoring=1"); }), HasSubstr("from 30 to"));
  EXPECT_THAT(refusalOf([&] { nodesWith("razoring"); }), HasSubstr("NAME=NUMBER"));
}

}  // namespace
}  // namespace toothless::engine
