#include "toothless/club/events/lookahead.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "toothless/core/random.hpp"

namespace toothless::club {
namespace {

using SeatSet = std::uint64_t;
/// White's seat and Black's.
using Board = std::array<int, 2>;

constexpr SeatSet only(int seat) {
  return SeatSet{1} << seat;
}

}  // namespace

/// One bounded depth-first search. It pairs a round, colours it, and goes on to the next.
class Lookahead::Search {
 public:
  Search(const Lookahead& field, ColorRule rule, int seed)
      : colors_(field.colors_),
        unmet_(field.unmet_),
        bye_(static_cast<int>(field.ids_.size())),
        everyone_(~SeatSet{0} >> (kLargestField - unmet_.size())),
        rule_(rule),
        seed_(seed) {}

  /// Leaves the first round's colours in `boards`. If that is empty, it pairs them as well.
  bool run(std::vector<Board>& boards, int rounds) {
    return boards.empty() ? pairRound(boards, rounds) : color(boards, 0, rounds);
  }
  /// It ran out of steps, so its failure proves nothing.
  bool gaveUp() const { return steps_ < 0; }

 private:
  /// Those who may have each colour in the round that is being paired.
  using Allowed = std::array<SeatSet, 2>;

  bool allows(int seat, Color side) const {
    return seat == bye_ || colors_[seat].allows(side, rule_);
  }
  int claim(int seat) const { return seat == bye_ ? 0 : colors_[seat].claimToWhite(); }

  bool pairRound(std::vector<Board>& boards, int rounds) {
    Allowed allowed{};
    for (int seat = 0; seat < std::ssize(unmet_); ++seat) {
      for (const Color side : kColors) allowed.at(side) |= allows(seat, side) ? only(seat) : 0;
    }
    return pair(boards, everyone_, allowed, rounds);
  }

  SeatSet opponentsOf(int seat, const Allowed& allowed) const {
    const SeatSet bye = bye_ < std::ssize(unmet_) ? only(bye_) : 0;
    if (seat == bye_) return unmet_[seat];
    return unmet_[seat] & (bye | (allowed[White] & only(seat) ? allowed[Black] : 0) |
                           (allowed[Black] & only(seat) ? allowed[White] : 0));
  }

  /// Whoever has the fewest opponents is paired first, and mostly with one due the other colour.
  bool pair(std::vector<Board>& boards, SeatSet free, const Allowed& allowed, int rounds) {
    if (free == 0) return color(boards, 0, rounds);
    if (--steps_ < 0) return false;
    int one = 0;
    SeatSet choices = ~SeatSet{0};
    std::array<SeatSet, 2> due{};
    for (SeatSet rest = free; rest != 0; rest &= rest - 1) {
      const int seat = std::countr_zero(rest);
      const SeatSet own = opponentsOf(seat, allowed) & free;
      due.at(claim(seat) > 0 ? White : Black) |= only(seat);
      if (std::popcount(own) >= std::popcount(choices)) continue;
      one = seat;
      choices = own;
    }
    Random random(seed_, rounds * kLargestField + one);
    const int turn = random.below(static_cast<int>(unmet_.size()));
    // If colours always alternated, the field would fall into two halves that only meet each other.
    const bool seeksColor = rule_ != ColorRule::Any && random.below(4) >= seed_ % 4;
    const SeatSet suited = seeksColor ? due.at(claim(one) > 0 ? Black : White) : 0;
    for (const SeatSet group : {choices & suited, choices & ~suited}) {
      for (SeatSet rest = std::rotr(group, turn); rest != 0 && !gaveUp(); rest &= rest - 1) {
        const int other = (std::countr_zero(rest) + turn) % static_cast<int>(kLargestField);
        boards.push_back(claim(one) >= claim(other) ? Board{one, other} : Board{other, one});
        if (pair(boards, free & ~only(one) & ~only(other), allowed, rounds)) return true;
        boards.pop_back();
      }
    }
    return false;
  }

  bool color(std::vector<Board>& boards, std::size_t index, int rounds) {
    if (index == boards.size()) {
      std::vector<Board> next;
      return rounds == 1 || pairRound(next, rounds - 1);
    }
    if (--steps_ < 0) return false;
    Board& board = boards[index];
    const int one = board[White];
    const int other = board[Black];
    const auto toggleMeeting = [&] {
      unmet_[one] ^= only(other);
      unmet_[other] ^= only(one);
    };
    toggleMeeting();
    const bool isBye = one == bye_ || other == bye_;
    if (isBye || rule_ == ColorRule::Any) {
      if (color(boards, index + 1, rounds)) return true;
    } else {
      for (int attempt = 0; attempt < 2; ++attempt) {
        if (colorAsSeated(boards, index, rounds)) return true;
        std::swap(board[White], board[Black]);
      }
    }
    toggleMeeting();
    return false;
  }

  bool colorAsSeated(std::vector<Board>& boards, std::size_t index, int rounds) {
    const auto [white, black] = boards[index];
    if (!allows(white, White) || !allows(black, Black)) return false;
    const std::array before{colors_[white], colors_[black]};
    colors_[white] = before[White].after(White);
    colors_[black] = before[Black].after(Black);
    if (color(boards, index + 1, rounds)) return true;
    colors_[white] = before[White];
    colors_[black] = before[Black];
    return false;
  }

  std::vector<ColorRecord> colors_;
  std::vector<SeatSet> unmet_;
  int bye_;
  SeatSet everyone_;
  ColorRule rule_;
  int seed_;
  int steps_ = 4000;
};

Lookahead::Lookahead(std::span<const Contender> field) : unmet_(field.size() + field.size() % 2) {
  std::vector<Contender> seated(field.begin(), field.end());
  std::ranges::sort(seated, std::less(), &Contender::id);
  const int count = static_cast<int>(seated.size());
  for (int one = 0; one < count; ++one) {
    ids_.push_back(seated[one].id);
    colors_.push_back(seated[one].colors);
    for (int other = one + 1; other < std::ssize(unmet_); ++other) {
      if (other == count ? seated[one].hadBye : seated[one].met.contains(seated[other].id))
        continue;
      unmet_[one] |= only(other);
      unmet_[other] |= only(one);
    }
  }
}

int Lookahead::mostRounds() const {
  int most = kLargestField;
  for (const SeatSet seats : unmet_) most = std::min(most, std::popcount(seats));
  return most;
}

std::optional<std::vector<Pair>> Lookahead::anyRound(int rounds, ColorRule rule) const {
  constexpr int kAttempts = 400;
  return find({}, rounds, rule, kAttempts);
}

std::optional<std::vector<Pair>> Lookahead::startingWith(const std::vector<Pair>& pairs, int rounds,
                                                         ColorRule rule) const {
  // Fewer than `anyRound` makes, so that it will find the rest again.
  constexpr int kAttempts = 40;
  return find(pairs, rounds, rule, kAttempts);
}

std::optional<std::vector<Pair>> Lookahead::find(const std::vector<Pair>& first, int rounds,
                                                 ColorRule rule, int attempts) const {
  const int bye = static_cast<int>(ids_.size());
  const auto seatOf = [&](std::optional<int> id) {
    return id ? static_cast<int>(std::ranges::lower_bound(ids_, *id) - ids_.begin()) : bye;
  };
  // A search that goes wrong early seldom recovers, so many short ones do better than a long one.
  for (int seed = 0; seed < attempts; ++seed) {
    std::vector<Board> boards;
    boards.reserve(first.size());
    for (const Pair& pair : first) boards.push_back({seatOf(pair.white), seatOf(pair.black)});
    Search search(*this, rule, seed);
    if (search.run(boards, rounds)) {
      std::vector<Pair> pairs;
      pairs.reserve(boards.size());
      for (const auto& [white, black] : boards)
        pairs.push_back(white == bye || black == bye ? Pair{ids_[std::min(white, black)]}
                                                     : Pair{ids_[white], ids_[black]});
      return pairs;
    }
    if (!search.gaveUp()) break;
  }
  return std::nullopt;
}

}  // namespace toothless::club
