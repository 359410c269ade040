#include "support/club_fixture.hpp"
#include "toothless/core/random.hpp"
#include "toothless/core/text.hpp"

namespace toothless::server {
namespace {

/// Plays an event in which anyone may come late, stay away, withdraw, be renamed or be deleted, and
/// keeps its own account of what each of them is owed.
class WholeEvent : public ClubFixture, public testing::WithParamInterface<int> {
 protected:
  struct Outing {
    /// 0 for a bye.
    int opponent = 0;
    double points = 0;
    bool wasPlayed = false;
    bool isAbsent = false;
  };
  struct Person {
    std::string key;
    std::string name;
    bool isOut = false;
    bool isDeleted = false;
    /// By round.
    std::map<int, Outing> outings;
  };

  bool chance(int oneIn) { return random_.below(oneIn) == 0; }
  std::vector<int> active() const {
    std::vector<int> ids;
    for (const auto& [id, person] : people_) {
      if (!person.isOut) ids.push_back(id);
    }
    return ids;
  }
  /// Two must be left to play.
  bool canSpareOne() const { return active().size() > 3; }

  void enter() {
    const std::string name = fmt::format("Player {}", people_.size() + 1);
    const std::string key = newPlayer(name);
    people_[must(event_ + "/entrants", key)["id"].integer()] = {key, name};
  }
  void remove(Person& person) {
    chance(2) ? void(must("/me/delete", person.key)) : void(moderate("remove-player", person.name));
    person.name = "Anonymous";
    person.isOut = person.isDeleted = true;
  }
  /// What may happen at any moment, and ends no game.
  void stir(bool mayEnter) {
    if (chance(8)) store();
    if (chance(60)) restart();
    const int id = 1 + random_.below(static_cast<int>(people_.size()));
    Person& person = people_[id];
    if (person.isDeleted) return;
    if (chance(10)) must("/me/name", person.key, {{"name", person.name += "'"}});
    if (mayEnter && chance(25) && people_.size() < 40) enter();
    if (person.isOut ? chance(4) : chance(25) && canSpareOne()) {
      person.isOut = !person.isOut;
      must(fmt::format("{}/entrants/{}", event_, id), chance(2) ? person.key : organiser_,
           {{"withdrawn", person.isOut}});
    }
  }

  void note(const std::array<int, 2>& ids, Color winner, bool wasPlayed) {
    for (const Color color : kColors)
      people_[ids.at(color)].outings[round_] = {ids.at(~color), color == winner ? 1.0 : 0.0,
                                                wasPlayed, !wasPlayed && color != winner};
  }

  /// Takes a game to its end, or leaves it to the deadline and gives whoever is not coming.
  std::optional<int> play(const Json& board, bool mayEnter) {
    const std::array<int, 2> ids{board["white"].integer(), board["black"].integer()};
    const std::string game = gameOf(board);
    const Color loser = kColors.at(random_.below(2));
    Person& leaver = people_[ids.at(loser)];
    const int fate = canSpareOne() ? random_.below(16) : 2;
    const bool staysAway = fate == 0;
    const bool isDeleted = fate == 1;
    // The two markings, and then the two first moves.
    const int steps = staysAway ? (chance(2) ? 0 : 2) + loser : isDeleted ? random_.below(5) : 4;
    for (int step = 0; step < 4; ++step) {
      const Color color = kColors.at(step % 2);
      const bool isLoneMarking = staysAway && steps < 2 && step < 2 && color != loser;
      if (step >= steps && !isLoneMarking) continue;
      const std::string key = people_[ids.at(color)].key;
      if (step < 2) {
        must(game + "/marks", key,
             {{"squares", split(color == White ? kWhiteMarks : kBlackMarks, ",")}});
      } else {
        must(game + "/moves", key, {{"move", color == White ? "e4" : "e5"}, {"ply", step - 2}});
      }
    }
    stir(mayEnter);
    note(ids, ~loser, steps == 4);
    if (staysAway) return ids.at(loser);
    isDeleted ? remove(leaver) : void(must(game + "/resign", leaver.key));
    return std::nullopt;
  }

  bool canAllMeetAnew(std::vector<int> ids) {
    if (ids.empty()) return true;
    const int one = ids.back();
    ids.pop_back();
    return std::ranges::any_of(ids, [&](int other) {
      std::vector<int> rest = ids;
      std::erase(rest, other);
      return std::ranges::none_of(
                 people_[one].outings,
                 [&](const auto& outing) { return outing.second.opponent == other; }) &&
             canAllMeetAnew(rest);
    });
  }

  /// Only when those who are left cannot be paired anew does the organiser step in.
  Json pairRound() {
    const Json paired = ask(event_ + "/rounds", organiser_, {{"round", round_}});
    if (!paired.contains("error")) return paired["rounds"].back();
    EXPECT_THAT(paired["error"].text(), HasSubstr("no legal pairing is left"));
    std::vector<int> ids = active();
    if (ids.size() % 2 == 1) ids.insert(ids.begin(), 0);
    EXPECT_FALSE(canAllMeetAnew(ids));
    std::vector<Json> pairs;
    for (; !ids.empty(); ids.resize(ids.size() - 2)) {
      const int other = ids.end()[-2];
      pairs.push_back({{"white", ids.back()}, {"black", other == 0 ? Json() : Json(other)}});
    }
    return must(event_ + "/rounds", organiser_, {{"round", round_}, {"pairs", pairs}})["rounds"]
        .back();
  }

  void playRound(bool mayEnter) {
    ++round_;
    const Json boards = pairRound();
    std::set<int> seated;
    std::vector<Json> games;
    for (const Json& board : boards.items()) {
      const std::array<int, 2> ids{board["white"].integer(),
                                   board["black"].isNull() ? 0 : board["black"].integer()};
      seated.insert(ids.begin(), ids.end());
      if (!board["game"].isNull()) {
        games.push_back(board);
        continue;
      }
      ASSERT_TRUE(ids[Black] == 0 ||
                  (!isSwiss_ && (people_[ids[White]].isOut || people_[ids[Black]].isOut)));
      for (const Color color : kColors) {
        if (ids.at(color) == 0) continue;
        Person& person = people_[ids.at(color)];
        const bool scores = ids[Black] == 0 ? isSwiss_ : !person.isOut;
        person.outings[round_] = {ids.at(~color), scores ? 1.0 : 0.0, false, person.isOut};
      }
    }
    for (const int id : active()) ASSERT_TRUE(seated.contains(id)) << id;
    std::vector<int> missing;
    for (const Json& board : games) {
      if (const auto id = play(board, mayEnter)) missing.push_back(*id);
    }
    wait(10 * app::kMinute);
    for (const int id : missing) people_[id].isOut = true;
    if (ask(event_)["stage"] == "finished") return;
    for (const int id : missing) {
      people_[id].isOut = canSpareOne();
      if (!people_[id].isOut) must(event_ + "/entrants", people_[id].key);
    }
    if (chance(4) && canSpareOne()) remove(people_[active().at(random_.below(3))]);
  }

  bool leftEarly(int id) {
    std::vector<bool> absences;
    for (const auto& [round, outing] : people_[id].outings) {
      if (outing.opponent != 0) absences.push_back(outing.isAbsent);
    }
    return !isSwiss_ && (people_[id].isOut || absences.back()) &&
           2 * std::ranges::count(absences, false) < std::ssize(absences);
  }
  double pointsOf(int id) {
    double points = 0;
    for (const auto& [round, outing] : people_[id].outings)
      points +=
          outing.opponent != 0 && (leftEarly(id) || leftEarly(outing.opponent)) ? 0 : outing.points;
    return points;
  }
  /// An opponent who left is worth a draw for each round since.
  double buchholzOf(int id) {
    double sum = 0;
    for (int round = 1; round <= round_ && isSwiss_; ++round) {
      const auto own = people_[id].outings.find(round);
      const bool wasPlayed = own != people_[id].outings.end() && own->second.wasPlayed;
      sum += pointsOf(wasPlayed ? own->second.opponent : id);
      if (!wasPlayed) continue;
      const auto& theirs = people_[own->second.opponent].outings;
      for (int later = round_; !theirs.contains(later) || theirs.at(later).isAbsent; --later)
        sum += theirs.contains(later) ? 0 : 0.5;
    }
    return sum;
  }

  Random random_{static_cast<std::uint64_t>(GetParam())};
  bool isSwiss_ = GetParam() % 3 != 0;
  std::map<int, Person> people_;
  int round_ = 0;
};

TEST_P(WholeEvent, PlaysEveryRoundAndWrongsNobody) {
  const int count = std::array{4, 5, 6, 7, 9, 12, 17, 40}.at(GetParam() / 3 % (isSwiss_ ? 8 : 6));
  const int rounds = std::min(count - 1, 7);
  newEvent({{"variant", "feint"},
            {"format", isSwiss_ ? "swiss" : "round-robin"},
            {"rounds", rounds},
            {"rated", true}});
  for (int number = 0; number < count; ++number) enter();
  while (ask(event_)["stage"] != "finished" && !HasFailure()) playRound(round_ + 2 < rounds);
  EXPECT_TRUE(!isSwiss_ || round_ == rounds);

  restart();
  const std::vector<Json> table = ask(event_)["entrants"].items();
  std::optional<std::tuple<bool, double, double>> above;
  for (const Json& row : table) {
    const int id = row["id"].integer();
    SCOPED_TRACE(row.dump());
    EXPECT_EQ(row["name"], people_[id].name);
    EXPECT_EQ(row["withdrawn"], people_[id].isOut);
    EXPECT_EQ(row["points"], pointsOf(id));
    EXPECT_EQ(row["buchholz"], buchholzOf(id));
    EXPECT_TRUE(isSwiss_ || std::ranges::count_if(people_[id].outings, [](const auto& outing) {
                              return outing.second.opponent != 0;
                            }) == std::ssize(table) - 1);
    const std::tuple merit(!leftEarly(id), pointsOf(id), buchholzOf(id));
    EXPECT_LE(merit, above.value_or(merit));
    above = merit;
  }
  EXPECT_EQ(std::ssize(table), std::ranges::count_if(people_, [](const auto& entry) {
              return !entry.second.outings.empty() || !entry.second.isOut;
            }));
}

INSTANTIATE_TEST_SUITE_P(Seeds, WholeEvent, testing::Range(0, 24));

}  // namespace
}  // namespace toothless::server
