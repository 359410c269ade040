#include <set>

#include "support/helpers.hpp"
#include "toothless/lab/match/epd.hpp"
#include "toothless/lab/match/opening_book.hpp"

namespace toothless::lab {
namespace {

class OpeningBook : public testing::Test {
 protected:
  std::vector<Opening> read(const char* name, std::string_view text,
                            Variant variant = Variant::Chess) {
    return readOpeningBook(variant, folder_.write(name, text),
                           [&](const std::string& message) { warnings_.push_back(message); });
  }

  ScratchFolder folder_;
  std::vector<std::string> warnings_;
};

TEST_F(OpeningBook, IsReadFromFensOrPgn) {
  EXPECT_EQ(read("a.txt", "\xEF\xBB\xBF# kings\r\nk5/6/6/6/6/K5 w - -\r\n\r\n", Variant::Feeble)
                .at(0)
                .fen,
            "k5/6/6/6/6/K5 w - - 0 1 - 0,0");
  EXPECT_THAT(read("a.pgn", "[Variant \"feeble\"]\n1. Nb1=NE a4 *", Variant::Feeble).at(0).moves,
              ElementsAre("b1=ne", "a5a4"));
  EXPECT_THAT(refusalOf([&] { read("b.txt", "\nnonsense"); }), HasSubstr("line 2"));
}

TEST_F(OpeningBook, TakesEpdOperationsAndDropsImpossibleCastlingRights) {
  const auto openings =
      read("a.epd", "4k3/8/8/8/8/8/8/R3K3 w KQkq - c0 \"" + std::string(20'000, 'x') +
                        "\"; hmvc 7; fmvn 31;\n4k3/8/8/8/8/8/8/R3K3 b - - id \"b\";\n");
  ASSERT_EQ(openings.size(), 2);
  EXPECT_EQ(openings[0].fen, "4k3/8/8/8/8/8/8/R3K3 w Q - 7 31");
  EXPECT_EQ(openings[1].fen, "4k3/8/8/8/8/8/8/R3K3 b - - 0 1");
  EXPECT_THAT(refusalOf([&] { read("b.epd", std::string(70'000, 'x')); }),
              HasSubstr("line 1: it is longer"));
}

TEST(Epd, OperationsAreToldFromAVariantsOwnFields) {
  for (const auto& [line, fen] : std::initializer_list<std::pair<const char*, const char*>>{
           {"B w - - bm e4; fmvn 9", "B w - - 0 9"},
           {"B w - - 3 4 id \"a; hmvc 9;\";", "B w - - 3 4"},
           {"B w - - ;D1 20 ;D2 400", "B w - - 0 1"},
           {"B w - - 3 4; hmvc 5;", "B w - - 5 4"},
           {"B w - - MmuM hmvc 2;", "B w - - 2 1 MmuM"},
           {"B w - - 0 1 b1=ne 1,0 fmvn 6;", "B w - - 0 6 b1=ne 1,0"},
           {"B w - - 0 1 MxM", "B w - - 0 1 MxM"},
       }) {
    EXPECT_EQ(fenOfEpd(line), fen);
  }
  EXPECT_THAT(refusalOf([] { fenOfEpd("B w - - hmvc many;"); }), HasSubstr("hmvc takes one count"));
  EXPECT_THAT(refusalOf([] { fenOfEpd("B w - - id \"a; hmvc 3;"); }), HasSubstr("closing quote"));
}

TEST_F(OpeningBook, ALineMayPassADrawOrHoldANullMove) {
  const auto openings = read("a.pgn", R"(1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4 *
1. e4 -- 2. d4 *
[FEN "4k3/8/8/8/8/8/P7/4K3 w - - 100 80"]
80. a3 Kd7 *)");
  ASSERT_EQ(openings.size(), 3);
  EXPECT_EQ(openings[0].moves.size(), 9);
  EXPECT_THAT(openings[1].fen, StartsWith("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w"));
  EXPECT_THAT(openings[1].moves, ElementsAre("d2d4"));
  EXPECT_EQ(openings[2].fen, "4k3/8/8/8/8/P7/8/4K3 b - - 0 80");
  EXPECT_THAT(warnings_, testing::IsEmpty());
}

TEST_F(OpeningBook, AnOpeningThatIsOverIsLeftOutWithAWarning) {
  EXPECT_EQ(read("a.pgn", "1. e4 *\n1. f3 e5 2. g4 Qh4# 0-1\n").size(), 1);
  EXPECT_THAT(warnings_, ElementsAre(HasSubstr("line 2: the opening is left out")));
  EXPECT_THAT(refusalOf([&] { read("a.epd", "4k3/8/8/8/8/8/8/R3K3 w - - hmvc 100;"); }),
              HasSubstr("no openings to play"));
}

TEST(RandomOpenings, ShuffledOnesEachHaveTheirOwnFacings) {
  std::set<std::string> starts;
  for (const Opening& opening : shuffledOpenings(Variant::Feeble, 5, 2, 1)) {
    Game game(Variant::Feeble, opening.fen);
    for (const std::string& move : opening.moves) game.replay(move);
    EXPECT_EQ(game.ply(), 2);
    starts.insert(opening.fen);
  }
  EXPECT_EQ(starts.size(), 5);
}

TEST(RandomOpenings, GoOnFromAGivenPositionHoweverUneven) {
  for (const auto& [variant, fen] : std::initializer_list<std::pair<Variant, std::string>>{
           {Variant::Feeble, "rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1 b1=ne,b6=se"},
           {Variant::Feint, "4k3/pppp4/8/8/8/8/PPPP4/R3K3 b - - 0 1 M????muuuuM"}}) {
    std::set<std::vector<std::string>> lines;
    for (const Opening& opening : randomOpenings(variant, 6, 3, 1, fen)) {
      EXPECT_EQ(opening.fen, fen);
      Game game(variant, fen);
      for (const std::string& move : opening.moves) game.replay(move);
      EXPECT_EQ(game.ply(), 3);
      lines.insert(opening.moves);
    }
    EXPECT_EQ(lines.size(), 6);
  }
  EXPECT_THAT(
      randomOpenings(Variant::Chess, 1, 4, 1, "4k3/8/8/8/8/8/8/R3K3 w - - 99 90").at(0).moves,
      testing::IsEmpty());
  EXPECT_THAT(
      refusalOf([] { randomOpenings(Variant::Chess, 1, 4, 1, "4k3/8/8/8/8/8/8/4K3 w - -"); }),
      HasSubstr("its game is over"));
}

}  // namespace
}  // namespace toothless::lab
