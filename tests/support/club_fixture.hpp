#pragma once

#include "support/helpers.hpp"
#include "support/json.hpp"
#include "toothless/club/club.hpp"
#include "toothless/server/sodium_keys.hpp"
#include "toothless/server/store/store.hpp"

namespace toothless::server {

/// A club on its real store, with no threads. Its time moves, and its changes are stored, when the
/// test says.
class ClubFixture : public testing::Test {
 protected:
  ClubFixture() { restart(); }

  void restart() {
    if (club_) store();
    club_.reset();
    app_.emplace(store_, keys_, app::Settings{}, "");
    club_.emplace(*app_, store_.club(), club::Limits{.players = 10'000, .events = 1000});
    app_->resume(now_, now_);
    gather();
  }

  void store() {
    const auto transactions = std::exchange(unstored_, {});
    store_.save(transactions, now_);
    for (const Transaction& transaction : transactions) {
      club_->stored(transaction.club);
      app_->stored(transaction.games, now_);
    }
  }

  void wait(app::Millis time) {
    app_->tick(now_ += time);
    club_->tick();
    gather();
  }

  /// `proof` is a player's key, or a token after "Bearer ".
  std::string text(const std::string& path, const std::string& proof = "", const Json& body = {}) {
    app::Request request{body.isNull() ? "GET" : "POST",
                         "/api" + path,
                         app::Fields(),
                         {},
                         body.isNull() ? "" : body.dump()};
    if (!proof.empty())
      request.headers[proof.starts_with("Bearer ") ? "authorization" : "x-player-key"] = proof;
    app::Allowances unlimited;
    app::Response response = app_->answer(request, unlimited, now_);
    while (response.work) {
      gather();
      store();
      response = app_->proceed([work = response.work] { return work({})(); }, now_);
    }
    gather();
    return response.body;
  }
  Json ask(const std::string& path, const std::string& proof = "", const Json& body = {}) {
    return Json::parse(text(path, proof, body));
  }
  Json must(const std::string& path, const std::string& proof, const Json& body = Json::object()) {
    Json answer = ask(path, proof, body);
    EXPECT_FALSE(answer.contains("error")) << path << ": " << answer;
    return answer;
  }
  std::string refusal(const std::string& path, const std::string& proof,
                      const Json& body = Json::object()) {
    const Json answer = ask(path, proof, body);
    return answer.contains("error") ? answer["error"].text() : "(accepted)";
  }
  std::string moderate(std::string_view action, const std::string& subject) {
    store();
    std::string done = club_->moderate(action, subject);
    gather();
    return done;
  }

  /// Gives their key.
  std::string newPlayer(const std::string& name) {
    return must("/players", "", {{"name", name}})["key"].text();
  }
  /// Sets `event_` and `organiser_`.
  void newEvent(const Json& terms, const std::string& maker = "") {
    const Json usual{{"name", "Club night"},
                     {"variant", "chess"},
                     {"format", "swiss"},
                     {"rounds", 3},
                     {"clock", {{"initial", 600}}}};
    const Json made = must("/events", maker, usual.with(terms));
    event_ = "/events/" + made["id"].text();
    organiser_ = "Bearer " + made["token"].text();
  }
  static std::string gameOf(const Json& board) { return "/games/" + board["game"].text(); }

  void gather() {
    app::Effects effects = app_->takeEffects();
    EXPECT_THAT(effects.faults, testing::IsEmpty());
    for (const app::Message& message : effects.messages)
      heard_[message.to].push_back(Json::parse(*message.text));
    Transaction transaction{std::move(effects.changes), club_->takeChanges()};
    if (!transaction.isEmpty()) unstored_.push_back(std::move(transaction));
  }

  ScratchFolder folder_;
  Store store_{folder_.path()};
  SodiumKeys keys_;
  std::optional<app::Application> app_;
  std::optional<club::Club> club_;
  app::Millis now_ = 1'000'000;
  std::vector<Transaction> unstored_;
  std::map<app::SubscriberId, std::vector<Json>> heard_;
  /// The latest event's path, and its token.
  std::string event_;
  std::string organiser_;
};

}  // namespace toothless::server
