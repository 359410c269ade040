#include <sstream>

#include "support/helpers.hpp"
#include "toothless/core/text.hpp"
#include "toothless/game/pgn/reader.hpp"
#include "toothless/game/pgn/replay.hpp"

namespace toothless::pgn {
namespace {

std::vector<Record> replayedIn(const std::string& bytes, const std::string& encoding = {}) {
  std::istringstream file(bytes);
  Reader reader(file, encoding);
  std::vector<Record> records;
  while (auto record = reader.next()) {
    replay(*record);
    records.push_back(std::move(*record));
  }
  return records;
}

std::string fixture(const char* name) {
  return readFile(kTestData / "files" / name);
}

/// Each game's moves as they are written out.
std::vector<std::string> movesIn(const std::string& bytes) {
  std::vector<std::string> games;
  for (const Record& record : replayedIn(bytes)) {
    const std::string text = toText(record);
    games.emplace_back(trim(std::string_view(text).substr(text.find("\n\n"))));
  }
  return games;
}

TEST(PgnFiles, ADrawInAGameThatHasNoneGetsAWarning) {
  EXPECT_THAT(replayedIn("[Variant \"feeble\"]\n1. c3 1/2-1/2").at(0).warnings,
              ElementsAre(HasSubstr("has no draws")));
  EXPECT_TRUE(replayedIn("[Variant \"losalamos\"]\n1. c3 1/2-1/2").at(0).warnings.empty());
}

TEST(PgnFiles, ACommentAfterTheResultStaysWithItsGame) {
  EXPECT_THAT(movesIn(fixture("comment-after-result-moves-to-next-game.pgn")),
              ElementsAre("1. e4 e5 {White wins on time} 1-0", "1. d4 *"));
  for (const char* closing : {" {a} {b}", "\n{a b}", "\n\n{a\nb}\n", " ; a b"}) {
    const std::string game = fmt::format("[Event \"?\"]\n1. e4 *{}\n", closing);
    EXPECT_THAT(movesIn(game + game), ElementsAre("1. e4 {a b} *", "1. e4 {a b} *")) << closing;
  }
  for (const char* opening : {"\n{a} ", "\n\n{a}\n", "\n\n{a}\n[Event \"?\"]\n"}) {
    EXPECT_THAT(movesIn(fmt::format("1. e4 *{}1. d4 *", opening)),
                ElementsAre("1. e4 *", "{a} 1. d4 *"));
  }
}

TEST(PgnFiles, EachTaglessLineFromMoveOneIsAGame) {
  EXPECT_THAT(movesIn(fixture("tagless-lines-merged.pgn")),
              ElementsAre("1. e4 e5 *", "1. d4 d5 *", "1. c4 c5 *"));
  EXPECT_THAT(movesIn("1.e4\n 1.d4\n1. ... d5 (\n1... e6)\n2. c4"),
              ElementsAre("1. e4 *", "1. d4 d5 (1... e6) 2. c4 *"));
  EXPECT_THAT(movesIn("1. e4 (\n1. d4)\n1... e5"), ElementsAre("1. e4 (1. d4) 1... e5 *"));
}

TEST(PgnFiles, NullMovesAndUnclaimedDrawsAreRead) {
  EXPECT_THAT(movesIn(fixture("null-move-dashes.pgn")),
              ElementsAre("1. d4 d5 2. Bf4 (2. Nc3 -- 3. e4) 2... Nf6 *"));
  for (const char* null : {"Z0", "0000", "@@@@", "null", "pass", "––", "<>"}) {
    EXPECT_THAT(movesIn(fmt::format("1. e4 {0} 2.{0} e5", null)),
                ElementsAre("1. e4 -- 2. -- e5 *"));
  }
  EXPECT_THAT(movesIn("Free pass\n--\n1. e4 *"), ElementsAre("1. e4 *"));
  EXPECT_THAT(movesIn(fixture("play-on-after-threefold.pgn")),
              ElementsAre(testing::EndsWith("5. e4 e5 1-0")));
}

TEST(PgnFiles, ADoubleForfeitIsNotCastling) {
  const std::string opening = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5";
  const std::string file = fixture("double-forfeit-read-as-castling.pgn");
  EXPECT_THAT(movesIn(file + file), ElementsAre(opening + " *", opening + " *"));
  EXPECT_EQ(replayedIn(file)[0].tag("Result"), "0-0");
  const std::string tag = "[Result \"0-0\"]\n";
  EXPECT_THAT(movesIn(tag + "0-0 {Both absent}"), ElementsAre("{Both absent} *"));
  EXPECT_THAT(movesIn(tag + opening + " 4. 0-0"), ElementsAre(opening + " 4. O-O *"));
  EXPECT_THAT(movesIn(tag + opening + " 4. 0-0 0-0 0-0"), ElementsAre(opening + " 4. O-O O-O *"));
  EXPECT_THAT(movesIn(opening + " 0-0"), ElementsAre(opening + " 4. O-O *"));
}

TEST(PgnFiles, AContradictedResultGetsAWarningAndOneResult) {
  const auto games = replayedIn(fixture("result-contradictions-unreported.pgn"));
  EXPECT_THAT(games.at(0).warnings, ElementsAre(HasSubstr("the moves end in 0-1: 1-0 was kept")));
  EXPECT_EQ(games[0].result, "1-0");
  EXPECT_THAT(games.at(1).warnings, ElementsAre(HasSubstr("Black wins by checkmate")));
  EXPECT_EQ(games[1].result, "0-1");
  EXPECT_EQ(games[1].tag("Result"), "0-1");
  for (const Record& game : games) EXPECT_TRUE(replayedIn(toText(game))[0].warnings.empty());
}

TEST(PgnFiles, StaleCastlingRightsAreDropped) {
  const Record record = replayedIn(fixture("stale-castling-right.pgn")).at(0);
  EXPECT_THAT(record.warnings, ElementsAre(HasSubstr("castling rights")));
  EXPECT_EQ(toText(record),
            "[Event \"Club\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"A\"]\n"
            "[Black \"B\"]\n[Result \"*\"]\n[SetUp \"1\"]\n"
            "[FEN \"4k3/7p/8/8/8/8/P7/4K2R w K - 0 1\"]\n\n1. Kd2 *\n\n");
}

TEST(PgnFiles, UntaggedMovesAreOfTheVariantThatIsAskedFor) {
  const auto variantOf = [](const char* text, Variant untagged) {
    std::istringstream file(text);
    Record record = Reader(file).next().value();
    const Variant variant = replayAs(record, untagged).variant();
    EXPECT_EQ(replay(record).variant(), variant);
    return variant;
  };
  EXPECT_EQ(variantOf("1. Nb1=NE a4", Variant::Feeble), Variant::Feeble);
  EXPECT_EQ(variantOf("[Event \"?\"]\n1. e4", Variant::Feint), Variant::Feint);
  EXPECT_EQ(variantOf("[Variant \"Los Alamos\"]\n1. a3", Variant::Feeble), Variant::LosAlamos);
  EXPECT_EQ(variantOf("[Event \"?\"]\n1. e4 e5", Variant::Feeble), Variant::Chess);
  EXPECT_THAT(refusalOf([&] { variantOf("1. e4 d5 2. exd5", Variant::Feint); }),
              HasSubstr("needs a suffix"));
  EXPECT_THAT(refusalOf([&] { variantOf("[Event \"?\"]\n1. e4 e5 2. Ke3", Variant::Feeble); }),
              testing::ContainsRegex("Ke3.*read as Chess"));
  EXPECT_THAT(refusalOf([&] { variantOf("[Event \"?\"]\n1. Nb1=NE e3", Variant::Feeble); }),
              testing::ContainsRegex("e3.*read as Feeble"));
  EXPECT_THAT(refusalOf([&] { variantOf("1. Nb1=NE", Variant::Chess); }),
              HasSubstr("no Variant tag"));
}

TEST(PgnFiles, ANamedEncodingIsUsedAndAnUnnamedOneIsWarnedOf) {
  const std::string file = "[White \"Tal\"]\n*\n[White \"\xD2\xE0\xEB\xFC\"]\n*\n[White \"é\"]\n*";
  const auto unnamed = replayedIn(file);
  EXPECT_TRUE(unnamed.at(0).warnings.empty());
  EXPECT_THAT(unnamed.at(1).warnings, ElementsAre(kNotUtf8Warning));
  EXPECT_EQ(unnamed.at(2).tag("White"), "é");
  EXPECT_TRUE(unnamed[2].warnings.empty());
  const Record named = replayedIn(file, "windows-1251").at(1);
  EXPECT_EQ(named.tag("White"), "Таль");
  EXPECT_TRUE(named.warnings.empty());
  EXPECT_EQ(replayedIn("[White \"\x8Aimon M\x81ller\"]\n*").at(0).tag("White"),
            "Šimon M\uFFFDller");
  EXPECT_THAT(refusalOf([&] { replayedIn(file, "runes"); }), HasSubstr("unknown encoding"));
}

TEST(PgnFiles, BytesThatDoNotFitANamedEncodingEndTheFileWithTheirLine) {
  std::istringstream file("1. e4 *\n[White \"\xD2\xE0\"]\n*\n1. d4 *");
  Reader reader(file, "utf-8");
  EXPECT_EQ(reader.next().value().moves.plies.size(), 1);
  EXPECT_THAT(refusalOf([&] { reader.next(); }), StartsWith("line 2: the text is not in utf-8"));
  EXPECT_FALSE(reader.next());
}

TEST(PgnFiles, Utf16PairsAreJoinedAcrossBlocks) {
  std::u16string text =
      u"\uFEFF"
      u"1. e4 {";
  std::string expected;
  for (int i = 0; i < 40'000; ++i) {
    text += u"😀a";
    expected += "😀a";
  }
  std::string bytes;
  for (const char16_t unit : text + u"} *")
    bytes += {static_cast<char>(unit >> 8), static_cast<char>(unit)};
  EXPECT_TRUE(replayedIn(bytes).at(0).moves.plies.at(0).comment == expected);
}

TEST(PgnExport, WrapsCommentsSoThatTheyReadBackAndNoLinePassesForATag) {
  const std::array words{"word", "[%clk 0:04:58]", "[Event \"x\"]", "%", "(", "1-0", ";", "}"};
  Random random(2);
  for (int round = 0; round < 200; ++round) {
    std::string comment = "A";
    for (int i = random.below(60); i > 0; --i)
      comment += fmt::format("{}{}", i % 9 == round % 20 ? "\n\n" : " ",
                             words.at(random.below(7 + round % 2)));
    Record record;
    record.moves.plies = {{"e4", {}, comment, {{comment, {{"d4", {}, comment}}}}}};
    const std::string text = toText(record);
    for (const std::string_view line :
         split(std::string_view(text).substr(text.find("\n\n")), "\n")) {
      ASSERT_LT(line.size(), 80) << text;
      ASSERT_TRUE(line[0] != '[' && line[0] != '%' && !line.ends_with("[%clk")) << text;
    }
    const Ply read = replayedIn(text).at(0).moves.plies.at(0);
    ASSERT_EQ(read.comment, comment);
    ASSERT_EQ(read.variations.at(0).comment, comment);
  }
}

TEST(PgnExport, ABlankLineInACommentEndsAParagraph) {
  EXPECT_EQ(replayedIn("1. e4 {\n\nOne\r\nline. \r\n \r\n\r\n Two.\n\n} *")
                .at(0)
                .moves.plies.at(0)
                .comment,
            "One line.\n\nTwo.");
  Record record;
  record.moves.plies = {{"e4", {}, "\nOne.\nTwo.\n \n\nThree.\n"}};
  EXPECT_THAT(toText(record), testing::EndsWith("1. e4 {One.\n\nTwo.\n\nThree.} *\n\n"));
}

TEST(PgnExport, ATimeControlIsInWholeSeconds) {
  EXPECT_EQ(timeControlText(300'000, 3000), "300+3");
  EXPECT_EQ(timeControlText(2600, 100), "3+0");
  EXPECT_EQ(timeControlText(200, 0), "1+0");
}

}  // namespace
}  // namespace toothless::pgn
