#include <map>
#include <set>

#include "support/helpers.hpp"
#include "toothless/engine/eval/uncertain_exchange.hpp"
#include "toothless/engine/feint/disguise.hpp"
#include "toothless/engine/reader.hpp"
#include "toothless/engine/search/chance.hpp"

namespace toothless::engine {
namespace {

Square at(const char* name) {
  return *parseSquare(name);
}

double beliefOn(const Game& game, const char* square,
                const Options& options = {.hashMegabytes = 1}) {
  const View view = game.view(Viewer::Spectator);
  const auto beliefs = Engine(options).beliefsAbout(view, view.pieceOn(at(square))->color);
  return std::ranges::find(beliefs, at(square), &PieceBelief::square)->marked;
}

Decision feintDecision(const Game& game, Techniques switched = 0, std::uint64_t seed = 1) {
  return Engine({.hashMegabytes = 1, .seed = seed, .switched = switched})
      .search(game.view(viewerFor(game.turn())), {.nodes = 20'000});
}

// The knight on f6 can take the queen on h5 for nothing.
constexpr const char* kQueenOnOffer = "e3 Nf6 Qh5";

TEST(Belief, APieceThatTwiceDeclinesAFreeQueenIsBelievedUnmarked) {
  Game game = feintGame(kQueenOnOffer);
  EXPECT_GT(beliefOn(game, "f6"), 0.25);
  replayAll(game, "a6");
  const double afterOnce = beliefOn(game, "f6");
  replayAll(game, "a3 b6");
  EXPECT_LT(beliefOn(game, "f6"), std::min(afterOnce, 0.1));
  EXPECT_NEAR(beliefOn(game, "f6", {.hashMegabytes = 1, .switched = only(Technique::Inference)}),
              *game.view(Viewer::White).pieceOn(at("f6"))->odds, 1e-9);
}

TEST(Belief, NoBehaviourDrivesTheTruthToZero) {
  Game game = feintGame(kQueenOnOffer);
  replayAll(game, "a6 a3 a5 b3 b6 c3 c6 d3 d6 h3 a4 Ra2 Ra7 Rb2 Ra6 Rc2 Ra5 Rd2 b5");
  EXPECT_GT(beliefOn(game, "f6"), 0.005);
}

TEST(Belief, AStrangerWhoShowsFiveMarkedPawnsMayHaveAnUnmarkedQueen) {
  Game game(Variant::Feint);
  game.mark(White, feint::parseMarking("a2,b2,c2,d2,e2,f2,g2,h2"));
  game.mark(Black, feint::parseMarking("a7,b7,c7,d7,e7,f7,g7,h7"));
  EXPECT_GT(beliefOn(game, "d8"), 0.9);
  replayAll(game, "e4 d5 exd5 c6 dxc6 bxc6 d4 e5 dxe5 f6 exf6 gxf6");
  EXPECT_LT(beliefOn(game, "d8"), 0.5);
  EXPECT_GT(beliefOn(game, "d8", {.hashMegabytes = 1, .switched = only(Technique::Hedging)}), 0.9);
}

TEST(Belief, OfARandomMoverIsTheCountingOddsAndOfALevelIsNot) {
  std::array<int, 2> counted{};
  int games = 0;
  for (std::uint64_t seed = 1; games < 20; ++seed) {
    Random random(seed);
    Engine engine({.hashMegabytes = 1, .level = 3, .seed = seed});
    Game game = feintGame("");
    while (game.ply() < 40 && !game.outcome().isOver()) {
      const View own = game.view(viewerFor(game.turn()));
      game.play(game.turn() == White ? randomMove(own, random) : engine.search(own, {}).move);
    }
    if (game.outcome().isOver()) continue;
    ++games;
    const View view = game.view(Viewer::Spectator);
    for (const Color color : kColors) {
      counted[color] += std::ranges::all_of(engine.beliefsAbout(view, color), [&](auto belief) {
        return std::abs(belief.marked - *view.pieceOn(belief.square)->odds) < 1e-9;
      });
    }
  }
  EXPECT_GE(counted[White], 17);
  EXPECT_LE(counted[Black], 1);
}

TEST(Belief, IsOneDistributionOverTheMarkingsThatAgreeWithTheReveals) {
  for (int seed = 0; seed < 6; ++seed) {
    Random random(seed);
    Game game = randomStart(Variant::Feint, random);
    while (game.ply() < 15 * seed && !game.outcome().isOver())
      game.play(randomMove(game.view(Viewer::Referee), random));
    const View view = game.view(Viewer::Spectator);
    const Color color = kColors.at(seed % 2);
    const Bitboard army = feint::homePawns(color) | feint::homeOfficers(color);
    const Belief belief(*Reader().read(view).observer, color, builtInHabits());
    std::map<Square, double> sums;
    double total = 0;
    for (const Bitboard marking : feint::allMarkings(color)) {
      const double chance = belief.chanceOfMarking(marking);
      const bool agrees = !(marking & view.shownUnmarked) && !(view.shownMarked & army & ~marking);
      ASSERT_EQ(chance > 0, agrees);
      total += chance;
      for (const Square origin : Squares(marking)) sums[origin] += chance;
    }
    EXPECT_NEAR(total, 1, 1e-9);
    for (const Square origin : Squares(army))
      EXPECT_NEAR(belief.chanceOf(origin), sums[origin], 1e-9);
    EXPECT_GT(belief.chanceOfMarking(belief.draw(random)), 0);

    const Belief counting(*Reader().read(view).observer, color);
    for (const PieceView& piece : view.pieces) {
      if (piece.odds && piece.color == color) {
        EXPECT_NEAR(counting.chanceOf(piece.origin), *piece.odds, 1e-9);
      }
    }
  }
}

TEST(Belief, FollowsAPieceThroughCastlingInASetUpPosition) {
  // The rook passes up the queen from f1, where castling put it.
  const Game game = gameAfter(Variant::Feint, "k7/8/8/4q3/8/8/P7/4K2R w K - 0 1", "Kf1 Qe6");
  EXPECT_NEAR(beliefOn(game, "h1"), 0.5, 0.1);
  const Game castled = gameAfter(Variant::Feint, "k7/8/8/3q4/8/8/P7/4K2R w K - 0 1", "O-O Qf5 a3");
  EXPECT_LT(beliefOn(castled, "f1"), 0.25);
}

TEST(Belief, ANullMovePassesTheTurnAndTellsNothing) {
  EXPECT_EQ(beliefOn(feintGame("e3 Nf6 Qh5 --"), "f6"), beliefOn(feintGame(kQueenOnOffer), "f6"));
  EXPECT_LT(beliefOn(feintGame("e3 Nf6 -- -- Qh5 a6"), "f6"), 0.2);
}

double beliefInRematch(const char* square, const std::vector<const char*>& markings) {
  Options options{.hashMegabytes = 1};
  for (const char* marking : markings)
    options.opponentMarkings.push_back(feint::parseMarking(marking));
  const auto beliefs =
      Engine(options).search(feintGame().view(Viewer::White), {.depth = 1}).report.beliefs;
  return std::ranges::find(beliefs, at(square), &PieceBelief::square)->marked;
}

TEST(Rematches, AMarkingThatIsKeptIsExpectedAndOneThatChangesIsNot) {
  const char* kept = "a1,b1,c1,f1,a2,b2,c2,h2";
  const char* other = "d1,g1,h1,a1,d2,e2,f2,g2";
  EXPECT_GT(beliefInRematch("d8", {}), 0.8);
  EXPECT_LT(beliefInRematch("d8", {kept}), beliefInRematch("d8", {}) - 0.2);
  EXPECT_LT(beliefInRematch("d8", {kept, kept}), 0.15);
  EXPECT_GT(beliefInRematch("b8", {kept, kept}), 0.85);
  EXPECT_GT(beliefInRematch("d8", {kept, kept, kept, other}), 0.5);
  EXPECT_THAT(refusalOf([] { beliefInRematch("d8", {"a1,b1"}); }), HasSubstr("8"));
}

TEST(Habits, APairThatIsFavouredTiesTwoBeliefsTogether) {
  Habits habits;
  habits.pairs[at("e2")][at("d2")] = 3;
  habits.tiePairs();
  const auto beliefAfter = [&](const char* moves, const Habits& expected) {
    const Observer observer = *Reader().read(feintGame(moves).view(Viewer::Spectator)).observer;
    return Belief(observer, Black, expected).chanceOf(at("e7"));
  };
  EXPECT_GT(beliefAfter("", habits), beliefAfter("", {}) + 0.2);
  EXPECT_NEAR(Habits::fromText(habits.toText()).mixture()[feint::allMarkings(White)[7]],
              habits.mixture()[feint::allMarkings(White)[7]], 1e-12);
}

TEST(Habits, AFileInFormat1IsRead) {
  const Habits habits = Habits::fromText(readFile(kTestData / "selfplay/feint-1.habits"));
  EXPECT_EQ(habits.marks[at("d1")], 4.58);
  EXPECT_EQ(habits.tells[Rook][static_cast<int>(Tell::Interposed)], -0.13);
  EXPECT_EQ(habits.tells[Pawn][static_cast<int>(Tell::Interposed)], -0.60);
}

TEST(Tells, ACaptureThatNeedsItsGuardReliesOnIt) {
  const Game game =
      gameAfter(Variant::Feint, "1k1r4/8/8/3n4/4P3/8/8/K2Q4 w - - 0 1 MMM?MM", "Qxd5");
  const Observer observer = *Reader().read(game.view(Viewer::Spectator)).observer;
  EXPECT_GT(observer.strength(at("e4"), Tell::ReliedOnMuch), 0);
  EXPECT_GT(observer.strength(at("e4"), Tell::StoodAside), 0);
}

TEST(Habits, RoundTripAndBadOnesAreRefused) {
  const std::string text = builtInHabits().toText();
  EXPECT_EQ(Habits::fromText(text).toText(), text);
  EXPECT_THAT(refusalOf([&] { Habits::fromText(text.substr(0, text.find("fled"))); }),
              HasSubstr("fled is missing"));
  EXPECT_THAT(refusalOf([] { Habits::fromText("toothless habits 1\na1 nan b1 0"); }),
              HasSubstr("a1 needs numbers"));
}

TEST(Habits, NoTellIsTakenForProof) {
  const auto isModest = testing::Each(testing::Each(testing::DoubleNear(0, 5)));
  EXPECT_THAT(builtInHabits().tells, isModest);
  EXPECT_THAT(builtInHabits().posts, isModest);
}

TEST(Marks, NoMarkingIsChosenOftenAndTheQueenUsuallyIs) {
  constexpr int kDraws = 300;
  const auto start = feint::Position::fromFen(info(Variant::Feint).startFen);
  Random random(1);
  std::map<Bitboard, int> times;
  int queens = 0;
  for (int draw = 0; draw < kDraws; ++draw) {
    const Bitboard marking = drawOwnMarks(start, Black, builtInHabits(), random);
    feint::checkQuota(Black, marking);
    EXPECT_LE(++times[marking], kDraws / 10);
    queens += contains(marking, at("d8"));
  }
  EXPECT_GT(queens, kDraws / 2);
}

TEST(Marks, DifferFromGameToGameWithoutASeed) {
  const View start = Game(Variant::Feint).view(Viewer::White);
  std::map<Bitboard, int> times;
  for (int game = 0; game < 8; ++game)
    ++times[Engine({.hashMegabytes = 1}).chooseMarks(start, White)];
  EXPECT_GT(times.size(), 2);
}

TEST(SeededEngine, PlaysOtherGamesInARunThatRepeats) {
  const auto threeGames = [](Engine& engine) {
    std::vector<std::pair<Bitboard, std::string>> games;
    while (games.size() < 3) {
      engine.newGame();
      Game game = feintGame();
      while (game.ply() < 12) game.play(engine.search(game.view(viewerFor(game.turn())), {}).move);
      games.emplace_back(engine.chooseMarks(Game(Variant::Feint).view(Viewer::White), White),
                         game.view(Viewer::Referee).fen);
    }
    return games;
  };
  Engine engine({.hashMegabytes = 1, .level = 3, .seed = 1});
  const auto run = threeGames(engine);
  for (int game = 0; game < 3; ++game) {
    EXPECT_NE(run[game].first, run[(game + 1) % 3].first);
    EXPECT_NE(run[game].second, run[(game + 1) % 3].second);
  }
  engine.reset();
  EXPECT_EQ(threeGames(engine), run);
}

TEST(Secrets, NoSearchIsHelpedByOneThatKnewOthers) {
  const Game game = feintGame("d4 d5 c4 e6");
  const auto think = [&](Engine& engine, std::optional<Viewer> analyst) {
    const Limits limits{.depth = 4};
    return analyst ? engine.analyse(game.view(*analyst), limits).nodes
                   : engine.search(game.view(Viewer::Referee), limits).report.nodes;
  };
  // A search is White's, whatever its view shows.
  const std::array<std::optional<Viewer>, 4> thinkers{std::nullopt, Viewer::Black,
                                                      Viewer::Spectator, Viewer::Referee};
  for (const auto& first : thinkers) {
    for (const auto& second : thinkers) {
      Engine used({.hashMegabytes = 1, .seed = 1});
      Engine fresh(used.options());
      think(used, first);
      EXPECT_EQ(think(used, second) == think(fresh, second), first != second);
    }
  }
}

TEST(Exchange, AGuardCountsByItsOddsAndAnyGuardKeepsAKingAway) {
  const Move capture = Move::step(at("d1"), at("d5"));
  const auto gain = [&](const char* board, const char* statuses) {
    return moversExchange(
               UncertainPosition::fromFen(fmt::format("{} w - - 0 1 {}", board, statuses)))
        .gainOf(capture);
  };
  const char* byPawn = "4k3/8/4p3/3p4/8/8/8/3RK3";
  EXPECT_EQ(gain(byPawn, "MUMMM"), 100);
  EXPECT_EQ(gain(byPawn, "MMMMM"), 100 - 500);
  EXPECT_EQ(gain(byPawn, "M?MMM"), 100 - 250);
  EXPECT_EQ(gain("8/8/4k3/3p4/8/8/B7/3RK3", "MMUMM"), 100);
  EXPECT_EQ(gain("8/8/4k3/3p4/8/8/8/3RK3", "MMMM"), 100 - 500);
}

TEST(Exchange, ASecretlyUnmarkedGuardIsFearedUntilItIsKnown) {
  auto position = UncertainPosition::fromFen("4k3/8/4p3/3p4/8/8/8/3RK3 w - - 0 1 MuMMM");
  const Move capture = Move::step(at("d1"), at("d5"));
  EXPECT_EQ(fearOf(position, capture), 250);
  position.layOpen(Black);
  EXPECT_EQ(fearOf(position, capture), 0);
}

TEST(Disguise, FavoursAThreatByAnUnmarkedPieceAndNotByAMarkedOne) {
  const auto biasWith = [](char knight) {
    const auto position =
        feint::Position::fromFen(fmt::format("k7/8/8/3r4/8/8/8/1N5K w - - 0 1 MM{}M", knight));
    std::array moves{RootMove{Move::step(at("b1"), at("c3"))}};
    favourDisguise(moves, UncertainPosition(position), Observer(position), builtInHabits(), 30);
    return moves[0].bias;
  };
  EXPECT_GT(biasWith('u'), 5);
  EXPECT_LT(biasWith('m'), -5);
}

TEST(FeintSearch, ValuesACheckThatMayMateByItsOdds) {
  // Re8+ mates if the rook on a8 is unmarked. Otherwise it is captured, and Black mates.
  const Game game(Variant::Feint, "r5k1/5ppp/8/8/8/8/5PPP/4R1K1 w - - 0 1 ?MUUUUUUUM");
  const Score score =
      Engine({.hashMegabytes = 1, .seed = 1})
          .search(game.view(Viewer::White), {.depth = 6, .searchMoves = {game.parse("Re8+")}})
          .report.lines[0]
          .score;
  EXPECT_NEAR(score.winProbability, 1 - beliefOn(game, "a8"), 0.04);
  EXPECT_FALSE(score.mateIn);
}

TEST(FeintSearch, DoesNotTellBothSidesThatTheyStandBetter) {
  constexpr int kGames = 8;
  constexpr int kPlies = 8;
  double total = 0;
  for (std::uint64_t seed = 0; seed < kGames; ++seed) {
    Engine engine({.hashMegabytes = 1, .seed = seed, .switched = only(Technique::Reading)});
    Game game(Variant::Feint);
    for (const Color color : kColors)
      game.mark(color, engine.chooseMarks(game.view(viewerFor(color)), color));
    while (game.ply() < kPlies) {
      const Decision decision = engine.search(game.view(viewerFor(game.turn())), {.nodes = 1500});
      total += decision.report.lines[0].score.winProbability;
      game.play(decision.move);
    }
  }
  EXPECT_NEAR(total / (kGames * kPlies), 0.5, 0.04);
}

TEST(FeintSearch, IsMostHopefulInTheMiddlegameAndNotAtAllWithoutSecrets) {
  const auto against = [](int secrets) { return optimismAgainst(secrets, Variant::Feint); };
  EXPECT_EQ(against(0), 0);
  EXPECT_GT(against(9), std::max(against(3), against(15)));
  for (int secrets = 0; secrets < 64; ++secrets) EXPECT_GE(against(secrets), 0) << secrets;
}

TEST(FeintSearch, ALeadCountsForMoreAsTheSecretsGo) {
  EXPECT_LT(onUsualScale(200, 24, Variant::Feint), 180);
  EXPECT_EQ(onUsualScale(200, 16, Variant::Feint), 200);
  EXPECT_LT(onUsualScale(-200, 6, Variant::Feint), -240);
  EXPECT_EQ(onUsualScale(kMostEvaluation, 0, Variant::Feint), kMostEvaluation);
}

TEST(FeintSearch, ADrawThatItSeesIsEvenHoweverManySecretsAreLeft) {
  const auto byTheCount = "1n2k1n1/pppppppp/8/8/8/8/8/1N2K1N1 w - - 99 90 ?M?????????mMu";
  const auto byPerpetualCheck = "6k1/ppp3p1/8/7Q/8/7K/qr6/r7 w - - 0 40 M????mM???";
  const auto byStalemate = "3r2k1/5ppp/8/8/8/1p6/2q5/K3R3 w - - 0 40 MM?????Mm";
  for (const std::string fen : {byTheCount, byPerpetualCheck, byStalemate}) {
    const View view = Game(Variant::Feint, fen).view(Viewer::White);
    const Decision decision = Engine({.hashMegabytes = 1}).search(view, {.depth = 10});
    EXPECT_EQ(decision.report.lines[0].score.centipawns, 0) << fen;
  }
}

TEST(FeintSearch, TakesWhatIsGuardedOnlyByAPieceThatHasGivenItselfAway) {
  // Black's knight guards the pawn on d5, and has twice passed up the rook on h5.
  const Game game =
      gameAfter(Variant::Feint, "k7/pp6/5n2/3p3R/8/8/PP6/K7 b - - 0 1 MMM?MMMMM", "a6 a3 b6");
  const auto valueOfTaking = [&](Techniques switched) {
    return Engine({.hashMegabytes = 1, .seed = 1, .switched = switched})
        .search(game.view(Viewer::White), {.depth = 6, .searchMoves = {game.parse("Rxd5")}})
        .report.lines[0]
        .score.winProbability;
  };
  EXPECT_GT(valueOfTaking(0), valueOfTaking(only(Technique::Inference)) + 0.15);
}

TEST(FeintSearch, ThrowsAnUnmarkedPieceAwayWhenThatPays) {
  // The blocked pawn can leave the long diagonal only by a failed attempt.
  const Game game(Variant::Feint, "kb6/p7/3bp3/3P4/8/8/8/6KB w - - 0 1 MMMM?uMM");
  const Decision decision = feintDecision(game);
  EXPECT_EQ(coordinates(decision.move), "d5e6");
  EXPECT_EQ(decision.report.lines[0].score.mateIn, 1);
}

TEST(FeintSearch, NeitherMixingNorDisguiseDelaysAMate) {
  const Game game(Variant::Feint, "7k/R7/8/8/8/2N5/8/1R4K1 w - - 0 1 MuuuM");
  for (std::uint64_t seed = 0; seed < 8; ++seed)
    EXPECT_EQ(coordinates(feintDecision(game, 0, seed).move), "b1b8");
}

TEST(FeintSearch, MixesNearEqualMovesAndReportsItsBeliefs) {
  // Any one position may have a clear favourite.
  const std::array openings{"", "e4", "d4 d5", "Nf3 Nf6 g3"};
  std::set<std::pair<std::string, std::string>> choices;
  for (const char* opening : openings) {
    for (std::uint64_t seed = 0; seed < 10; ++seed)
      choices.emplace(opening, coordinates(feintDecision(feintGame(opening), 0, seed).move));
  }
  EXPECT_GT(choices.size(), openings.size());
  const Report report = feintDecision(feintGame("e4 d5 exd5")).report;
  EXPECT_EQ(report.beliefs.size(), 14);
  for (const auto& [square, marked] : report.beliefs) EXPECT_LT(rankOf(square), 2);
}

TEST(FeintSearch, EachSwitchLeavesAPlayerThatTakesAFreeQueen) {
  // Black is not in check, and of the two that attack the queen only the pawn is marked.
  const Game game = feintGame("e3 c6 Qf3 Nf6 Qd5");
  ASSERT_GT(game.view(Viewer::Black).legal.size(), 20);
  for (const Technique technique :
       {Technique::ChanceNodes, Technique::Inference, Technique::Secrecy, Technique::Bluffing}) {
    EXPECT_EQ(coordinates(feintDecision(game, only(technique)).move), "c6d5");
  }
}

}  // namespace
}  // namespace toothless::engine
