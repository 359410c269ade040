#include "toothless/club/players/players.hpp"

#include <limits>
#include <utility>

#include "toothless/club/base/typed_text.hpp"
#include "toothless/club/ratings/glicko.hpp"
#include "toothless/core/text.hpp"

namespace toothless::club {

using app::RequestError;
using app::Status;

Players::Players(Context& context, Notices& notices) : context_(context), notices_(notices) {
  for (Player& player : context.archive.players()) index(std::move(player));
}

app::Identity Players::identify(std::string_view key) const {
  const Player* player = withKeyHash(context_.keys().hashOf(key));
  if (player == nullptr)
    refuse(Status::Unauthorized, "unknown-key"_code,
           "that key is no player's: it may have been replaced, or the player deleted");
  return {player->id, player->keyNumber};
}

bool Players::isCurrent(const app::Identity& identity) const {
  const Player* player = find(identity.playerId);
  return player != nullptr && player->keyNumber == identity.keyNumber;
}

std::string Players::idOf(std::string_view name) const {
  const Player* player = withName(name);
  if (player == nullptr)
    refuse(Status::NotFound, "no-such-player/name"_code, "nobody here is called {name:q}", name);
  return player->id;
}

std::optional<app::Nameplate> Players::nameplate(const std::string& playerId,
                                                 Variant variant) const {
  const Player* player = playerId.empty() ? nullptr : find(playerId);
  if (player == nullptr) return std::nullopt;
  app::Nameplate plate{player->id, player->name, player->isBot};
  if (const auto rating = player->ratings.find(variant); rating != player->ratings.end())
    plate.rating = shown(agedTo(rating->second, context_.now()));
  return plate;
}

const Player* Players::find(const std::string& id) const {
  const auto found = byId_.find(id);
  return found == byId_.end() ? nullptr : &found->second;
}

const Player* Players::withKeyHash(const std::string& hash) const {
  const auto found = idByKeyHash_.find(hash);
  return found == idByKeyHash_.end() ? nullptr : find(found->second);
}

const Player* Players::withName(std::string_view name) const {
  const auto found = idByFoldedName_.find(foldedName(name));
  return found == idByFoldedName_.end() ? nullptr : find(found->second);
}

const Player& Players::get(const std::string& id) const {
  if (unstored_.contains(id)) context_.holdAnswer();
  const Player* player = find(id);
  if (player == nullptr) refuse(Status::NotFound, "no-such-player"_code, "there is no such player");
  return *player;
}

const Player& Players::caller(const app::Call& call) const {
  const auto shown = app::Credentials::of(std::nullopt, call.playerKey(), context_.app.context());
  return get(shown.requirePlayer().playerId);
}

std::vector<const Player*> Players::startingWith(std::string_view prefix, int most) const {
  const std::string folded = foldedName(prefix);
  std::vector<const Player*> found;
  for (auto entry = idByFoldedName_.lower_bound(folded);
       entry != idByFoldedName_.end() && entry->first.starts_with(folded) &&
       std::ssize(found) < most;
       ++entry)
    found.push_back(find(entry->second));
  return found;
}

std::string Players::freeName(std::string_view typed, const std::string& playerId) const {
  constexpr std::size_t kLongestName = 30;
  std::string name = tidyName(typed, "a name", kLongestName);
  const std::string folded = foldedName(name);
  if (folded == "anonymous" || folded == "?" || folded.starts_with("toothless level"))
    refuse("name-reserved"_code,
           "the name {name:q} means something else in a game's record: choose another", name);
  const auto holder = idByFoldedName_.find(folded);
  if (holder != idByFoldedName_.end() && holder->second != playerId)
    app::conflict("name-taken"_code, "the name {name:q} is taken", name);
  return name;
}

const Player& Players::save(Player player) {
  const std::string id = player.id;
  const bool isRenamed = find(id) != nullptr && find(id)->name != player.name;
  context_.change().players.push_back(player);
  unstored_.insert(id);
  notices_.post(Notices::Games, id);
  forget(id);
  index(std::move(player));
  if (isRenamed) announceName(id);
  return byId_.at(id);
}

void Players::replaceKey(Player player, std::string_view key) {
  player.keyHash = context_.keys().hashOf(key);
  ++player.keyNumber;
  save(std::move(player));
}

void Players::remove(const std::string& id) {
  const std::vector<std::string> ids = unfinishedGamesOf(id);
  // Whatever loading them throws comes before any change.
  for (const std::string& gameId : ids) context_.games().get(gameId);
  for (const std::string& gameId : ids) {
    app::LiveGame& game = context_.games().get(gameId);
    if (game.phase() == app::Phase::Over) continue;
    const auto seat = game.record().seatOf(id);
    seat ? game.abandon(*seat, context_.now()) : game.cancel(context_.now());
    context_.games().commit(game);
  }
  context_.change().deletedPlayers.push_back(id);
  unstored_.insert(id);
  notices_.post(Notices::Games, id);
  forget(id);
  announceName(id);
}

void Players::announceName(const std::string& id) {
  ++renames_;
  for (const std::string& gameId : context_.app.subscriptions().followedGamesOf(id))
    showingOldNames_.insert(gameId);
  refreshNames();
  if (listener_ != nullptr) listener_->onNameChange(id);
}

void Players::refreshNames() {
  constexpr int kMostAtOnce = 10;
  app::Subscriptions& subscriptions = context_.app.subscriptions();
  for (int done = 0; done < kMostAtOnce && !showingOldNames_.empty(); ++done) {
    const std::string id = showingOldNames_.extract(showingOldNames_.begin()).value();
    if (!context_.games().exists(id)) continue;
    const app::LiveGame& game = context_.games().get(id);
    subscriptions.onChange(game, app::Extent::Whole);
    for (const Color color : kColors) subscriptions.tellOfChat(game, color);
  }
}

std::vector<std::string> Players::unfinishedGamesOf(const std::string& id) const {
  // Those in memory may not be stored yet.
  std::vector<std::string> ids = context_.app.cache().idsWhere([&](const app::LiveGame& game) {
    return game.phase() != app::Phase::Over &&
           (game.record().seatOf(id) || game.terms().challenged == id);
  });
  for (const app::GameRecord& game :
       context_.archive.unfinishedGames(id, std::numeric_limits<int>::max())) {
    if (!context_.app.cache().holds(game.id)) ids.push_back(game.id);
  }
  return ids;
}

void Players::stored(const Changes& changes) {
  for (const Player& player : changes.players) unstored_.erase(unstored_.find(player.id));
  for (const std::string& id : changes.deletedPlayers) unstored_.erase(unstored_.find(id));
}

void Players::undoUnstored() {
  const auto ids = std::exchange(unstored_, {});
  // All go first, since one may have taken the name that another gave up.
  for (const std::string& id : ids) forget(id);
  for (const std::string& id : ids) {
    if (auto player = context_.archive.player(id)) index(std::move(*player));
  }
  ++renames_;
}

void Players::index(Player player) {
  idByKeyHash_[player.keyHash] = player.id;
  idByFoldedName_[foldedName(player.name)] = player.id;
  Player& place = byId_[player.id];
  place = std::move(player);
}

void Players::forget(const std::string& id) {
  const auto gone = byId_.extract(id);
  if (!gone) return;
  idByKeyHash_.erase(gone.mapped().keyHash);
  idByFoldedName_.erase(foldedName(gone.mapped().name));
}

}  // namespace toothless::club
