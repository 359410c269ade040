#include "toothless/engine/feint/belief.hpp"

#include <cmath>

#include "toothless/game/secrets.hpp"
#include "toothless/rules/feint/marking.hpp"

namespace toothless::engine {

double leaningOf(const Observer& observer, Square origin, const Habits& habits) {
  const PieceType type = observer.start()[origin].type();
  const auto& weights = habits.tells.at(type);
  double leaning = 0;
  // Where a piece stands says nothing if it was put there.
  if (observer.hasQuota()) {
    leaning = habits.favourOf(origin);
    if (const auto post = postOf(observer, origin)) leaning += habits.posts[type][*post];
  }
  for (int tell = 0; tell < kTells; ++tell) {
    leaning += weights[tell] * observer.strength(origin, static_cast<Tell>(tell));
  }
  return leaning;
}

Belief::Belief(const Observer& observer, Color color, const Habits& habits)
    : color_(color), hasQuota_(observer.hasQuota()), ties_(habits.ties) {
  const Bitboard army = observer.start().pieces(color);
  const Bitboard secret = army & ~observer.shownMarked() & ~observer.shownUnmarked();
  for (const Square origin : Squares(army & observer.shownMarked())) chances_[origin] = 1;
  if (!hasQuota_) {
    for (const Square origin : Squares(secret)) {
      const double chance = 1 / (1 + std::exp(-leaningOf(observer, origin, habits)));
      chances_[origin] = std::lerp(chance, 0.5, kFloor);
    }
    return;
  }

  shownMarked_ = asWhites(color, army & observer.shownMarked() & ~observer.start().pieces(King));
  shownUnmarked_ = asWhites(color, army & observer.shownUnmarked());
  possible_ = feint::countMarkings(White, shownMarked_, shownUnmarked_);
  const auto originOf = [&](Square home) { return color == White ? home : home ^ 56; };
  MarkingTable::ByPiece factors;
  for (Square home = 0; home < 16; ++home) {
    const bool isShown = contains(shownMarked_, home);
    factors[home] = {1.0 * !isShown, contains(secret, originOf(home))
                                         ? std::exp(leaningOf(observer, originOf(home), habits))
                                         : isShown};
  }
  factors_ = MarkingTable::bySet(factors);

  MarkingTable::BySet sums = (ties_ ? *ties_ : MarkingTable::even()).sumsBySet(factors_);
  for (const int rank : {0, 1}) {
    const Bitboard group = asWhites(color, secret) & rankMask(rank);
    // Folding the sets in half sums out the highest file each time.
    std::array<double, 8> with{};
    for (int file = 7; file >= 0; --file) {
      for (int set = 0; set < 1 << file; ++set) {
        with[file] += sums[rank][set | 1 << file];
        sums[rank][set] += sums[rank][set | 1 << file];
      }
    }
    total_ = sums[rank][0];
    if (!group || possible_ == 0) continue;
    const double counted =
        1.0 * feint::countMarkings(White, shownMarked_ | bit(lowest(group)), shownUnmarked_) /
        possible_;
    const bool isDeduced = counted == 0 || counted == 1;
    for (const Square home : Squares(group)) {
      chances_[originOf(home)] =
          isDeduced ? counted : std::lerp(with[fileOf(home)] / total_, counted, kFloor);
    }
  }
}

double Belief::chanceOfMarking(Bitboard marking) const {
  marking = asWhites(color_, marking);
  if ((marking & shownUnmarked_) || (shownMarked_ & ~marking)) return 0;
  const double weight =
      (ties_ ? (*ties_)[marking] : 1) * factors_[0][marking & 255] * factors_[1][marking >> 8];
  return std::lerp(weight / total_, 1.0 / possible_, kFloor);
}

Bitboard Belief::draw(Random& random) const {
  Bitboard drawn = 0;
  if (!hasQuota_) {
    for (Square origin = 0; origin < 64; ++origin) {
      if (random.unit() < chances_[origin]) drawn |= bit(origin);
    }
    return drawn;
  }
  double left = random.unit();
  for (const Bitboard marking : feint::allMarkings(color_)) {
    const double share = chanceOfMarking(marking);
    if (share > 0) drawn = marking;
    left -= share;
    if (left < 0) break;
  }
  return drawn;
}

void givePublicOdds(UncertainPosition& position, Color color, const Observer& observer,
                    const Habits& habits) {
  const Bitboard secret = position.board().pieces(color) & ~position.revealed();
  if (!secret) return;
  const Belief belief(observer, color, habits);
  for (const Square square : Squares(secret))
    position.believe(square, belief.chanceOf(observer.originOf(square)));
}

UncertainPosition withPublicOdds(const feint::Position& position, const Observer& observer,
                                 const Habits& habits) {
  UncertainPosition uncertain(position);
  for (const Color color : kColors) givePublicOdds(uncertain, color, observer, habits);
  return uncertain;
}

Bitboard drawOwnMarks(const feint::Position& start, Color color, const Habits& habits,
                      Random& random) {
  const Bitboard open = start.unknown() & start.board().pieces(color);
  if (!secrets::hasQuota(start)) return open;

  const Bitboard settled = (feint::homePawns(color) | feint::homeOfficers(color)) & ~open;
  Bitboard chosen = 0;
  double total = 0;
  for (const Bitboard marking : feint::allMarkings(color)) {
    if ((marking ^ start.marked()) & settled) continue;
    double favour = 0;
    for (const Square square : Squares(marking)) favour += habits.favourOf(square);
    const double weight =
        std::exp(favour) * (habits.ties ? (*habits.ties)[asWhites(color, marking)] : 1);
    total += weight;
    if (random.unit() * total < weight) chosen = marking;
  }
  return chosen;
}

}  // namespace toothless::engine
