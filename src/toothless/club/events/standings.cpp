#include "toothless/club/events/standings.hpp"

#include <algorithm>

namespace toothless::club {
namespace {

/// One round of one entrant's.
struct Outing {
  /// Null if they were not paired.
  const Pairing* board = nullptr;
  Color side = White;

  bool isMissed() const { return board == nullptr || wasAbsent(*board, side); }
  std::optional<int> opponent() const { return side == White ? board->black : board->white; }
};

/// By entrant's id, and then by round.
std::vector<std::vector<Outing>> cardsOf(const Event& event) {
  std::vector<std::vector<Outing>> cards(event.everyEntry().size() + 1,
                                         std::vector<Outing>(event.rounds().size()));
  for (const auto& boards : event.rounds()) {
    for (const Pairing& board : boards) {
      cards[board.white][board.round - 1] = {&board, White};
      if (board.black) cards[*board.black][board.round - 1] = {&board, Black};
    }
  }
  return cards;
}

bool leftEarly(const Event& event, const Entrant& entrant, std::vector<Outing> card,
               int fieldSize) {
  std::erase_if(card,
                [](const Outing& outing) { return outing.board == nullptr || !outing.opponent(); });
  const bool isOver = event.record().stage == Stage::Finished;
  // Over the board, people stop coming without saying so.
  const bool hasLeft = entrant.isWithdrawn || (isOver && !card.empty() && card.back().isMissed());
  const auto attended = std::ssize(card) - std::ranges::count_if(card, &Outing::isMissed);
  return hasLeft && 2 * attended < (isOver ? std::ssize(card) : fieldSize - 1);
}

/// The rounds for which they were not paired, since they last came.
int roundsSinceLeaving(const std::vector<Outing>& card) {
  int rounds = 0;
  for (auto outing = card.rbegin(); outing != card.rend() && outing->isMissed(); ++outing)
    rounds += outing->board == nullptr;
  return rounds;
}

}  // namespace

std::vector<Standing> standingsOf(const Event& event) {
  const Format format = event.record().format;
  const bool isSwiss = format == Format::Swiss;
  const auto cards = cardsOf(event);
  std::vector<Standing> table;
  for (Entrant& entrant : event.entrants()) table.push_back({std::move(entrant)});
  std::vector<bool> isAnnulled(cards.size());
  for (Standing& row : table) {
    const int id = row.entrant.id;
    row.isAnnulled =
        !isSwiss && leftEarly(event, row.entrant, cards[id], static_cast<int>(table.size()));
    isAnnulled[id] = row.isAnnulled;
  }
  const auto pointsIn = [&](const Outing& outing) {
    const Pairing* board = outing.board;
    const bool counts =
        board != nullptr && !isAnnulled[board->white] && !isAnnulled[board->black.value_or(0)];
    return counts ? halfPointsOf(*board, outing.side, format) / 2.0 : 0;
  };

  // What each is worth to an opponent's tie-breaks: after a withdrawal, every round is a draw.
  std::vector<double> worth(cards.size());
  for (Standing& row : table) {
    const std::vector<Outing>& card = cards[row.entrant.id];
    for (const Outing& outing : card) {
      row.points += pointsIn(outing);
      row.wins += pointsIn(outing) == 1 && wasPlayed(*outing.board);
    }
    worth[row.entrant.id] = row.points + (isSwiss ? roundsSinceLeaving(card) / 2.0 : 0);
  }
  for (Standing& row : table) {
    for (const Outing& outing : cards[row.entrant.id]) {
      if (outing.board != nullptr && !outing.board->score) continue;
      // In a Swiss, a round that was not played is one against someone with the entrant's own
      // score.
      const bool hasOpponent =
          outing.board != nullptr && outing.opponent() && (!isSwiss || wasPlayed(*outing.board));
      const double theirs = hasOpponent ? worth[*outing.opponent()] : row.points;
      if (isSwiss) row.buchholz += theirs;
      row.sonnebornBerger += pointsIn(outing) * theirs;
    }
  }

  const auto merit = [](const Standing& row) {
    return std::tuple(!row.isAnnulled, row.points, row.buchholz, row.sonnebornBerger, row.wins);
  };
  std::ranges::stable_sort(table, std::greater(), merit);
  for (int place = 0; place < std::ssize(table); ++place) {
    const bool isTied = place > 0 && merit(table[place]) == merit(table[place - 1]);
    table[place].rank = isTied ? table[place - 1].rank : place + 1;
  }
  return table;
}

}  // namespace toothless::club
