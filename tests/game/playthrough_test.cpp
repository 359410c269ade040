#include <set>
#include <sstream>

#include "support/helpers.hpp"
#include "toothless/core/text.hpp"
#include "toothless/game/pgn/reader.hpp"
#include "toothless/game/pgn/replay.hpp"
#include "toothless/game/registry.hpp"
#include "toothless/game/timeline.hpp"
#include "toothless/rules/setup.hpp"

namespace toothless {
namespace {

std::string mirroredMove(Move move, int size) {
  if (move.isTurn())
    return coordinates(Move::turn(mirrored(move.to(), size), mirrored(move.facing())));
  return squareName(mirrored(move.from(), size)) + squareName(mirrored(move.to(), size)) +
         coordinates(move).substr(4);
}

/// A start position with the colours swapped.
Game mirroredStart(const View& view) {
  const int size = info(view.variant).boardSize;
  auto setup = parseSetup(view.fen, traitsOf(view.variant).rules, 2);
  setup.side = Black;
  if (info(view.variant).hasMarks) {
    setup.extras = {""};
    for (const Square square : inFenOrder(setup.board)) {
      const PieceView& piece = *view.pieceOn(mirrored(square, size));
      setup.extras[0] += piece.type == King ? 'M' : *piece.marked ? 'm' : 'u';
    }
  }
  return Game(view.variant, writeSetup(setup, size));
}

class Playthrough : public EachVariant {
 protected:
  static constexpr int kGames = 8;

  /// Calls `visit` with each position of each game, the last included.
  template <class Visitor>
  static void forEachPosition(const Visitor& visit) {
    for (int seed = 0; seed < kGames && !HasFailure(); ++seed) {
      Random random(seed);
      for (Game game = randomStart(GetParam(), random);;) {
        const View view = game.view(Viewer::Referee);
        SCOPED_TRACE(view.fen);
        visit(game, view);
        if (view.outcome.isOver() || HasFailure()) break;
        game.play(randomMove(view, random));
      }
    }
  }
};

TEST_P(Playthrough, AFenGivesBackThePositionAndItsIncrementalHashes) {
  withPositionType(GetParam(), []<class Position>() {
    forEachPosition([](const Game& /*game*/, const View& view) {
      const Position played = timelineOf<Position>(view).position;
      const Position parsed = Position::fromFen(view.fen);
      EXPECT_EQ(parsed.fen(), view.fen);
      EXPECT_EQ(parsed.trace(), played.trace());
      EXPECT_EQ(parsed.searchKey(), played.searchKey());
      EXPECT_EQ(parsed.inCheck(), played.inCheck());
      EXPECT_EQ(played.countMoves({}), legalMoves(parsed, {}).size());
    });
  });
}

TEST(FeebleChecks, TheQuietOnesAreListedWhole) {
  int listed = 0;
  for (int seed = 0; seed < 30; ++seed) {
    Random random(seed);
    for (Game game(Variant::Feeble); !game.outcome().isOver();) {
      const View view = game.view(Viewer::Referee);
      const auto [position, past] = timelineOf<feeble::Position>(view);
      MoveList expected = legalMoves(position, past);
      expected.removeIf([&](Move move) {
        return contains(position.board().pieces(~view.turn), move.to()) || move.isPromotion() ||
               !after(position, move).inCheck();
      });
      MoveList checks;
      position.addQuietChecks(checks, past);
      ASSERT_TRUE(std::ranges::is_permutation(checks, expected)) << view.fen;
      listed += checks.size();
      game.play(randomMove(view, random));
    }
  }
  EXPECT_GT(listed, 300);
}

TEST_P(Playthrough, SanAndCoordinatesNameEachLegalMove) {
  forEachPosition([](const Game& game, const View& view) {
    if (game.ply() % 3 != 0) return;
    for (const Move move : view.legal) {
      EXPECT_EQ(game.parse(coordinates(move)), move);
      EXPECT_EQ(game.parse(game.offeredSan(move)), move) << game.offeredSan(move);
    }
  });
}

TEST_P(Playthrough, EveryOtherMoveHasAnExplanation) {
  Random random(7);
  forEachPosition([&](const Game& game, const View& view) {
    for (const PieceView& piece : view.pieces) {
      if (piece.color != view.turn || !piece.attacks) continue;
      const Move tried = random.below(3) == 0
                             ? Move::turn(piece.square, rotated(North, random.below(8)))
                             : Move::step(piece.square, lowest(piece.attacks));
      const bool legal = std::ranges::count(view.legal, coordinates(tried), coordinates) > 0;
      const std::string refusal = refusalOf([&] { game.parse(coordinates(tried)); });
      EXPECT_EQ(refusal == "(accepted)", legal) << coordinates(tried) << ": " << refusal;
      EXPECT_NE(refusal, "") << coordinates(tried);
    }
  });
}

TEST_P(Playthrough, EachViewersPgnGivesBackTheirView) {
  forEachPosition([](const Game& game, const View& /*view*/) {
    if (game.ply() % 100 != 30 && !game.outcome().isOver()) return;
    for (const Viewer viewer : {Viewer::White, Viewer::Black, Viewer::Spectator, Viewer::Referee}) {
      const View view = game.view(viewer);
      const std::string text = pgn::toText(pgn::recordOf(view));
      std::istringstream file(text);
      pgn::Record record = pgn::Reader(file).next().value();
      const View replayed = pgn::replay(record).view(Viewer::Referee);
      EXPECT_EQ(replayed.fen, view.fen);
      EXPECT_EQ(replayed.outcome, view.outcome);
      EXPECT_EQ(pgn::toText(record), text);
    }
  });
}

TEST_P(Playthrough, MirroringTheColoursMirrorsTheMoves) {
  const int size = info(GetParam()).boardSize;
  std::optional<Game> mirror;
  forEachPosition([&](const Game& game, const View& view) {
    if (game.ply() == 0) {
      mirror = mirroredStart(view);
    } else {
      mirror->play(mirroredMove(view.history.back().move, size));
    }
    std::multiset<std::string> expected;
    std::multiset<std::string> found;
    for (const Move move : view.legal) expected.insert(mirroredMove(move, size));
    for (const Move move : mirror->view(Viewer::Referee).legal) found.insert(coordinates(move));
    EXPECT_EQ(found, expected);
    EXPECT_EQ(mirror->outcome().reason, view.outcome.reason);
  });
}

TEST_P(Playthrough, ADamagedFenIsRefusedOrPlayable) {
  constexpr std::string_view kLetters = "KQRBNPkqrbnp1368/ -=,?mUwe";
  Random random(11);
  int refused = 0;
  int accepted = 0;
  forEachPosition([&](const Game& /*game*/, const View& view) {
    std::string fen = view.fen;
    fen[random.below(static_cast<int>(fen.size()))] = kLetters[random.below(kLetters.size())];
    if (refusalOf([&] { Game(view.variant, fen); }) != "(accepted)") {
      ++refused;
      return;
    }
    ++accepted;
    Game game(view.variant, fen);
    for (const Move move : game.view(Viewer::Referee).legal)
      EXPECT_FALSE(game.offeredSan(move).empty());
  });
  EXPECT_GT(std::min(accepted, refused), 10);
}

INSTANTIATE_TEST_SUITE_P(All, Playthrough, testing::ValuesIn(kVariants));

}  // namespace
}  // namespace toothless
