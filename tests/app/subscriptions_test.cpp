#include "support/app_fixture.hpp"

namespace toothless::app {
namespace {

using Sockets = AppFixture;

/// As docs/openapi.yaml says a client should, but with the pieces by id.
Json stateAfter(const std::vector<Json>& messages) {
  std::map<std::string, Json> state;
  std::map<std::string, Json> pieces;
  const auto append = [&](const char* list, const Json& item) {
    std::vector<Json> items = state.at(list).items();
    items.push_back(item);
    state[list] = items;
  };
  for (const Json& message : messages) {
    const bool isUpdate = message.contains("update");
    if (!isUpdate) state = pieces = {};
    for (const auto& [name, value] : (isUpdate ? message["update"] : message).fields()) {
      if (name == "pieces" || name == "changedPieces") {
        for (const Json& piece : value.items()) pieces[piece["id"].text()] = piece;
      } else if (name == "played") {
        append("history", value);
      } else if (name == "lostPiece") {
        pieces.erase(value["id"].text());
        append("lost", value);
      } else {
        state[name] = value;
      }
    }
  }
  state["pieces"] = pieces;
  return state;
}

TEST_F(Sockets, UpdatesAddUpToTheSnapshotThatOthersAreSent) {
  Random random(1);
  for (const Variant variant : kVariants) {
    restart();
    heard_.clear();
    open(std::string(info(variant).id).c_str());
    // White, Black and a spectator, each with a socket of either kind.
    for (SubscriberId id = 0; id < 6; ++id)
      say(id, {{"token", id < 4 ? Json(tokens_.at(id / 2)) : Json()}, {"updates", id % 2 == 1}});
    for (const Color color : kColors) {
      if (info(variant).hasMarks) mark(color);
    }
    int updates = 0;
    for (int step = 0; step < 60 && view()["phase"] == "playing"; ++step) {
      const Color mover = *parseColor(view()["turn"].text());
      const Json seen = view(mover);
      const auto kinds = seen["kinds"].fields();
      const Json choices =
          kinds.empty() || random.below(2) == 0 ? seen["legal"] : Json{kinds.begin()->first};
      if (step % 7 == 6) post("takeback", kColors.at(random.below(2)), {{"agree", true}});
      if (step % 14 == 13) post("takeback", mover, {{"agree", true}});
      say(2 * mover + 1, {{"move", choices[random.below(static_cast<int>(choices.size()))]},
                          {"ply", seen["history"].size()}});
      std::erase_if(heard_[2 * mover + 1],
                    [](const Json& message) { return message.contains("error"); });
      updates += heard_[1].back().contains("update");
      for (SubscriberId id = 0; id < 6; id += 2) {
        heard_[id] = {heard_[id].back()};
        if (step % 5 == 4) {
          ASSERT_EQ(stateAfter(heard_[id + 1]), stateAfter(heard_[id]))
              << info(variant).id << ' ' << step;
        }
      }
    }
    EXPECT_GT(updates, 20);
  }
}

TEST_F(Sockets, AnUpdateHoldsOnlyWhatChanged) {
  open("chess");
  say(1, {{"updates", true}});
  play("a3");
  const Json update = heard_[1].back()["update"];
  EXPECT_EQ(update["played"], "a3");
  // The pawn, and the rook whose attack it has lengthened.
  EXPECT_EQ(update["changedPieces"].size(), 2);
  EXPECT_FALSE(update.contains("history") || update.contains("pieces"));
  post("takeback", White, {{"agree", true}});
  EXPECT_FALSE(heard_[1].back()["update"].contains("fen"));
}

TEST_F(Sockets, OnlyTheSeatToMoveCanMove) {
  open("chess");
  say(1, Json::object());
  say(2, {{"token", tokens_[Black]}});
  const std::size_t stored = transactions_.size();
  for (SubscriberId id = 1; id <= 3; ++id) {
    say(id, {{"move", "e4"}, {"ply", 0}});
    EXPECT_THAT(heard_[id].back()["error"].text(),
                HasSubstr(id == 2 ? "White's move" : "only a player"));
  }
  EXPECT_EQ(transactions_.size(), stored);
}

TEST_F(Sockets, AChallengeStaysInTheLobbyForAsLongAsItsHostIsThere) {
  open("chess", {{"opponent", "anyone"}});
  say(1, {{"token", tokens_[White]}});
  wait(180 * kMinute);
  EXPECT_EQ(ask("/api/lobby")["challenges"].size(), 1);
  app_->leave(id_, 1, now_);
  wait(2 * kMinute);
  EXPECT_EQ(ask("/api/lobby")["challenges"].size(), 0);
}

}  // namespace
}  // namespace toothless::app
