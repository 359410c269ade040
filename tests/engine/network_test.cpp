#include "support/helpers.hpp"
#include "toothless/engine/eval/evaluator.hpp"
#include "toothless/game/timeline.hpp"

namespace toothless::engine {
namespace {

template <class Position>
Value freshValue(const Position& position, Variant variant) {
  const auto evaluator = std::make_unique<Evaluator<Position>>(availableKernels().front());
  evaluator->setRoot(position, builtInNetwork(variant));
  return evaluator->evaluate(0, position);
}

/// In Feint Chess, White's view.
template <class Position>
Timeline<Searched<Position>> startOf(Variant variant, Random& random) {
  const View view = randomStart(variant, random).view(Viewer::White);
  return {Searched<Position>::fromFen(view.fen), {}};
}

template <class Position>
void expectUpdatesToMatchFreshValues(Variant variant) {
  ASSERT_TRUE(builtInNetwork(variant));
  for (const Kernels& kernels : availableKernels()) {
    for (int seed = 0; seed < 20; ++seed) {
      Random random(seed);
      auto timeline = startOf<Position>(variant, random);
      auto& position = timeline.position;
      const auto evaluator = std::make_unique<Evaluator<Searched<Position>>>(kernels);
      evaluator->setRoot(position, builtInNetwork(variant));
      for (int ply = 0; ply < kMaxPly && !position.outcome(timeline.past).isOver(); ++ply) {
        if constexpr (Position::kHasMarks) {
          for (const Square square : Squares(position.unknown())) {
            if (!contains(position.revealed(), square) && random.below(60) != 0) continue;
            const UncertainPosition before = position;
            position.assume(square, random.below(2) == 0);
            evaluator->noteStatus(ply, before, position, square);
          }
        }
        const MoveList moves = legalMoves(position, timeline.past);
        if (moves.empty()) break;
        // A move that is tried and abandoned must leave no trace.
        evaluator->notePlay(ply, position, moves[0], after(position, moves[0]));
        if (random.below(3) == 0) evaluator->evaluate(ply + 1, after(position, moves[0]));
        // Castling and en passant are too rare to be left to chance.
        const Move* rare = std::ranges::find_if(
            moves, [](Move move) { return move.isCastling() || move.isEnPassant(); });
        const Move move = rare != moves.end() ? *rare : moves[random.below(moves.size())];
        evaluator->notePlay(ply, position, move, after(position, move));
        timeline.play(move);
        if (random.below(2) == 0) continue;
        ASSERT_EQ(evaluator->evaluate(ply + 1, position), freshValue(position, variant))
            << kernels.name << ' ' << position.fen();
      }
    }
  }
}

Value feintValue(std::string_view statuses) {
  return freshValue(
      UncertainPosition::fromFen(fmt::format("{} {}", info(Variant::Chess).startFen, statuses)),
      Variant::Feint);
}

Value feebleValue(std::string_view fen) {
  return freshValue(feeble::Position::fromFen(fen), Variant::Feeble);
}

TEST(Network, IncrementalValuesOnEveryInstructionSetEqualFreshPortableOnes) {
  expectUpdatesToMatchFreshValues<feint::Position>(Variant::Feint);
  expectUpdatesToMatchFreshValues<chess::Position>(Variant::Chess);
  expectUpdatesToMatchFreshValues<feeble::Position>(Variant::Feeble);
  expectUpdatesToMatchFreshValues<chess::LosAlamosPosition>(Variant::LosAlamos);
}

TEST(Network, SeesBothColoursAlike) {
  EXPECT_EQ(feebleValue("r1qk2/pp4/6/2N3/PP4/3K1R w - - 9 9 c3=ne,f1=w,d6=sw 2,1"),
            feebleValue("3k1r/pp4/2n3/6/PP4/R1QK2 b - - 9 9 c4=se,f6=w,d1=nw 1,2"));
}

TEST(Network, SeesMaterialFacingsAndBothCounts) {
  const auto with = [](std::string_view fields) {
    return feebleValue(fmt::format("rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - {}", fields));
  };
  const Value start = with("0 1 - 0,0");
  EXPECT_GT(feebleValue("rn1knr/pppppp/6/6/PPPPPP/RNQKNR w - -"), start + 100);
  EXPECT_LT(with("0 1 a1=s,c1=s,f1=s 0,0"), start);
  EXPECT_NE(with("0 1 - 4,0"), start);
  EXPECT_NE(with("100 1 - 0,0"), with("101 1 - 0,0"));
}

TEST(Network, SeesEachStatusAndWhetherItIsKnown) {
  const auto withQueen = [](char status) {
    return feintValue(fmt::format("mumuMmumuummmmuuuummmmuumum{}Mmum", status));
  };
  EXPECT_GT(withQueen('m'), withQueen('?') + 50);
  EXPECT_GT(withQueen('?'), withQueen('u') + 50);
  EXPECT_NE(withQueen('M'), withQueen('m'));
  EXPECT_EQ(feintValue(std::string(32, 'M')),
            freshValue(chess::Position::fromFen(info(Variant::Chess).startFen), Variant::Chess));
}

TEST(Network, FilesRoundTripAndBadOnesAreRefused) {
  const std::string bytes = builtInNetwork(Variant::LosAlamos)->toBytes();
  EXPECT_EQ(Network::fromBytes(bytes)->toBytes(), bytes);
  const std::string blended = builtInNetwork(Variant::Feint)->toBytes();
  EXPECT_EQ(Network::fromBytes(blended)->toBytes(), blended);
  EXPECT_THAT(refusalOf([&] { Network::fromBytes(bytes.substr(0, 5000)); }),
              HasSubstr("wrong size"));
  EXPECT_THAT(refusalOf([] { Network::fromBytes("hello\n"); }),
              HasSubstr("not a Toothless network"));
  Network overflowing = *builtInNetwork(Variant::LosAlamos);
  overflowing.weights[0][0].units[0] = 128;
  EXPECT_THAT(refusalOf([&] { Network::fromBytes(overflowing.toBytes()); }),
              HasSubstr("out of range"));
}

}  // namespace
}  // namespace toothless::engine
