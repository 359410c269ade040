#include <algorithm>
#include <utility>

#include "toothless/app/games/new_terms.hpp"
#include "toothless/app/protocol/request_error.hpp"
#include "toothless/club/events/event.hpp"

// How a round's pairs are checked, seated, changed and taken back.
namespace toothless::club {

using app::conflict;

namespace {

/// The pairs have it on the same board, with the same colours.
bool stays(const Pairing& board, const std::vector<Pair>& pairs) {
  return board.board <= std::ssize(pairs) &&
         pairs[board.board - 1] == Pair{board.white, board.black};
}

}  // namespace

void Event::startRound(const std::vector<Pair>& pairs) {
  requireNextRound();
  checkPairs(pairs, static_cast<int>(rounds_.size()) + 1, {});
  rounds_.emplace_back();
  if (record_.terms.isShuffled && starts_.size() < rounds_.size())
    starts_.push_back({static_cast<int>(rounds_.size()), app::drawStart(record_.terms)});
  seat(pairs);
}

std::vector<Pairing> Event::boardsNotIn(const std::vector<Pair>& pairs) const {
  if (rounds_.empty()) conflict("no-such-round"_code, "no round has been paired");
  std::vector<Pairing> dropped = rounds_.back();
  std::erase_if(dropped, [&](const Pairing& board) { return stays(board, pairs); });
  return dropped;
}

void Event::redrawRound(const std::vector<Pair>& pairs) {
  const std::vector<Pairing> dropped = boardsNotIn(pairs);
  const int round = static_cast<int>(rounds_.size());
  for (const Pairing& board : dropped) {
    if (board.score &&
        (!board.gameId.empty() || board.score != walkover({board.white, board.black})))
      conflict("round-begun/result"_code, "board {board} of round {round} already has a result",
               board.board, round);
  }
  if (!pairs.empty()) checkPairs(pairs, round, rounds_.back());
  if (dropped.empty() && pairs.size() == rounds_.back().size()) return;
  isChanged_ = true;
  redrawnRounds_.insert(round);
  std::erase_if(changedBoards_, [&](const auto& place) { return place.first == round; });
  pairs.empty() ? rounds_.pop_back() : seat(pairs);
  notePaired();
}

void Event::checkPairs(const std::vector<Pair>& pairs, int round,
                       std::span<const Pairing> kept) const {
  if (pairs.empty() || !pairs.front().black)
    refuse("bad-pairing/no-games"_code, "a round needs at least one game");
  if (!std::ranges::is_partitioned(pairs, [](const Pair& pair) { return pair.black.has_value(); }))
    refuse("bad-pairing"_code, "byes come after the games");
  const bool isSwiss = record_.format == Format::Swiss;
  std::vector<int> opponents(entrants_.size() + 1);
  for (std::size_t index = 0; index < pairs.size(); ++index) {
    const auto& [white, black] = pairs[index];
    const bool isKept = index < kept.size() && stays(kept[index], pairs);
    for (const auto& [id, other] : {std::pair(std::optional(white), black), {black, white}}) {
      if (!id) continue;
      // A round robin goes on pairing those who leave it, as forfeits.
      if (entrant(*id).isWithdrawn && !isKept && (isSwiss || !paired_.contains(*id)))
        conflict("entrant-withdrawn"_code, "a player on board {board} has withdrawn", index + 1);
      if (std::exchange(opponents[*id], other.value_or(*id)) != 0)
        refuse("bad-pairing/twice"_code, "a player on board {board} is paired twice", index + 1);
    }
  }
  for (int earlier = 1; earlier < round && !isSwiss; ++earlier) {
    for (const Pairing& board : rounds_[earlier - 1]) {
      if (opponents[board.white] == board.black)
        conflict("repeated-pairing"_code,
                 "two players would meet again, as on board {board} of round {round}", board.board,
                 earlier);
    }
  }
}

std::optional<Score> Event::walkover(const Pair& pair) const {
  if (!pair.black) return Score::Bye;
  if (entrant(pair.white).isWithdrawn)
    return entrant(*pair.black).isWithdrawn ? Score::BothAbsent : Score::WhiteAbsent;
  return entrant(*pair.black).isWithdrawn ? std::optional(Score::BlackAbsent) : std::nullopt;
}

void Event::seat(const std::vector<Pair>& pairs) {
  std::vector<Pairing>& boards = rounds_.back();
  const int round = static_cast<int>(rounds_.size());
  const std::size_t before = boards.size();
  boards.resize(pairs.size());
  for (std::size_t index = 0; index < pairs.size(); ++index) {
    const auto& [white, black] = pairs[index];
    const int number = static_cast<int>(index) + 1;
    Pairing& board = change(round, number);
    if (index >= before || !stays(board, pairs))
      board = {round, number, white, black, walkover(pairs[index])};
    paired_.insert({white, black.value_or(white)});
  }
}

void Event::notePaired() {
  paired_.clear();
  for (const auto& boards : rounds_) {
    for (const Pairing& board : boards)
      paired_.insert({board.white, board.black.value_or(board.white)});
  }
}

}  // namespace toothless::club
