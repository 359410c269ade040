#pragma once

#include "support/helpers.hpp"
#include "support/json.hpp"
#include "toothless/app/application.hpp"
#include "toothless/app/games/memory_archive.hpp"
#include "toothless/core/text.hpp"

namespace toothless::app {

class CountingKeys final : public Keys {
 public:
  std::string hashOf(std::string_view secret) const override {
    return "hash of " + std::string(secret);
  }

 private:
  std::string randomText(int length) override { return fmt::format("{:0{}}", ++count_, length); }

  int count_ = 0;
};

/// An adapter whose time, writes and searches come when the test says.
class AppFixture : public testing::Test {
 protected:
  AppFixture() { restart(); }

  void restart(Millis downtime = 0) {
    searches_.clear();
    app_.emplace(archive_, keys_, settings_, "");
    app_->resume(now_, now_ + downtime);
    now_ += downtime;
    carryOut();
  }

  /// Stores the changes, unless the disk is slow, and keeps the rest for the test.
  void carryOut() {
    Effects effects = app_->takeEffects();
    EXPECT_THAT(effects.faults, testing::IsEmpty());
    for (SearchRequest& search : effects.searches) searches_.push_back(std::move(search));
    for (const auto& [to, text] : effects.messages) heard_[to].push_back(Json::parse(*text));
    cancelled_ += std::ssize(effects.cancelledSearches);
    if (effects.changes.isEmpty()) return;
    transactions_.push_back(effects.changes);
    if (isDiskSlow_) return;
    archive_.apply(effects.changes);
    app_->stored(effects.changes, now_);
  }

  Json ask(const std::string& path, Caller caller = {}, const Json& body = {}) {
    Request request{
        body.isNull() ? "GET" : "POST", path, Fields(), {}, body.isNull() ? "" : body.dump()};
    if (caller) request.headers["authorization"] = "Bearer " + tokens_.at(*caller);
    Allowances unlimited;
    Response response = app_->answer(request, unlimited, now_);
    while (response.work) response = app_->proceed(response.work({}), now_);
    carryOut();
    return Json::parse(response.body);
  }
  Json post(const std::string& route, Caller caller, const Json& body = Json::object()) {
    return ask("/api/games/" + id_ + "/" + route, caller, body);
  }
  Json view(Caller caller = {}) { return ask("/api/games/" + id_, caller); }

  /// White is the host. A friend joins at once.
  void open(const char* variant, const Json& terms = Json::object()) {
    const Json usual{{"variant", variant},
                     {"color", "white"},
                     {"level", 1},
                     {"clock", {{"initial", 60}, {"increment", 2}}}};
    const Json seat = ask("/api/games", {}, usual.with(terms));
    id_ = seat["id"].text();
    tokens_[White] = seat["token"].text();
    if (!terms.contains("opponent"))
      tokens_[Black] = post("join", {}, {{"invite", seat["invite"]}})["token"].text();
  }
  void mark(Color color) {
    ASSERT_FALSE(
        post("marks", color, {{"squares", split(color == White ? kWhiteMarks : kBlackMarks, ",")}})
            .contains("error"));
  }
  void play(std::string_view moves) {
    for (const std::string_view move : split(moves)) {
      const Json before = view();
      const Json after = post("moves", parseColor(before["turn"].text()),
                              {{"move", move}, {"ply", before["history"].size()}});
      ASSERT_FALSE(after.contains("error")) << after;
    }
  }
  void wait(Millis time) {
    app_->tick(now_ += time);
    carryOut();
  }
  void say(SubscriberId subscriber, const Json& message) {
    app_->hear(id_, subscriber, message.dump(), now_);
    carryOut();
  }
  std::array<Millis, 2> clocks() {
    const Json clock = view()["clock"];
    return {clock["white"].integer(), clock["black"].integer()};
  }
  Outcome storedOutcome() const { return archive_.record(id_)->outcome; }

  /// It counts from the next restart.
  Settings settings_{.skipsPauses = true};
  MemoryArchive archive_;
  CountingKeys keys_;
  std::optional<Application> app_;
  Millis now_ = 1'000'000;
  bool isDiskSlow_ = false;
  std::string id_;
  std::array<std::string, 2> tokens_;
  std::vector<Transaction> transactions_;
  std::vector<SearchRequest> searches_;
  int cancelled_ = 0;
  std::map<SubscriberId, std::vector<Json>> heard_;
};

}  // namespace toothless::app
