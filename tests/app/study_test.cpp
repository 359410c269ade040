#include "support/app_fixture.hpp"

namespace toothless::app {
namespace {

using Study = AppFixture;

TEST_F(Study, APositionsFieldsSetUpItsFenAgain) {
  for (const auto& [variant, moves] : {std::pair("feint", "e4 a6 e5 d5"),
                                       {"feeble", "b1=ne a6=e c1=e"},
                                       {"chess", "e4 e5 Ke2"},
                                       {"losalamos", "a3"}}) {
    const Json position =
        ask("/api/study/position", {}, {{"variant", variant}, {"moves", {moves}}});
    EXPECT_EQ(ask("/api/study/setup", {}, position),
              Json({{"fen", position["fen"]}, {"objection", nullptr}}));
  }
}

TEST_F(Study, AnIllegalSetUpStillHasAFen) {
  const Json rook{{"square", "a1"}, {"color", "white"}, {"type", "rook"}, {"marked", false}};
  const Json draft{{"variant", "feint"},
                   {"turn", "black"},
                   {"castling", {"K"}},
                   {"enPassant", "E 3"},
                   {"pieces", {rook}}};
  const Json answer = ask("/api/study/setup", {}, draft);
  EXPECT_EQ(answer["fen"], "8/8/8/8/8/8/8/R7 b K e3 0 1 u");
  EXPECT_THAT(answer["objection"].text(), HasSubstr("king"));
  EXPECT_THAT(ask("/api/study/setup", {}, draft.with({{"pieces", {rook, rook}}}))["error"].text(),
              HasSubstr("no free square a1"));
}

TEST_F(Study, AViewThatKeepsSecretsKeepsThemAtMateAndInItsChoices) {
  const auto seen = [&](const char* blacks, const char* moves, bool keepSecrets) {
    const std::string fen = fmt::format(
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 {}uummmmuumuumMmum", blacks);
    return ask("/api/study/position", {},
               {{"variant", "feint"},
                {"fen", fen},
                {"moves", {moves}},
                {"viewer", "white"},
                {"keepSecrets", keepSecrets}});
  };
  for (const char* moves : {"f3 e5 g4 Qh4", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", "e4 d5 a3"}) {
    EXPECT_EQ(seen("muumMmumuummmmuu", moves, true), seen("ummuMummmmuuuumm", moves, true));
    EXPECT_NE(seen("muumMmumuummmmuu", moves, false), seen("ummuMummmmuuuumm", moves, false));
  }
}

TEST_F(Study, AnUntaggedGameIsReadAsTheBoardsVariant) {
  Allowances unlimited;
  const auto imported = [&](const Fields& query) {
    return Json::parse(
        app_->answer({"POST", "/api/study/import", query, {}, "1. Nb1=NE a4 1-0 {won}"}, unlimited,
                     now_)
            .body)["games"][0];
  };
  EXPECT_EQ(imported({{"variant", "feeble"}})["nodes"].size(), 2);
  EXPECT_THAT(imported({})["error"].text(), HasSubstr("Variant"));
}

TEST_F(Study, BluffsAreShownOnlyOnceTheGameIsDecided) {
  open("feint");
  for (const Color color : kColors) mark(color);
  // Both the knight and the pawn are unmarked, and each runs from the other.
  play("e4 Nf6 e5 Nd5");
  const std::string path = "/api/games/" + id_ + "/bluffs";
  EXPECT_THAT(ask(path, White)["error"].text(), HasSubstr("once a Feint game has been decided"));
  post("resign", Black);
  EXPECT_EQ(ask(path)["bluffs"][1]["square"], "e5");
}

}  // namespace
}  // namespace toothless::app
