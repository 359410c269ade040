#include "toothless/club/events/event.hpp"

#include "support/helpers.hpp"
#include "toothless/club/events/standings.hpp"
#include "toothless/core/random.hpp"

namespace toothless::club {
namespace {

Event eventOf(Format format, int entrants, int rounds = 0) {
  Event event({{.format = format, .plannedRounds = rounds}});
  for (int number = 0; number < entrants; ++number) event.enter({.guestName = "Guest"});
  return event;
}

void decideAtRandom(Event& event, Random& random) {
  for (const Pairing& board : event.rounds().back()) {
    const auto score = static_cast<Score>(random.below(random.below(10) == 0 ? 6 : 3));
    if (!board.score) event.setScore(board.round, board.board, score);
  }
  event.takeChange();
}

/// Worked out from the pairings alone.
struct Past {
  std::map<int, int> halfPoints;
  /// Such as "WBB".
  std::map<int, std::string> colors;
  std::multiset<int> byes;
  std::set<int> forfeitWinners;
  std::multiset<std::pair<int, int>> meetings;

  explicit Past(const Event& event) {
    for (const auto& boards : event.rounds()) {
      for (const Pairing& board : boards) add(board, event.record().format);
    }
  }
  void add(const Pairing& board, Format format) {
    halfPoints[board.white] += halfPointsOf(board, White, format);
    if (!board.black) return void(byes.insert(board.white));
    halfPoints[*board.black] += halfPointsOf(board, Black, format);
    colors[board.white] += 'W';
    colors[*board.black] += 'B';
    if (board.score == Score::BlackAbsent) forfeitWinners.insert(board.white);
    if (board.score == Score::WhiteAbsent) forfeitWinners.insert(*board.black);
    meetings.insert(std::minmax(board.white, *board.black));
  }
};

int balanceOf(const std::string& colors) {
  return static_cast<int>(2 * std::ranges::count(colors, 'W') - std::ssize(colors));
}

bool areFair(const std::string& colors) {
  return std::abs(balanceOf(colors)) <= 2 && !colors.ends_with("WWW") && !colors.ends_with("BBB");
}

/// Whether the bye has had a point by forfeit, the bye's score, and the sum of the squares of the
/// score gaps.
using Cost = std::array<int, 3>;

Cost costOf(const std::vector<Pair>& pairs, Past& past) {
  Cost cost{};
  for (const auto& [white, black] : pairs) {
    const int gap = past.halfPoints[white] - past.halfPoints[black.value_or(white)];
    cost[0] += !black && past.forfeitWinners.contains(white);
    cost[1] += black ? 0 : past.halfPoints[white];
    cost[2] += gap * gap;
  }
  return cost;
}

/// Tries every round that keeps all the rules, until `isEnough` says so of one. While it is asked,
/// `past` has that round too, but for its points. 0 stands for the bye.
bool anyFairRound(std::vector<int> ids, Past& past, std::vector<Pair>& pairs,
                  const std::function<bool()>& isEnough) {
  if (ids.empty()) return isEnough();
  const int one = ids.back();
  ids.pop_back();
  return std::ranges::any_of(ids, [&](int other) {
    if (other == 0 ? past.byes.contains(one) : past.meetings.contains(std::minmax(one, other)))
      return false;
    std::vector<int> rest = ids;
    std::erase(rest, other);
    bool isFound = false;
    if (other == 0) {
      const auto bye = past.byes.insert(one);
      pairs.push_back({one});
      isFound = anyFairRound(rest, past, pairs, isEnough);
      pairs.pop_back();
      past.byes.erase(bye);
      return isFound;
    }
    const auto meeting = past.meetings.insert(std::minmax(one, other));
    for (const auto& [white, black] : {std::pair(one, other), {other, one}}) {
      pairs.push_back({white, black});
      const std::array areAllowed{areFair(past.colors[white] += 'W'),
                                  areFair(past.colors[black] += 'B')};
      isFound =
          isFound || (areAllowed[0] && areAllowed[1] && anyFairRound(rest, past, pairs, isEnough));
      past.colors[white].pop_back();
      past.colors[black].pop_back();
      pairs.pop_back();
    }
    past.meetings.erase(meeting);
    return isFound;
  });
}

bool canFinish(const std::vector<int>& ids, Past& past, int rounds) {
  std::vector<Pair> pairs;
  return rounds == 0 ||
         anyFairRound(ids, past, pairs, [&] { return canFinish(ids, past, rounds - 1); });
}

/// Of the rounds after which the rest can still be played fairly.
std::optional<Cost> leastCost(std::vector<int> ids, Past& past, int rounds) {
  if (ids.size() % 2 == 1) ids.insert(ids.begin(), 0);
  std::optional<Cost> least;
  std::vector<Pair> pairs;
  anyFairRound(ids, past, pairs, [&] {
    const Cost cost = costOf(pairs, past);
    if ((!least || cost < *least) && canFinish(ids, past, rounds - 1)) least = cost;
    return false;
  });
  return least;
}

std::vector<int> activeIn(const Event& event) {
  std::vector<int> ids;
  for (const Entrant& entrant : event.entrants()) {
    if (!entrant.isWithdrawn) ids.push_back(entrant.id);
  }
  return ids;
}

std::vector<int> idsIn(const std::vector<Pair>& pairs) {
  std::vector<int> ids;
  for (const auto& [white, black] : pairs) {
    ids.push_back(white);
    if (black) ids.push_back(*black);
  }
  std::ranges::sort(ids);
  return ids;
}

void comeAndGo(Event& event, Random& random) {
  if (random.below(4) == 0) event.enter({.guestName = "Late"});
  const std::vector<int> ids = activeIn(event);
  if (ids.size() > 2 && random.below(4) == 0)
    event.setWithdrawn(ids[random.below(ids.size())], true);
}

void expectSwissRules(const Event& event) {
  const Past past(event);
  for (const auto& meeting : past.meetings) ASSERT_EQ(past.meetings.count(meeting), 1);
  for (const int id : past.byes) ASSERT_EQ(past.byes.count(id), 1);
  for (const auto& [id, colors] : past.colors) ASSERT_TRUE(areFair(colors)) << colors;
}

/// Plays the next round, with each game's result as `scoreOf` gives it.
void playRound(Event& event, const std::function<Score(const Pairing&)>& scoreOf) {
  event.startRound(event.nextDraw().pair());
  for (const Pairing& board : event.rounds().back()) {
    if (!board.score) event.setScore(board.round, board.board, scoreOf(board));
  }
  event.takeChange();
}

Score lowerWins(const Pairing& board) {
  return board.white < board.black ? Score::WhiteWins : Score::BlackWins;
}

std::map<int, Standing> standingsById(const Event& event) {
  std::map<int, Standing> rows;
  for (const Standing& row : standingsOf(event)) rows[row.entrant.id] = row;
  return rows;
}

TEST(Swiss, SmallEventsArePairedAsCloselyAsTryingEverySchedule) {
  int compared = 0;
  for (int seed = 1; seed <= 60; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const int count = 3 + seed % 5;
    const int rounds = std::min(count - 1 + count % 2, 5);
    Event event = eventOf(Format::Swiss, count, rounds);
    for (int left = rounds; left > 0 && activeIn(event).size() <= 8; --left) {
      Past past(event);
      const auto least = leastCost(activeIn(event), past, left);
      if (!least) break;
      const std::vector<Pair> pairs = event.nextDraw().pair();
      ASSERT_EQ(costOf(pairs, past), *least);
      ++compared;
      event.startRound(pairs);
      expectSwissRules(event);
      decideAtRandom(event, random);
      if (left > 1 && count < 7 && seed % 2 == 0) comeAndGo(event, random);
    }
  }
  EXPECT_GT(compared, 200);
}

TEST(Swiss, AnUnchangedFieldPlaysAsManyRoundsAsItHasOpponentsWithFairColours) {
  for (int seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const int count = seed < 20 ? 6 : 2 + seed % 20;
    const int rounds = count - 1 + count % 2;
    Event event = eventOf(Format::Swiss, count, kMostRounds);
    for (int round = 0; round < rounds; ++round) {
      event.startRound(event.nextDraw().pair());
      expectSwissRules(event);
      decideAtRandom(event, random);
    }
    EXPECT_THAT(refusalOf([&] { event.nextDraw().pair(); }), HasSubstr("no legal pairing is left"));
  }
}

TEST(Swiss, ColoursGiveWayOnlyToFinishTheRounds) {
  Event event = eventOf(Format::Swiss, 4, 3);
  for (const std::vector<Pair>& pairs : {std::vector<Pair>{{1, 3}, {2, 4}}, {{1, 4}, {2, 3}}}) {
    event.startRound(pairs);
    for (const int board : {1, 2}) event.setScore(std::ssize(event.rounds()), board, Score::Draw);
  }
  playRound(event, lowerWins);
  EXPECT_THAT(Past(event).meetings, testing::IsSupersetOf({std::pair(1, 2), std::pair(3, 4)}));
}

TEST(Swiss, NoColourComesThreeTimesRunningWhenTheSeedsAlwaysWin) {
  Event event = eventOf(Format::Swiss, 8, 5);
  for (int round = 0; round < 5; ++round) {
    playRound(event, lowerWins);
    expectSwissRules(event);
  }
}

TEST(Swiss, SixPlayersFinishFourRoundsThatWhiteAlwaysWins) {
  Event event = eventOf(Format::Swiss, 6, 4);
  for (int round = 0; round < 4; ++round)
    playRound(event, [](const Pairing&) { return Score::WhiteWins; });
  EXPECT_EQ(event.record().stage, Stage::Finished);
}

TEST(Swiss, APointByForfeitIsNotFollowedByABye) {
  Event event = eventOf(Format::Swiss, 5, 4);
  for (int round = 0; round < 4; ++round)
    playRound(event, [](const Pairing& board) {
      return board.round == 1 && board.white == 1 ? Score::WhiteAbsent : Score::BlackWins;
    });
  const Past past(event);
  ASSERT_EQ(past.forfeitWinners.size(), 1);
  EXPECT_FALSE(past.byes.contains(*past.forfeitWinners.begin()));
}

TEST(Swiss, LargeEventsKeepTheRules) {
  for (const int count : {16, 17, 24, 33, 50, 75, 128, 199, 200}) {
    SCOPED_TRACE(count);
    Random random(count);
    Event event = eventOf(Format::Swiss, count, 7);
    for (int round = 0; round < 7; ++round) {
      if (round > 0) comeAndGo(event, random);
      const std::vector<Pair> pairs = event.nextDraw().pair();
      ASSERT_EQ(idsIn(pairs), activeIn(event));
      event.startRound(pairs);
      expectSwissRules(event);
      decideAtRandom(event, random);
    }
    EXPECT_EQ(event.record().stage, Stage::Finished);
  }
}

TEST(Swiss, TheTopHalfFirstMeetsTheBottomHalf) {
  Event event({{.plannedRounds = 3}});
  for (const int rating : {1400, 1900, 0, 1700, 1600}) event.enter({.rating = rating});
  std::vector<std::pair<int, int>> boards;
  for (const auto& [white, black] : event.nextDraw().pair())
    boards.emplace_back(white, black.value_or(0));
  EXPECT_THAT(boards, ElementsAre(std::pair(2, 5), std::pair(1, 4), std::pair(3, 0)));
}

TEST(RoundRobin, EveryoneMeetsOnceInTheFewestRoundsWithEvenColours) {
  for (const int count : {2, 3, 4, 5, 6, 7, 8, 11, 12, 20, 41, 200}) {
    SCOPED_TRACE(count);
    Random random(count);
    Event event = eventOf(Format::RoundRobin, count);
    const int rounds = count - 1 + count % 2;
    EXPECT_EQ(event.plannedRounds(), rounds);
    for (int round = 0; round < rounds; ++round) {
      const std::vector<Pair> pairs = event.nextDraw().pair();
      ASSERT_EQ(idsIn(pairs), activeIn(event));
      event.startRound(pairs);
      decideAtRandom(event, random);
    }
    EXPECT_EQ(event.record().stage, Stage::Finished);
    const Past past(event);
    EXPECT_EQ(std::set(past.meetings.begin(), past.meetings.end()).size(), count * (count - 1) / 2);
    for (const auto& [id, colors] : past.colors)
      ASSERT_EQ(std::abs(balanceOf(colors)), 1 - count % 2);
  }
}

TEST(RoundRobin, LateEntrantsMeetEveryoneAndLeaversForfeit) {
  for (int seed = 1; seed <= 40; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Event event = eventOf(Format::RoundRobin, 4 + seed % 9);
    while (event.record().stage != Stage::Finished) {
      if (event.rounds().size() == 1 || event.rounds().size() == 2) comeAndGo(event, random);
      event.startRound(event.nextDraw().pair());
      for (const Pairing& board : event.rounds().back()) {
        if (!board.black) continue;
        const bool isEmpty =
            event.entrant(board.white).isWithdrawn || event.entrant(*board.black).isWithdrawn;
        ASSERT_EQ(board.score.has_value(), isEmpty);
        for (const auto& [side, id] : {std::pair(White, board.white), {Black, *board.black}}) {
          EXPECT_EQ(halfPointsOf(board, side, Format::RoundRobin),
                    isEmpty && !event.entrant(id).isWithdrawn ? 2 : 0);
        }
      }
      decideAtRandom(event, random);
    }
    const std::size_t count = event.entrants().size();
    const Past past(event);
    EXPECT_EQ(past.meetings.size(), count * (count - 1) / 2);
    EXPECT_EQ(std::set(past.meetings.begin(), past.meetings.end()).size(), past.meetings.size());
    EXPECT_LE(event.rounds().size(), count + 3);
  }
}

TEST(Standings, BreakTiesByTheOpponentsPoints) {
  Event event = eventOf(Format::Swiss, 5, 2);
  event.startRound({{1, 2}, {3, 4}, {5}});
  event.setScore(1, 1, Score::WhiteWins);
  event.setScore(1, 2, Score::Draw);
  event.startRound({{5, 1}, {2, 3}, {4}});
  event.setScore(2, 1, Score::Draw);
  event.setScore(2, 2, Score::BlackAbsent);
  std::vector<std::array<double, 6>> table;
  for (const Standing& row : standingsOf(event))
    table.push_back({1.0 * row.rank, 1.0 * row.entrant.id, row.points, row.buchholz,
                     row.sonnebornBerger, 1.0 * row.wins});
  EXPECT_EQ(table, (std::vector<std::array<double, 6>>{{1, 5, 1.5, 3, 2.25, 0},
                                                       {2, 1, 1.5, 2.5, 1.75, 1},
                                                       {3, 4, 1.5, 2, 1.75, 0},
                                                       {4, 2, 1, 2.5, 1, 0},
                                                       {5, 3, 0.5, 2, 0.75, 0}}));
}

TEST(Standings, CountTheRoundsAfterAnOpponentWithdrewAsDraws) {
  Event event = eventOf(Format::Swiss, 8, 4);
  playRound(event, lowerWins);
  for (const int id : {5, 6}) event.setWithdrawn(id, true);
  for (int round = 1; round < 4; ++round) playRound(event, lowerWins);
  EXPECT_EQ(standingsById(event)[1].buchholz, 9.5);
}

TEST(Standings, CountRoundsMissedBeforeAReturnAsLosses) {
  Event event = eventOf(Format::Swiss, 4, 3);
  for (const std::vector<Pair>& pairs : {std::vector<Pair>{{1, 2}, {3, 4}}, {{3, 1}}, {{2, 3}}}) {
    event.startRound(pairs);
    for (const Pairing& board : event.rounds().back())
      event.setScore(board.round, board.board, Score::WhiteWins);
  }
  auto rows = standingsById(event);
  // 4 is worth two draws, 1 a win and a draw, and 2 only a win.
  EXPECT_EQ(rows[3].buchholz, 1 + 1.5 + 1);
  // The two rounds that 4 missed are against someone with 4's own score.
  EXPECT_EQ(rows[4].buchholz, 2 + 0 + 0);
  EXPECT_EQ(rows[2].buchholz, 1.5 + 1 + 2);
}

TEST(Standings, LeaveOutWhoeverLeftARoundRobinBeforeHalfTheirGames) {
  for (const int stayed : {1, 2, 3}) {
    Event event = eventOf(Format::RoundRobin, 6);
    for (int round = 1; round <= 5; ++round) {
      playRound(event, [](const Pairing& board) {
        return board.white == 6   ? Score::WhiteWins
               : board.black == 6 ? Score::BlackWins
                                  : Score::Draw;
      });
      if (round == stayed) event.setWithdrawn(6, true);
    }
    std::multiset<double> points;
    for (const auto& [id, row] : standingsById(event)) {
      EXPECT_EQ(row.isAnnulled, id == 6 && stayed < 3);
      EXPECT_TRUE(stayed == 3 || row.rank == (id == 6 ? 6 : 1));
      points.insert(row.points);
    }
    EXPECT_EQ(points, (stayed < 3 ? std::multiset<double>{0, 2, 2, 2, 2, 2}
                                  : std::multiset<double>{2, 2, 2, 3, 3, 3}));
  }
}

TEST(Rounds, CanBeChangedOrTakenBackOnlyWhereThereIsNoResult) {
  Event event = eventOf(Format::Swiss, 7, 3);
  event.startRound({{1, 2}, {3, 4}, {5, 6}, {7}});
  event.setScore(1, 1, Score::Draw);
  const auto refusal = [&](const std::vector<Pair>& pairs) {
    return refusalOf([&] { event.redrawRound(pairs); });
  };
  EXPECT_THAT(refusal({}), HasSubstr("board 1 of round 1 already has a result"));
  EXPECT_THAT(refusal({{2, 1}, {3, 4}}), HasSubstr("already has a result"));
  EXPECT_THAT(refusal({{1, 2}, {3, 1}}), HasSubstr("paired twice"));
  EXPECT_THAT(refusal({{1, 2}, {3, 3}}), HasSubstr("paired twice"));
  EXPECT_THAT(refusal({{1, 2}, {3, 9}}), HasSubstr("no such entrant"));
  EXPECT_THAT(refusal({{1, 2}, {7}, {3, 4}}), HasSubstr("byes come after"));
  event.setWithdrawn(6, true);
  EXPECT_THAT(refusal({{1, 2}, {3, 6}}), HasSubstr("has withdrawn"));
  event.redrawRound({{1, 2}, {4, 3}, {5, 7}});
  EXPECT_EQ(event.pairing(1, 1).score, Score::Draw);
  EXPECT_EQ(event.pairing(1, 3).score, std::nullopt);
  EXPECT_EQ(event.entrants().size(), 6);
  event.setScore(1, 1, std::nullopt);
  event.redrawRound({});
  event.takeChange();
  EXPECT_EQ(event.record().stage, Stage::Open);
}

TEST(Rounds, OfARoundRobinPairedByHandStillMeetEveryoneOnce) {
  Event event = eventOf(Format::RoundRobin, 6);
  event.startRound({{1, 2}, {3, 4}, {5, 6}});
  for (const int board : {1, 2, 3}) event.setScore(1, board, Score::Draw);
  EXPECT_THAT(refusalOf([&] { event.startRound({{4, 3}}); }), HasSubstr("would meet again"));
  while (event.record().stage != Stage::Finished) playRound(event, lowerWins);
  const Past past(event);
  EXPECT_EQ(past.meetings.size(), 15);
  EXPECT_EQ(std::set(past.meetings.begin(), past.meetings.end()).size(), 15);
}

TEST(Entries, StopAtTheLimit) {
  Event event = eventOf(Format::RoundRobin, kMostInARoundRobin);
  EXPECT_THAT(refusalOf([&] { event.enter({}); }), HasSubstr("at most 200 entrants"));
  event.setWithdrawn(1, true);
  event.enter({});
  EXPECT_THAT(refusalOf([&] { event.setWithdrawn(1, false); }), HasSubstr("at most 200 entrants"));
}

}  // namespace
}  // namespace toothless::club
