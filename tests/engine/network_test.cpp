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

template <class Position>
void expectUpdatesToMatchFreshValues(Variant variant) {
  for (const Kernels& kernels : availableKernels()) {
    for (int seed = 0; seed < 10; ++seed) {
      Random random(seed);
      auto timeline = timelineOf<Position>(Game(variant).view(Viewer::Referee));
      const auto evaluator = std::make_unique<Evaluator<Position>>(kernels);
      evaluator->setRoot(timeline.position, builtInNetwork(variant));
      for (int ply = 0; ply < kMaxPly && !timeline.position.outcome(timeline.past).isOver();
           ++ply) {
        const MoveList moves = legalMoves(timeline.position, timeline.past);
        // A move that is tried and abandoned must leave no trace.
        evaluator->notePlay(ply, timeline.position, moves[0]);
        if (random.below(3) == 0) evaluator->evaluate(ply + 1, after(timeline.position, moves[0]));
        const Move move = moves[random.below(moves.size())];
        evaluator->notePlay(ply, timeline.position, move);
        timeline.play(move);
        if (random.below(2) == 0) continue;
        ASSERT_EQ(evaluator->evaluate(ply + 1, timeline.position),
                  freshValue(timeline.position, variant))
            << kernels.name << ' ' << timeline.position.fen();
      }
    }
  }
}

Value feebleValue(std::string_view fen) {
  return freshValue(feeble::Position::fromFen(fen), Variant::Feeble);
}

TEST(Network, IncrementalValuesOnEveryInstructionSetEqualFreshPortableOnes) {
  ASSERT_TRUE(builtInNetwork(Variant::Feeble) && builtInNetwork(Variant::LosAlamos));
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

TEST(Network, FilesRoundTripAndBadOnesAreRefused) {
  const std::string bytes = builtInNetwork(Variant::LosAlamos)->toBytes();
  EXPECT_EQ(Network::fromBytes(bytes)->toBytes(), bytes);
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
