#include "toothless/club/players/rater.hpp"

#include "toothless/club/ratings/glicko.hpp"

namespace toothless::club {

void Rater::onFinish(app::LiveGame& game) {
  const Result result = game.record().outcome.result;
  if (!game.terms().isRated || result == Result::Undecided || !game.record().haveBothMoved())
    return;
  const Variant variant = game.terms().variant;
  std::array<Player, 2> sides;
  std::array<Rating, 2> before;
  for (const Color color : kColors) {
    const Player* player = players_.find(game.record().players.at(color));
    if (player == nullptr) return;
    sides.at(color) = *player;
    before.at(color) = agedTo(sides.at(color).ratings[variant], context_.now());
  }
  std::array<app::RatingChange, 2> changes;
  for (const Color color : kColors) {
    const Encounter encounter{before.at(~color),
                              result == Result::Draw ? 0.5 : result == winFor(color)};
    Rating& after = sides.at(color).ratings[variant];
    after = afterPeriod(before.at(color), {&encounter, 1});
    after.lastPlayed = context_.now();
    const app::ShownRating was = shown(before.at(color));
    changes.at(color) = {was, shown(after).rating - was.rating};
    players_.save(std::move(sides.at(color)));
  }
  game.noteRatings(changes);
}

}  // namespace toothless::club
