#include "toothless/club/players/account_routes.hpp"

#include <algorithm>

#include "toothless/app/games/game_json.hpp"
#include "toothless/club/players/player_json.hpp"
#include "toothless/core/text.hpp"

namespace toothless::club {
namespace {

using app::Body;
using app::Call;
using app::Response;

/// A game's id, and the hash of a token.
using Seats = std::vector<std::pair<std::string, std::string>>;

struct Accounts {
  Context& context;
  Players& players;

  Response withKey(const Player& player, const std::string& key, app::Status status) const {
    return app::jsonResponse(
        [&](JsonWriter& json) {
          writeProfile(json, player, context.now());
          json.field("key", key);
        },
        status);
  }

  Response create(const Call& call) const {
    const Body body = Body::parse(call.request.body);
    const std::string key = app::secretIn(body, "key", context.keys());
    const std::string hash = context.keys().hashOf(key);
    // With a key of the caller's own, a retry gets the same player.
    if (const Player* known = players.withKeyHash(hash))
      return withKey(players.get(known->id), key, app::Status::Created);
    Player player{
        context.keys().newId(), players.freeName(body.text("name"), ""), hash, 0, body.isSet("bot"),
        context.now()};
    if (std::ssize(players.all()) >= context.limits.players)
      app::conflict("too-many-players"_code,
                    "this server has its limit of {most} players; you can play with no name",
                    context.limits.players);
    call.allowances.takeNewName();
    return withKey(players.save(std::move(player)), key, app::Status::Created);
  }

  Response profile(const Call& call) const {
    const Player& player = players.caller(call);
    return app::jsonResponse([&](JsonWriter& json) { writeProfile(json, player, context.now()); });
  }

  Response rename(const Call& call) const {
    Player player = players.caller(call);
    const std::string name =
        players.freeName(Body::parse(call.request.body).text("name"), player.id);
    if (name != player.name) {
      call.allowances.takeNewName();
      player.name = name;
      players.save(std::move(player));
    }
    return profile(call);
  }

  Response replaceKey(const Call& call) const {
    const std::string id = players.caller(call).id;
    const std::string key = app::secretIn(Body::parse(call.request.body), "key", context.keys());
    if (players.withKeyHash(context.keys().hashOf(key)) != nullptr)
      app::conflict("key-in-use"_code, "that key is in use: make a new one");
    players.replaceKey(players.get(id), key);
    return withKey(players.get(id), key, app::Status::Ok);
  }

  /// Loading a game replays it, so other requests get their turns after each.
  Response afterLoading(std::vector<std::string> ids, const app::Continuation& rest) const {
    for (; !ids.empty(); ids.pop_back()) {
      if (context.app.cache().holds(ids.back()) || !context.games().exists(ids.back())) continue;
      context.games().get(ids.back());
      return app::later([*this, ids, rest] { return afterLoading(ids, rest); });
    }
    return rest();
  }

  Response remove(const Call& call) const {
    const std::string id = players.caller(call).id;
    return afterLoading(players.unfinishedGamesOf(id), [*this, id] {
      if (players.find(id) != nullptr) players.remove(id);
      return app::jsonResponse([&](JsonWriter& json) { json.field("deleted", id); });
    });
  }

  bool adopt(const app::Identity& player, const std::string& id,
             const std::string& tokenHash) const {
    if (!context.games().exists(id)) return false;
    app::LiveGame& game = context.games().get(id);
    const app::Caller seat = game.seatOf(tokenHash);
    if (!seat || game.terms().opponent == app::Opponent::Local) return false;
    if (const auto held = game.record().seatOf(player.playerId)) return held == seat;
    if (!game.record().players.at(*seat).empty()) return false;
    game.assign(*seat, player, context.now());
    context.games().commit(game);
    return true;
  }

  Response adoptAll(const app::Identity& player, const Seats& seats) const {
    if (!players.isCurrent(player))
      refuse(app::Status::Unauthorized, "unknown-key"_code, "that key is no longer a player's");
    std::vector<std::string> adopted;
    for (const auto& [id, tokenHash] : seats) {
      if (adopt(player, id, tokenHash)) adopted.push_back(id);
    }
    return app::jsonResponse([&](JsonWriter& json) { json.key("adopted").values(adopted); });
  }

  Response adoptSeats(const Call& call) const {
    constexpr std::size_t kMost = 50;
    const Player& player = players.caller(call);
    const Body body = Body::parse(call.request.body);
    const std::vector<Body> claimed = body.objects("seats");
    if (claimed.size() > kMost)
      refuse("too-many-items"_code, "send at most {most} seats at a time", kMost);
    Seats seats;
    std::vector<std::string> ids;
    for (const Body& seat : claimed) {
      const std::string id = seat.text("game");
      const std::string tokenHash = context.keys().hashOf(seat.text("token"));
      // A wrong token must not cost a replay.
      const auto stored = context.app.context().archive.head(id);
      if (context.app.cache().holds(id) || (stored && stored->secrets.seatOf(tokenHash)))
        seats.emplace_back(ids.emplace_back(id), tokenHash);
    }
    const app::Identity identity{player.id, player.keyNumber};
    return afterLoading(ids, [*this, identity, seats] { return adoptAll(identity, seats); });
  }

  Response games(const Call& call) const {
    constexpr int kMost = 200;
    const std::string id = players.caller(call).id;
    std::vector<app::GameRecord> seated;
    std::vector<app::GameRecord> challenges;
    for (app::GameRecord& game : context.archive.unfinishedGames(id, kMost))
      (game.seatOf(id) ? seated : challenges).push_back(std::move(game));
    std::ranges::stable_partition(
        seated, [&](const app::GameRecord& game) { return game.awaits(*game.seatOf(id)); });
    return app::jsonResponse([&](JsonWriter& json) {
      writeSummaries(json.key("games"), seated, players);
      writeSummaries(json.key("challenges"), challenges, players);
    });
  }
};

}  // namespace

void addAccountRoutes(Context& context, Players& players) {
  const auto add = [&](std::string_view method, std::string_view pattern, auto handle) {
    context.app.router().add(method, pattern, std::bind_front(handle, Accounts{context, players}));
  };
  add("POST", "/api/players", &Accounts::create);
  add("GET", "/api/me", &Accounts::profile);
  add("GET", "/api/me/games", &Accounts::games);
  add("POST", "/api/me/name", &Accounts::rename);
  add("POST", "/api/me/key", &Accounts::replaceKey);
  add("POST", "/api/me/seats", &Accounts::adoptSeats);
  add("POST", "/api/me/delete", &Accounts::remove);
}

}  // namespace toothless::club
