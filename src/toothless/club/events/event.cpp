#include "toothless/club/events/event.hpp"

#include <algorithm>
#include <utility>

#include "toothless/app/protocol/request_error.hpp"

namespace toothless::club {

using app::conflict;

int halfPointsOf(const Pairing& pairing, Color side, Format format) {
  switch (pairing.score.value_or(Score::BothAbsent)) {
    case Score::WhiteWins:
    case Score::BlackAbsent: return side == White ? 2 : 0;
    case Score::BlackWins:
    case Score::WhiteAbsent: return side == Black ? 2 : 0;
    case Score::Draw: return 1;
    case Score::Bye: return format == Format::Swiss ? 2 : 0;
    case Score::BothAbsent: break;
  }
  return 0;
}

bool wasPlayed(const Pairing& pairing) {
  return pairing.score && *pairing.score <= Score::Draw;
}

bool wasAbsent(const Pairing& pairing, Color side) {
  return pairing.score == Score::BothAbsent ||
         pairing.score == (side == White ? Score::WhiteAbsent : Score::BlackAbsent);
}

std::vector<Pair> Draw::pair() const {
  if (format == Format::RoundRobin) return pairRoundRobin(seeded, round);
  if (auto pairs = pairSwiss(seeded, roundsLeft)) return std::move(*pairs);
  conflict("no-pairing-left"_code,
           "no legal pairing is left for round {round}: someone would meet an opponent again or "
           "get a second bye. Pair it by hand, add entrants, or finish the event",
           round);
}

Event::Event(StoredEvent stored)
    : record_(std::move(stored.record)),
      tokenHash_(std::move(stored.tokenHash)),
      entrants_(std::move(stored.entrants)),
      starts_(std::move(stored.starts)),
      storedStarts_(starts_.size()),
      isChanged_(record_.version == 0) {
  for (Pairing& pairing : stored.pairings) {
    rounds_.resize(pairing.round);
    rounds_.back().push_back(std::move(pairing));
  }
  notePaired();
}

std::vector<Entrant> Event::entrants() const {
  std::vector<Entrant> shown;
  std::ranges::copy_if(entrants_, std::back_inserter(shown), [&](const Entrant& entrant) {
    return !entrant.isWithdrawn || paired_.contains(entrant.id);
  });
  return shown;
}

const Entrant& Event::entrant(int id) const {
  if (id < 1 || id > std::ssize(entrants_))
    refuse(app::Status::NotFound, "no-such-entrant"_code, "there is no such entrant");
  return entrants_[id - 1];
}

const Entrant* Event::entrantFor(const std::string& playerId) const {
  const auto found = std::ranges::find(entrants_, playerId, &Entrant::playerId);
  return playerId.empty() || found == entrants_.end() ? nullptr : &*found;
}

const Pairing& Event::pairing(int round, int board) const {
  if (round < 1 || round > std::ssize(rounds_))
    refuse("no-such-round"_code, "round {round} has not been paired", round);
  const std::vector<Pairing>& boards = rounds_[round - 1];
  if (board < 1 || board > std::ssize(boards))
    refuse("no-such-board"_code, "round {round} has no board {board}", round, board);
  return boards[board - 1];
}

const std::string& Event::startOf(int round) const {
  return record_.terms.isShuffled ? starts_.at(round - 1).fen : record_.terms.start;
}

int Event::plannedRounds() const {
  const int played = static_cast<int>(rounds_.size());
  if (!hasRoundsLeft()) return played;
  if (record_.format == Format::Swiss) return record_.plannedRounds;
  std::vector<int> games(entrants_.size() + 1);
  for (const auto& boards : rounds_) {
    for (const Pairing& board : boards) {
      if (!board.black) continue;
      ++games[board.white];
      ++games[*board.black];
    }
  }
  const std::vector<Entrant> field = entrants();
  const int count = static_cast<int>(field.size());
  int least = count + count % 2 - 1;
  for (const Entrant& one : field) least = std::max(least, played + count - 1 - games[one.id]);
  return std::max(least, 0);
}

int Event::enter(Entrant entrant) {
  requireUnfinished();
  requireRoom();
  if (std::ssize(entrants_) >= 2L * kMostInASwiss)
    conflict("event-full/entries"_code, "this event has had its limit of {most} entries",
             entrants_.size());
  if (!hasRoundsLeft() && record_.format == Format::Swiss)
    conflict("entries-closed"_code, "the last round has begun");
  entrant.id = static_cast<int>(entrants_.size()) + 1;
  changedEntrants_.insert(entrant.id);
  isChanged_ = true;
  return entrants_.emplace_back(std::move(entrant)).id;
}

void Event::setWithdrawn(int id, bool isWithdrawn) {
  if (entrant(id).isWithdrawn == isWithdrawn) return;
  requireUnfinished();
  if (!isWithdrawn && !paired_.contains(id)) requireRoom();
  change(id).isWithdrawn = isWithdrawn;
}

void Event::renameGuest(int id, std::string name) {
  if (!entrant(id).playerId.empty())
    conflict("not-your-name"_code, "only that player can change their own name");
  if (entrant(id).guestName != name) change(id).guestName = std::move(name);
}

void Event::setOrganiser(std::string playerId) {
  record_.organiserId = std::move(playerId);
  isChanged_ = true;
}

void Event::setTokenHash(std::string hash) {
  isChanged_ |= hash != tokenHash_;
  tokenHash_ = std::move(hash);
}

Draw Event::nextDraw() const {
  requireNextRound();
  const int played = static_cast<int>(rounds_.size());
  Draw draw{record_.format, played + 1, record_.plannedRounds - played, contenders()};
  if (record_.format == Format::Swiss) {
    std::erase_if(draw.seeded, [&](const Contender& one) { return entrant(one.id).isWithdrawn; });
    std::ranges::stable_sort(draw.seeded, std::greater(),
                             [&](const Contender& one) { return entrant(one.id).rating; });
  }
  if (draw.seeded.size() < 2)
    conflict("too-few-entrants"_code, "a round needs at least two entrants");
  return draw;
}

void Event::setGame(int round, int board, std::string gameId) {
  change(round, board).gameId = std::move(gameId);
}

void Event::setScore(int round, int board, std::optional<Score> score) {
  const Pairing& old = pairing(round, board);
  if (!old.black)
    refuse("bye-has-no-result"_code,
           "board {board} of round {round} is a bye, which has no result to enter", board, round);
  if (old.score == score) return;
  if (!score && (round < std::ssize(rounds_) || !old.gameId.empty()))
    conflict("cannot-clear-result"_code, "that result can be corrected, but no longer cleared");
  change(round, board).score = score;
}

void Event::close() {
  isChanged_ |= !std::exchange(record_.isClosed, true);
}

StoredEvent Event::takeChange() {
  isChanged_ = false;
  ++record_.version;
  record_.stage = resultsAwaited() == 0 && !hasRoundsLeft() ? Stage::Finished
                  : rounds_.empty()                         ? Stage::Open
                                                            : Stage::Running;
  StoredEvent changed{record_, tokenHash_};
  changed.starts.assign(starts_.begin() + std::exchange(storedStarts_, starts_.size()),
                        starts_.end());
  changed.redrawnRounds = std::exchange(redrawnRounds_, {});
  for (const int id : std::exchange(changedEntrants_, {})) changed.entrants.push_back(entrant(id));
  for (const auto& [round, board] : std::exchange(changedBoards_, {}))
    changed.pairings.push_back(pairing(round, board));
  return changed;
}

void Event::requireRoom() const {
  const bool isSwiss = record_.format == Format::Swiss;
  const int most = isSwiss ? kMostInASwiss : kMostInARoundRobin;
  if (std::ssize(entrants()) >= most)
    conflict("event-full"_code, "a {format} has at most {most} entrants",
             isSwiss ? "Swiss" : "round robin", most);
}

void Event::requireUnfinished() const {
  if (record_.stage == Stage::Finished) conflict("event-over"_code, "the event is over");
}

void Event::requireNextRound() const {
  if (const int awaited = resultsAwaited(); awaited > 0)
    conflict("results-awaited/round"_code, "round {round} still needs {awaited} {noun}",
             rounds_.size(), awaited, awaited == 1 ? "result" : "results");
  if (!hasRoundsLeft()) conflict("event-over"_code, "the event is over");
}

int Event::resultsAwaited() const {
  if (rounds_.empty()) return 0;
  return static_cast<int>(
      std::ranges::count_if(rounds_.back(), [](const Pairing& board) { return !board.score; }));
}

bool Event::hasRoundsLeft() const {
  if (record_.isClosed) return false;
  if (record_.format == Format::Swiss) return std::ssize(rounds_) < record_.plannedRounds;
  std::size_t games = 0;
  for (const auto& boards : rounds_)
    games +=
        std::ranges::count_if(boards, [](const Pairing& one) { return one.black.has_value(); });
  const std::size_t count = entrants().size();
  return rounds_.empty() || games < count * (count - 1) / 2;
}

std::vector<Contender> Event::contenders() const {
  std::vector<Contender> byId(entrants_.size() + 1);
  for (const auto& boards : rounds_) {
    for (const Pairing& board : boards) {
      byId[board.white].halfPoints += halfPointsOf(board, White, record_.format);
      byId[board.white].hadBye |= !board.black;
      if (!board.black) continue;
      byId[*board.black].halfPoints += halfPointsOf(board, Black, record_.format);
      const std::array ids{board.white, *board.black};
      for (const Color color : kColors) {
        Contender& side = byId[ids.at(color)];
        side.colors = side.colors.after(color);
        side.wonByForfeit |= wasAbsent(board, ~color) && !wasAbsent(board, color);
        side.met.insert(ids.at(~color));
      }
    }
  }
  std::vector<Contender> shown;
  for (const Entrant& entrant : entrants())
    shown.emplace_back(std::move(byId[entrant.id])).id = entrant.id;
  return shown;
}

Entrant& Event::change(int id) {
  isChanged_ = true;
  changedEntrants_.insert(id);
  return entrants_.at(id - 1);
}

Pairing& Event::change(int round, int board) {
  isChanged_ = true;
  changedBoards_.emplace(round, board);
  return rounds_.at(round - 1).at(board - 1);
}

}  // namespace toothless::club
