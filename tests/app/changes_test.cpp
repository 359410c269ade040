#include "support/app_fixture.hpp"

namespace toothless::app {
namespace {

template <class Type>
concept OffersSecrets = requires(Type& value) { value.takeChange(0); } || requires(Type& value) {
  value.secrets_;
} || requires(Type& value) { value.secrets; } || requires(Type& value) { value.game_; };
static_assert(OffersSecrets<StoredGame> && OffersSecrets<GameChange>);
static_assert(!OffersSecrets<LiveGame> && !OffersSecrets<GameView> && !OffersSecrets<GameRecord>);

using Changes = AppFixture;

TEST_F(Changes, AMoveStoresItselfAloneAndNoSecret) {
  open("feint");
  for (const Color color : kColors) mark(color);
  play("e4 d5 exd5");
  const GameChange& change = transactions_.back().games.at(0);
  ASSERT_EQ(change.newMoves.size(), 1);
  EXPECT_EQ(change.newMoves[0].move, "e4d5");
  EXPECT_FALSE(change.secrets || change.keptPlies);
  EXPECT_EQ(change.record.position, view()["fen"].text());
}

TEST_F(Changes, AGameKeepsTheStartThatItHad) {
  open("feeble");
  StoredGame stored = *archive_.find(id_);
  EXPECT_EQ(stored.record.terms.start, info(Variant::Feeble).startFen);
  // As if the usual start had been another when it was made.
  stored.record.terms.start = "rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1 b1=ne 0,0";
  archive_.put(stored);
  restart();
  EXPECT_EQ(view()["fen"], stored.record.terms.start);
  EXPECT_EQ(view()["setUp"], false);
}

/// When a game finishes, it aborts another.
class Canceller final : public GameListener {
 public:
  Canceller(GameService& games, std::string other) : games_(games), other_(std::move(other)) {}

  void onFinish(LiveGame& game) override {
    finished.push_back(game.id());
    if (game.id() == other_) return;
    games_.get(other_).abort(0);
    games_.commit(games_.get(other_));
  }

  std::vector<std::string> finished;

 private:
  GameService& games_;
  std::string other_;
};

TEST_F(Changes, EveryEndingIsPublishedOnceAndItsListenersShareItsTransaction) {
  const std::vector<std::function<void()>> endings{
      [&] { play("g4 Qh4"); }, [&] { post("resign", White); }, [&] { wait(60'000); },
      [&] {
        for (const Color color : kColors) post("draw", color, {{"agree", true}});
      }};
  for (const auto& end : endings) {
    restart();
    open("chess", {{"clock", nullptr}});
    const std::string other = id_;
    Canceller listener(app_->games(), other);
    app_->addListener(listener);
    open("chess");
    play("f3 e5");
    end();
    EXPECT_EQ(transactions_.back().games.size(), 2);
    post("rematch", White, {{"agree", true}});
    EXPECT_THAT(listener.finished, ElementsAre(id_, other));
    EXPECT_EQ(archive_.record(other)->outcome.reason, Reason::Aborted);
  }
}

TEST_F(Changes, AFailedWriteUndoesAllThatWaitedAndHaltsFlagsAndSearches) {
  open("chess", {{"opponent", "computer"}});
  play("e4");
  const std::string thinking = id_;
  const std::string thinkingToken = tokens_[White];
  open("chess");
  play("e4 e5");
  const Json before = view(White);
  isDiskSlow_ = true;
  play("Nf3 Nc6");
  post("resign", White);
  const auto tokens = std::exchange(tokens_, {thinkingToken});
  ask("/api/games/" + thinking + "/resign", White, Json::object());
  tokens_ = tokens;
  searches_.clear();

  app_->undoUnstored(now_);
  EXPECT_EQ(view(White), before);
  wait(kMinute);
  EXPECT_EQ(view()["phase"], "playing");
  EXPECT_TRUE(searches_.empty());
  app_->stored({}, now_);
  carryOut();
  EXPECT_EQ(searches_.at(0).ticket.gameId, thinking);
}

TEST_F(Changes, AnAnswerIsProvisionalOnlyWhileItsOwnGameIsAheadOfTheStore) {
  open("chess");
  const std::string settled = id_;
  open("chess");
  isDiskSlow_ = true;
  play("e4");
  for (const std::string& id : {settled, id_}) {
    Allowances unlimited;
    app_->answer({"GET", "/api/games/" + id}, unlimited, now_);
    EXPECT_EQ(app_->takeEffects().isProvisional, id == id_);
  }
}

}  // namespace
}  // namespace toothless::app
