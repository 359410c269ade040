#include "support/helpers.hpp"
#include "toothless/engine/search/deepening.hpp"
#include "toothless/game/registry.hpp"
#include "toothless/rules/setup.hpp"

namespace toothless::engine {
namespace {

bool losesWithin(const feint::Position& position, int plies);

/// By brute force, with every status known.
bool winsWithin(const feint::Position& position, int plies) {
  if (plies < 1 || position.outcome({}).isOver()) return false;
  return std::ranges::any_of(legalMoves(position, {}), [&](Move move) {
    return losesWithin(after(position, move), plies - 1);
  });
}

bool losesWithin(const feint::Position& position, int plies) {
  if (plies < 2 && !position.inCheck()) return false;
  const Outcome outcome = position.outcome({});
  if (outcome.isOver()) return outcome.reason == Reason::Checkmate;
  return std::ranges::all_of(legalMoves(position, {}), [&](Move move) {
    return winsWithin(after(position, move), plies - 1);
  });
}

/// A marking of the unknown pieces under which the line's mate is none; empty if it always holds.
std::string refutationOf(const std::string& fen, const Line& line) {
  const auto seen = feint::Position::fromFen(fen);
  const int moves = line.score.mateIn.value();
  for (Bitboard marks = seen.unknown();; marks = (marks - 1) & seen.unknown()) {
    feint::Position truth = seen;
    truth.settle(seen.unknown(), marks);
    const feint::Position next = after(truth, line.moves[0]);
    if (!(moves > 0 ? losesWithin(next, 2 * moves - 2) : winsWithin(next, -2 * moves - 1))) {
      return truth.fen();
    }
    if (marks == 0) return {};
  }
}

/// White's view of a few pieces around a king on its back rank. It may be illegal.
std::string randomEnding(Random& random) {
  toothless::Setup setup{.side = White, .moveNumber = 90};
  const auto place = [&](Color color, PieceType type, int lowestRank, int ranks) {
    const Square square = makeSquare(random.below(8), lowestRank + random.below(ranks));
    if (!setup.board[square]) setup.board.put(square, Piece(color, type));
  };
  place(Black, King, 7, 1);
  place(White, King, random.below(2) == 0 ? 5 : 0, 1);
  for (const Color color : {White, White, White, Black, Black, Black}) {
    const auto type = static_cast<PieceType>(color == White ? Bishop + random.below(3)  //
                                                            : random.below(5));
    place(color, type, type == Pawn ? 5 : 0, type == Pawn ? 2 : 8);
  }
  setup.quietPlies = random.below(2) == 0 ? 0 : 95 + random.below(5);
  setup.extras = {""};
  for (const Square square : inFenOrder(setup.board)) {
    const Piece piece = setup.board[square];
    setup.extras[0] += piece.type() == King     ? 'M'
                       : piece.color() == Black ? '?'
                                                : "mmuM"[random.below(4)];
  }
  return writeSetup(setup, 8);
}

Line bestLineIn(Variant variant, std::string_view fen, const Limits& limits) {
  const Game game(variant, fen);
  return Engine({.hashMegabytes = 1, .seed = 1})
      .search(game.view(viewerFor(game.turn())), limits)
      .report.lines[0];
}

TEST(MateClaims, NoneCarriesOverToAnotherCountOfTurns) {
  Table table;
  table.resize(1);
  const Limits limits;
  Control control(limits, {});
  const auto searcher = std::make_unique<Searcher<feeble::Position>>(table);
  searcher->start(control, settingsFor(Variant::Feeble, {}));
  // White's king needs three turns before it can step, and may make four in a row.
  const auto valueAfter = [&](int turns, int depth, Value bar) {
    const auto fen = fmt::format("5k/6/6/6/6/K5 b - - 9 9 a1=sw {},0", turns);
    searcher->setRoot(feeble::Position::fromFen(fen), {});
    return searcher->searchMove(Move::step(makeSquare(5, 5), makeSquare(5, 4)), depth, bar - 1,
                                bar);
  };
  for (const Value bar : {5000, winIn(5)}) {
    EXPECT_GE(valueAfter(2, 16, bar), bar);
    EXPECT_LT(valueAfter(1, 8, bar), std::max(bar, kDecisive));
  }
}

TEST(MateClaims, EachHoldsUnderEveryMarking) {
  Random random(1);
  Engine engine({.hashMegabytes = 1, .multiPv = 2, .seed = 1});
  int checked = 0;
  for (int trial = 0; trial < 3000; ++trial) {
    const std::string fen = randomEnding(random);
    if (refusalOf([&] { Game(Variant::Feint, fen); }) != "(accepted)") continue;
    const View view = Game(Variant::Feint, fen).view(Viewer::White);
    if (view.legal.empty()) continue;
    const Limits limits{.depth = 1 + random.below(5), .nodes = 1 << random.below(14)};
    for (const Line& line : engine.search(view, limits).report.lines) {
      if (!line.score.mateIn || std::abs(*line.score.mateIn) > 3) continue;
      EXPECT_EQ(refutationOf(fen, line), "")
          << fen << ": " << coordinates(line.moves[0]) << " mate " << *line.score.mateIn
          << ", depth " << *limits.depth;
      ++checked;
    }
  }
  EXPECT_GT(checked, 150);
}

TEST(MateClaims, ACheckAtTheHundredthPlyMatesOnlyByItsOdds) {
  const auto with = [](char rook) {
    return bestLineIn(Variant::Feint,
                      fmt::format("r5k1/5ppp/8/8/8/8/8/4R1K1 w - - 99 90 {}MUUUMM", rook),
                      {.depth = 6});
  };
  const Line unknown = with('?');
  EXPECT_EQ(coordinates(unknown.moves[0]), "e1e8");
  EXPECT_FALSE(unknown.score.mateIn);
  EXPECT_NEAR(unknown.score.winProbability, 0.75, 0.002);
  EXPECT_EQ(with('U').score.mateIn, 1);
  EXPECT_EQ(with('M').score.centipawns, 0);
}

TEST(MateClaims, AnEnPassantThatOnlyAnUnmarkedPawnCanTryIsADefence) {
  // c4 threatens Ra8 mate, unless the pawn on b4 can leave the board and free its square.
  const auto with = [](char pawn) {
    const std::string fen = fmt::format("3R4/7p/8/8/kp4R1/1N6/1KP5/8 w - - 0 1 MMM{}MMMM", pawn);
    const Move push = Game(Variant::Feint, fen).parse("c4");
    return bestLineIn(Variant::Feint, fen, {.depth = 10, .searchMoves = {push}}).score.mateIn;
  };
  EXPECT_EQ(with('M'), 2);
  EXPECT_NE(with('U'), 2);
  EXPECT_NE(with('?'), 2);
}

TEST(MateClaims, AnAnalysisThatIsCutShortClaimsNoneForAnUnknownPiece) {
  const View view = Game(Variant::Feint, "4r1k1/5ppp/8/8/8/8/5PPP/4R1K1 w - - 0 1 MMMMMMMM?M")
                        .view(Viewer::Spectator);
  for (std::uint64_t nodes = 1; nodes < 80; ++nodes) {
    const Analysis analysis = Engine({.hashMegabytes = 1}).analyse(view, {.nodes = nodes});
    ASSERT_EQ(analysis.lines[0].score.mateIn, 1);
    EXPECT_FALSE(analysis.score.mateIn) << nodes;
  }
}

template <GamePosition Position>
class OneSearcher {
 public:
  OneSearcher(Variant variant, std::string_view fen, Techniques switched = 0) {
    table_.resize(1);
    searcher_->start(control_, settingsFor(variant, {.switched = switched}));
    searcher_->setRoot(Position::fromFen(fen), {});
  }
  Searcher<Position>* operator->() { return searcher_.get(); }

 private:
  Limits limits_;
  Control control_{limits_, {}};
  Table table_;
  std::unique_ptr<Searcher<Position>> searcher_ = std::make_unique<Searcher<Position>>(table_);
};

TEST(MateClaims, GamblesThatCannotReachTheWindowLeaveNoBoundOfMate) {
  constexpr std::string_view kFen = "r5k1/5ppp/8/8/8/8/5PPP/4R1K1 w - - 0 1 ?MUUUUUUUM";
  const Move check = Game(Variant::Feint, kFen).parse("Re8+");
  for (const Value alpha : {-2000, -300, 0, 300}) {
    OneSearcher<UncertainPosition> searcher(Variant::Feint, kFen);
    EXPECT_LT(searcher->searchMove(check, 1, alpha, alpha + 1), kDecisive) << alpha;
  }
}

TEST(MateClaims, NoneIsCarriedPastTheNoProgressLimitByTheTable) {
  const auto fenAt = [](int quietPlies) {
    return fmt::format("7k/8/8/8/8/8/R7/1R4K1 w - - {} 90", quietPlies);
  };
  const Move move = Game(Variant::Chess, fenAt(0)).parse("Rb7");
  OneSearcher<chess::Position> searcher(Variant::Chess, fenAt(0), usualTechniques(Variant::Chess));
  ASSERT_EQ(searcher->searchMove(move, 4, -kInfinite, kInfinite), winIn(3));
  for (const int quietPlies : {97, 98}) {
    searcher->setRoot(chess::Position::fromFen(fenAt(quietPlies)), {});
    EXPECT_EQ(searcher->searchMove(move, 4, kDecisive, kDecisive + 1) == winIn(3),
              quietPlies == 97);
  }
}

TEST(Pruning, NeverDropsAStepOntoTheThrone) {
  // Black's king faces White's throne. Black has many other quiet moves.
  constexpr std::string_view kFen = "rnq1nr/pp2pp/6/K5/3k2/6 w - - 0 1";
  const Game game(Variant::Feeble, kFen);
  for (const Move move : game.view(Viewer::White).legal) {
    for (const int depth : {2, 3}) {
      OneSearcher<feeble::Position> searcher(Variant::Feeble, kFen);
      EXPECT_EQ(searcher->searchMove(move, depth, -10'000, -9999), lossIn(2)) << coordinates(move);
    }
  }
}

}  // namespace
}  // namespace toothless::engine
