#include "toothless/server/store/store.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

#include "support/helpers.hpp"
#include "toothless/app/games/terms_text.hpp"

namespace toothless::server {
namespace {

using testing::UnorderedElementsAre;

TEST(StoreFiles, AreRefusedIfDamagedNewerOrInUse) {
  const ScratchFolder folder;
  const auto openStore = [&] { const Store store(folder.path()); };
  {
    const Store first(folder.path());
    EXPECT_THAT(refusalOf(openStore), HasSubstr("another server has it open"));
  }
  SQLite::Database(folder / "toothless.db", SQLite::OPEN_READWRITE)
      .exec("PRAGMA user_version = 99");
  EXPECT_THAT(refusalOf(openStore), HasSubstr("a newer Toothless"));
  const std::string junk(5000, 'x');
  folder.write("toothless.db", junk);
  EXPECT_THAT(refusalOf(openStore), HasSubstr("not a database"));
  EXPECT_EQ(readFile(folder / "toothless.db"), junk);
}

/// A database of format 2, to which games are added before it is opened.
class Format2 : public testing::Test {
 protected:
  Format2() {
    copy_file(kTestData / "stores/format-2.db", folder_ / "toothless.db");
    run("DELETE FROM games");
  }

  void run(const std::string& sql) const {
    SQLite::Database(folder_ / "toothless.db", SQLite::OPEN_READWRITE).exec(sql);
  }
  void add(const char* id, const char* changes) {
    run(fmt::format(
        "INSERT INTO games VALUES ('{0}', 'chess', '', 'friend', 'white', 4, NULL, NULL, 'w', '', "
        "NULL, 0, "
        "'b', '', NULL, 0, '', '', '*', '', 'playing', NULL, NULL, NULL, '', {1}, 5, 5, 3);"
        "UPDATE games SET {2} WHERE id = '{0}'",
        id, ++created_, changes));
  }

  ScratchFolder folder_;
  int created_ = 0;
};

TEST_F(Format2, GamesAreResumedOnlyIfAClockRunsOrTheComputerIsToMove) {
  add("timed", "initial_ms = 1000, increment_ms = 0");
  add("marking", "initial_ms = 1000, increment_ms = 0, variant = 'feint', phase = 'marking'");
  add("answering", "opponent = 'computer', moves = 'e2e4@0 '");
  add("opening", "opponent = 'computer', host = 'black'");
  add("set up", "opponent = 'computer', fen = 'k7/8/8/8/8/8/P7/K7 b - - 0 1'");
  add("left", "opponent = 'computer', moves = 'e2e4@0 e7e5@0 '");
  add("untimed", "moves = 'e2e4@0 '");
  add("over", "initial_ms = 1000, increment_ms = 0, phase = 'over'");
  EXPECT_THAT(Store(folder_.path()).runningIds(),
              UnorderedElementsAre("timed", "marking", "answering", "opening", "set up"));
}

TEST_F(Format2, GamesGainTheirStartPositionAndScoreEvenBesideOneThatIsDamaged) {
  add("damaged", "moves = 'e2e5@0 '");
  add("first", "phase = 'over', result = '1-0', reason = 'timeout', rematch = 'second'");
  add("second", "phase = 'over', result = '1/2-1/2', reason = 'agreement', rematch = 'third'");
  add("third",
      "variant = 'feint', moves = 'e2e4@900 d7d5@800 ', white_marks = 'a1,b1,d1,f1,a2,b2,c2,d2', "
      "black_marks = 'a7,b7,c7,d7,a8,b8,d8,f8'");
  const Store store(folder_.path());
  const auto [record, secrets, moves] = store.find("third").value();
  EXPECT_EQ(record.terms.start, info(Variant::Feint).startFen);
  EXPECT_EQ(record.position, feintGame("e4 d5").view(Viewer::Spectator).fen);
  EXPECT_EQ(record.previousId, "second");
  EXPECT_THAT(record.points, ElementsAre(1.5, 0.5));
  EXPECT_EQ(secrets.seats[White].marks, kWhiteMarks);
  EXPECT_EQ(moves.at(1).clock, 800);
  EXPECT_EQ(store.record("first")->outcome, (Outcome{Result::WhiteWins, Reason::Timeout}));
  EXPECT_EQ(store.find("damaged")->moves.at(0).move, "e2e5");
}

TEST(Format4, GamesKeepTheirTermsAndDeletionsAreFinished) {
  const ScratchFolder folder;
  copy_file(kTestData / "stores/format-4.db", folder / "toothless.db");
  SQLite::Database(folder / "toothless.db", SQLite::OPEN_READWRITE).exec(R"(
    INSERT INTO players VALUES ('heir', 'Heir', 'key', 0, 0, 1);
    INSERT INTO events VALUES ('cup', 't', 'Cup', 'feeble', 'swiss', 3, 7, 0, 7, 3, 0, 1, 1, 'gone', 1, 'running', 0, 2);
    INSERT INTO entrants VALUES ('cup', 1, 'gone', '', 0, 0), ('cup', 2, 'heir', '', 0, 0);
    UPDATE games SET id = 'board', reason = 'aborted', white_player = 'gone', black_player = 'heir', event = 'cup',
      round = 1, board = 1, is_set_up = 1, is_rated = 1, is_unlisted = 1, challenged = 'heir', host = 'black',
      opponent = 'computer', level = 5, initial_ms = 9, increment_ms = 8, first_move_ms = 6, days = 0 WHERE number = 1;
    INSERT INTO pairings VALUES ('cup', 1, 1, 1, 2, '-+', 'board');
    INSERT INTO messages VALUES ('a', 'board', 'white', '', 'before the name', 1), ('b', 'board', 'black', '', 'stays', 2))");
  const Store store(folder.path());
  app::GameRecord game = store.record("board").value();
  EXPECT_THAT(game.absent, ElementsAre(true, false));
  game.terms.variant = Variant::Chess;
  game.terms.start.clear();
  EXPECT_EQ(
      app::storedText(game.terms),
      R"({"variant":"chess","start":"","isSetUp":true,"opponent":"computer","host":"black","level":5,)"
      R"("clock":{"initial":9,"increment":8,"firstMove":6},"isRated":true,"isUnlisted":true,)"
      R"("challenged":"heir","event":{"id":"cup","round":1,"board":1}})");
  ASSERT_EQ(store.club().chat("board").size(), 1);
  EXPECT_EQ(store.club().chat("board")[0].text, "stays");
  const club::StoredEvent cup = store.club().event("cup").value();
  EXPECT_EQ(cup.record.organiserId, "heir");
  EXPECT_TRUE(cup.entrants[0].isWithdrawn && !cup.entrants[1].isWithdrawn);
  EXPECT_EQ(cup.record.terms.start, info(Variant::Feeble).startFen);
  EXPECT_TRUE(cup.record.terms.isRated && cup.record.terms.isUnlisted &&
              cup.record.terms.clock->days == 3);
}

}  // namespace
}  // namespace toothless::server
