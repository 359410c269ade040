#include "toothless/game/starts.hpp"

#include <map>
#include <set>

#include "support/helpers.hpp"

namespace toothless {
namespace {

TEST(Starts, AShuffleGivesEachPieceEveryFacingThatHasAStepAndNoOther) {
  std::map<std::string, std::set<Facing>> seen;
  Random random(1);
  for (int draw = 0; draw < 200; ++draw) {
    const std::string fen = shuffledStart(Variant::Feeble, random);
    ASSERT_TRUE(isMirroredStart(Variant::Feeble, fen)) << fen;
    for (const PieceView& piece : Game(Variant::Feeble, fen).view(Viewer::Spectator).pieces) {
      if (piece.facing) seen[squareName(piece.square)].insert(*piece.facing);
    }
  }
  using testing::UnorderedElementsAre;
  EXPECT_THAT(seen["a1"], UnorderedElementsAre(North, East));
  EXPECT_THAT(seen["b1"], UnorderedElementsAre(North, NorthEast, NorthWest));
  EXPECT_THAT(seen["c1"], UnorderedElementsAre(North, NorthEast, East, SouthWest, West, NorthWest));
  EXPECT_THAT(seen["d1"], UnorderedElementsAre(North, NorthEast, East, West, NorthWest));
  EXPECT_THAT(seen["e1"], UnorderedElementsAre(North, West, NorthWest));
  EXPECT_THAT(seen["f1"], UnorderedElementsAre(North, West));
  EXPECT_THAT(seen["e6"], UnorderedElementsAre(South, West, SouthWest));
  EXPECT_THAT(refusalOf([&] { shuffledStart(Variant::LosAlamos, random); }),
              HasSubstr("no facings"));
}

TEST(Starts, OnlyTheUsualArrayWithMirroredFacingsIsMirrored) {
  const auto isMirrored = [](const std::string& rest) {
    return isMirroredStart(Variant::Feeble, "rnqknr/pppppp/6/6/PPPPPP/" + rest);
  };
  EXPECT_TRUE(isMirrored("RNQKNR w - -"));
  EXPECT_TRUE(isMirrored("RNQKNR w - - 0 1 b1=ne,b6=se,a1=s,a6=n"));
  for (const char* rest :
       {"RNQKNR w - - 0 1 b1=ne", "RNQKNR w - - 0 1 b1=ne,b6=sw", "RNQKNR b - -",
        "RNQKNR w - - 9 1", "RNQKNR w - - 0 1 - 2,0", "RN1KNR w - -", "NRQKNR w - - 0 1 a1=ne"}) {
    EXPECT_FALSE(isMirrored(rest)) << rest;
  }
  for (const Variant variant : kVariants) {
    EXPECT_TRUE(isMirroredStart(variant, ""));
    EXPECT_TRUE(isMirroredStart(variant, info(variant).startFen));
  }
  EXPECT_FALSE(isMirroredStart(Variant::Chess, "4k3/8/8/8/8/8/8/R3K3 w - -"));
}

}  // namespace
}  // namespace toothless
