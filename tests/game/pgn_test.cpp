#include <sstream>

#include "support/helpers.hpp"
#include "toothless/game/pgn/reader.hpp"
#include "toothless/game/pgn/replay.hpp"

namespace toothless::pgn {
namespace {

std::string replacing(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string withoutUnknownTags(std::string text) {
  for (const char* name : {"Event", "Site", "Round", "White", "Black"})
    text = replacing(text, fmt::format("[{} \"?\"]\n", name), "");
  text = replacing(replacing(text, "[Date \"????.??.??\"]\n", ""), "[Result \"*\"]\n", "");
  return text.substr(text[0] == '\n' ? 1 : 0);
}

/// Each game written out clean, less the tags that say nothing; or its error.
std::vector<std::string> cleaned(const std::string& bytes) {
  std::istringstream file(bytes);
  Reader reader(file);
  for (std::vector<std::string> games;;) {
    try {
      auto record = reader.next();
      if (!record) return games;
      replay(*record);
      games.push_back(withoutUnknownTags(toText(*record)));
    } catch (const InputError& error) {
      games.emplace_back(error.what());
    }
  }
}

std::string repeated(std::string_view text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) all += text;
  return all;
}

const std::string kClean =
    "[Event \"Café\"]\n[Result \"1/2-1/2\"]\n\n1. e4 $1 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O $16 "
    "1/2-1/2\n\n";

TEST(Pgn, AFileAsPeopleSaveItReadsLikeACleanOne) {
  const std::string latin1 = replacing(kClean, "é", "\xE9");
  std::string little;
  std::string big;
  for (const char c : replacing(latin1, "\n", "\r\n")) {
    little += {c, 0};
    big += {0, c};
  }
  for (const std::string& saved : {
           kClean,
           "\xEF\xBB\xBF" + kClean,
           latin1,
           "\xFF\xFE" + little,
           "\xFE\xFF" + big,
           replacing(kClean, "\n", "\r\n"),
           replacing(kClean, "\n", "\r"),
           replacing(kClean, "\n\n", "\n"),
           replacing(kClean, "\n", "\n\n"),
           replacing(kClean, "\n", " "),
           replacing(kClean, " ", "\u00A0"),
           replacing(latin1, " ", "\xA0"),
           replacing(kClean, "O-O", "0-0"),
           replacing(kClean, "O-O", "O–O"),
           replacing(kClean, ". ", "."),
           replacing(kClean, " e5", " 1... e5"),
           replacing(kClean, " e5", " 1…e5"),
           replacing(replacing(kClean, "Nf3", "♘f3"), "Bc5", "♝c5"),
           replacing(kClean, " $1 ", "! "),
           replacing(kClean, " $16", " +/-"),
           replacing(kClean, " $16", "±"),
           replacing(kClean, "Nf3", "g1f3+"),
           replacing(kClean, " 1/2-1/2", ""),
           replacing(kClean, " 1/2-1/2", " ½–½"),
           replacing(kClean, "\"Café\"", "“Café”"),
           "Club games (2026)\n\n" + kClean,
           "1. Round one\n" + kClean,
           "% a note\n" + kClean,
           kClean + "Exported yesterday\n",
           kClean + "\x1A",
       }) {
    EXPECT_THAT(cleaned(saved), ElementsAre(kClean)) << saved;
  }
}

TEST(Pgn, KeepsCommentsVariationsAndNags) {
  const std::string text =
      "{Before} 1. e4 $3 {Best} (1. d4 d5 ({Or} 1... Nf6 $6) 2. c4) (1. c4) 1... e5 *\n\n";
  EXPECT_THAT(cleaned(text), ElementsAre(text));
  EXPECT_THAT(cleaned("1. e4 ; to the end\n e5 ⇔ {two\n lines} *"),
              ElementsAre("1. e4 {to the end} 1... e5 {⇔ two lines} *\n\n"));
}

TEST(Pgn, UsersTextStaysText) {
  Record record;
  record.setTag("White", "a \"b\"] \\ [Black \"c\"]\n[Event \"x\"]");
  record.moves.plies.push_back({.san = "e4", .comment = "} 1-0 [Event \"y\"]"});
  std::istringstream file(toText(record));
  Reader reader(file);
  const Record read = reader.next().value();
  EXPECT_EQ(read.tag("White"), "a \"b\"] \\ [Black \"c\"] [Event \"x\"]");
  EXPECT_EQ(read.tag("Black"), "?");
  EXPECT_EQ(read.tag("Event"), "?");
  EXPECT_EQ(read.moves.plies.at(0).comment, record.moves.plies[0].comment);
  EXPECT_FALSE(reader.next());
}

TEST(Pgn, GamesNeedNoBlankLineResultOrMovesBetweenThem) {
  EXPECT_THAT(cleaned("[Event \"a\"]\n1. e4\n[Event \"b\"]\n\n[Event \"c\"]\n*\n1. d4 1-0"),
              ElementsAre("[Event \"a\"]\n\n1. e4 *\n\n", "[Event \"b\"]\n\n*\n\n",
                          "[Event \"c\"]\n\n*\n\n", "[Result \"1-0\"]\n\n1. d4 1-0\n\n"));
  EXPECT_TRUE(cleaned(" \n").empty());
  EXPECT_THAT(cleaned("just some words"), ElementsAre(HasSubstr("not PGN")));
}

TEST(Pgn, ABadGameIsReportedWithItsLineAndTheRestLoad) {
  for (const auto& [bad, reason] : std::initializer_list<std::pair<std::string, const char*>>{
           {"\n1. e4 e5\n2. Ke3 *", "line 10: White's move \"Ke3\""},
           {"\n1. e4 (1. e5) *", "line 9: White's move \"e5\""},
           {"\n1. e4 {never closed *", "line 9: a comment is not closed"},
           {"\n1. e4 (1. d4 *", "line 9: a variation is not closed"},
           {"\n1. e4 ) *", "line 9: this ) closes no variation"},
           {"[White unquoted]\n1. e4 *", "line 8: \"[White unquoted]\" is not a tag"},
           {"[Variant \"Atomic\"]\n*", "Variant tag: unknown variant"},
           {"[FEN \"8/8 w - -\"]\n*", "FEN tag"},
           {"1. e4 " + repeated("(1. d4 ", kMostNesting + 1), "nested more than 100 deep"},
           {repeated("e4 ", kMostPlies + 1), "more than 50000 plies"},
           {"{" + std::string(kMostBytes, 'x') + "} *", "longer than 4 MB"},
       }) {
    EXPECT_THAT(cleaned(fmt::format("{0}\n[Event \"bad\"]\n{1}\n\n{0}", kClean, bad)),
                ElementsAre(kClean, HasSubstr(reason), kClean));
  }
}

TEST(Pgn, ReadsVariantsMarksAndShortFens) {
  std::istringstream file(
      "[variant \"FEINT\"]\n[WhiteMarks \"A1 b1 d1  f1 a2 b2, c2 d2\"]\n1. e4 d5 2. exd5:um *\n"
      "[Variant \"feeble los alamos\"]\n[FEN \"k5/3K2/6/6/6/6 b - -\"]\n1... Ka6=SE 2. Kd6\n"
      "[Variant \"Feint\"]\n[FEN \"r5k1/5ppp/8/8/8/8/8/4R1K1 w - -\"]\n[Result \"1-0\"]\n1. Re8");
  Reader reader(file);
  const auto nextView = [&] {
    Record record = reader.next().value();
    return replay(record).view(Viewer::Referee);
  };
  EXPECT_EQ(nextView().marks[White], feint::parseMarking(kWhiteMarks));
  EXPECT_EQ(nextView().outcome.reason, Reason::Throne);
  EXPECT_EQ(nextView().outcome.reason, Reason::Checkmate);
}

TEST(Pgn, ReadsOnlyAWindowAheadAndJoinsCharactersAcrossIt) {
  const std::string name = repeated("€", 40);
  for (const char* lineEnd : {"\n", "\r\n", " "}) {
    const std::string game = replacing(replacing(kClean, "Café", name), "\n", lineEnd);
    std::istringstream file(repeated(game, 3000));
    Reader reader(file);
    int games = 0;
    for (; const auto record = reader.next(); ++games) {
      ASSERT_EQ(record->tag("Event"), name);
      ASSERT_EQ(record->sourceLine, 1 + games * std::ranges::count(game, '\n'));
      ASSERT_TRUE(games > 0 || (file.tellg() > 0 && file.tellg() < 140'000));
    }
    EXPECT_EQ(games, 3000);
  }
}

}  // namespace
}  // namespace toothless::pgn
