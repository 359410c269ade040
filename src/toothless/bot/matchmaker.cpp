#include "toothless/bot/matchmaker.hpp"

#include <algorithm>
#include <ranges>

#include "toothless/core/random.hpp"

namespace toothless::bot {
namespace {

/// The other side can withdraw, or be taken by someone else, at any moment.
template <class Action>
void unlessTooLate(const Action& action) {
  try {
    action();
  } catch (const Refusal& refusal) {
    if (refusal.status != Refusal::kConflict) throw;
  }
}

}  // namespace

Matchmaker::Matchmaker(const Api& api, Log& log, const Wishes& wishes, const Person& self)
    : api_(api), log_(log), wishes_(wishes), self_(self) {}

void Matchmaker::survey(std::vector<Summary> games, int decided) {
  games_ = std::move(games);
  decided_ = decided;
}

std::string Matchmaker::objectionTo(const Summary& game) const {
  if (std::ranges::count(wishes_.variants, game.variant) == 0)
    return "it is not of a variant that is played";
  // Whoever has taken the bot's own challenge may have a rematch.
  if (!game.clock || (wishes_.seek && game.clock == wishes_.seek->clock)) return {};
  if (!game.clock->isWithin(wishes_.longest)) return "its clock is longer than --max-tc";
  return wishes_.shortest.isWithin(*game.clock) ? "" : "its clock is shorter than --min-tc";
}

bool Matchmaker::hasRoomForOpponent(const Summary& game) const {
  const auto begun = std::ranges::count_if(games_, [&](const Summary& other) {
    return !other.isWaiting && other.clock.has_value() == game.clock.has_value() &&
           other.opponentOf(self_).id == game.opponentOf(self_).id;
  });
  return begun < (game.clock ? wishes_.opponentGames : wishes_.opponentSlowGames);
}

bool Matchmaker::hasRoom(bool hasClock) const {
  // Well within the 200 games that the server lists.
  constexpr int kMostSlowGames = 100;
  const auto timed =
      std::ranges::count_if(games_, [](const Summary& game) { return game.clock.has_value(); });
  if (decided_ + timed >= wishes_.games) return false;
  return hasClock ? timed < wishes_.concurrency : std::ssize(games_) - timed < kMostSlowGames;
}

/// A game that is on offer comes before a challenge that nobody has taken.
bool Matchmaker::makeRoom(const Summary& game) {
  if (!hasRoomForOpponent(game)) return false;
  if (hasRoom(game.clock.has_value())) return true;
  const auto own = std::ranges::find_if(games_, &Summary::isWaiting);
  if (own == games_.end() || !game.clock) return false;
  // Two bots that have challenged each other must not both give way.
  const Person& host = game.players.at(game.host);
  if (host.isBot && own->challenged.id == host.id && self_.id < host.id) return false;
  withdraw(std::string(own->id));
  return hasRoom(true);
}

void Matchmaker::withdraw(const std::string& id) {
  unlessTooLate([&] {
    // Aborting would also end a game that has just begun.
    if (!api_.game(id).isWaiting) return;
    withdrawn_.push_back(id);
    api_.end(id, "abort");
    std::erase_if(games_, [&](const Summary& game) { return game.id == id; });
  });
}

void Matchmaker::withdrawAll() {
  for (const Summary& game : std::vector(games_)) {
    if (game.isWaiting) withdraw(game.id);
  }
}

void Matchmaker::take(const Summary& challenge) {
  if (!makeRoom(challenge)) return;
  unlessTooLate([&] {
    api_.join(challenge.id);
    games_.push_back(api_.game(challenge.id));
  });
}

void Matchmaker::answer(const std::vector<Summary>& challenges) {
  for (const Summary& challenge : std::views::reverse(challenges)) {
    const std::string objection = objectionTo(challenge);
    if (objection.empty()) {
      take(challenge);
      continue;
    }
    unlessTooLate([&] { api_.decline(challenge.id); });
    log_.note(fmt::format("Declined a challenge from {}: {}", challenge.opponentOf(self_).name,
                          objection));
  }
}

void Matchmaker::answerRematch(const Summary& game, bool isWilling) {
  try {
    const bool agrees = isWilling && objectionTo(game).empty() && makeRoom(game);
    const std::string next = api_.answer(game.id, "rematch", agrees).rematch;
    if (agrees && !next.empty()) games_.push_back(api_.game(next));
  } catch (const Refusal& refusal) {
    log_.warn(fmt::format("game {}: no rematch: {}", game.id, refusal.what()));
  }
}

void Matchmaker::joinFromLobby() {
  if (wishes_.joining == Joining::Nobody || Clock::now() < nextLook_) return;
  // At uneven times, so that two bots do not keep giving up their own for each other's.
  nextLook_ = Clock::now() + Milliseconds(1000 + unpredictableSeed() % 3000);
  const std::vector<Summary> lobby = api_.lobby();
  for (const Summary& challenge : std::views::reverse(lobby)) {
    const Person& host = challenge.players.at(challenge.host);
    const bool isWelcome = host.isBot || wishes_.joining == Joining::Anyone;
    if (host.id != self_.id && isWelcome && objectionTo(challenge).empty()) take(challenge);
  }
}

void Matchmaker::post() {
  if (!wishes_.seek || Clock::now() < nextPost_) return;
  for (std::size_t tried = 0; tried < wishes_.variants.size() && hasRoom(true); ++tried) {
    const Variant variant = wishes_.variants[posted_ % wishes_.variants.size()];
    const bool isPosted = std::ranges::any_of(
        games_, [&](const Summary& game) { return game.isWaiting && game.variant == variant; });
    try {
      if (!isPosted) games_.push_back(api_.game(api_.challenge(variant, *wishes_.seek)));
      ++posted_;
    } catch (const Refusal& refusal) {
      if (refusal.status == Refusal::kBadRequest) refuse("cannot challenge: {}", refusal.what());
      log_.warn(fmt::format("cannot challenge just now: {}", refusal.what()));
      // Another bot that was started with this one will soon have its name.
      return rest(std::chrono::seconds(refusal.status == Refusal::kNotFound ? 1 : 60));
    }
  }
}

}  // namespace toothless::bot
