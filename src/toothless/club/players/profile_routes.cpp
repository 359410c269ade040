#include "toothless/club/players/profile_routes.hpp"

#include <algorithm>

#include "toothless/app/games/game_json.hpp"
#include "toothless/app/protocol/body.hpp"
#include "toothless/club/base/pgn_export.hpp"
#include "toothless/club/players/player_json.hpp"
#include "toothless/club/ratings/glicko.hpp"

namespace toothless::club {
namespace {

using app::Call;
using app::Response;

/// The index of the parameter's value among the names, if it is given.
std::optional<int> choiceIn(const Call& call, std::string_view parameter,
                            const std::vector<std::string_view>& names) {
  const auto value = call.request.parameter(parameter);
  if (!value) return std::nullopt;
  return app::choiceOf(parameter, *value, names);
}

Variant requiredVariant(const Call& call) {
  const auto id = call.request.parameter("variant");
  if (!id) refuse("bad-query"_code, "the query needs \"variant\"");
  return parseVariant(*id);
}

struct Profiles {
  Context& context;
  const Players& players;

  HistoryFilter filterIn(const Call& call) const {
    const auto asker = context.credentialsOf(call).player;
    HistoryFilter filter{players.get(call.open.at(0)).id};
    filter.includesUnlisted = asker && asker->playerId == filter.playerId;
    if (const auto id = call.request.parameter("variant")) filter.variant = parseVariant(*id);
    if (const auto color = choiceIn(call, "color", {"white", "black"}))
      filter.color = kColors.at(*color);
    if (const auto finish = choiceIn(call, "result", {"win", "loss", "draw"}))
      filter.finish = static_cast<Finish>(*finish);
    if (const auto rated = choiceIn(call, "rated", {"false", "true"})) filter.isRated = *rated == 1;
    if (const auto name = call.request.parameter("opponent"))
      filter.opponentId = players.idOf(*name);
    filter.before = call.request.parameter("before");
    return filter;
  }

  Response profile(const Call& call) const {
    const Player& player = players.get(call.open.at(0));
    return app::jsonResponse([&](JsonWriter& json) { writeProfile(json, player, context.now()); });
  }

  Response search(const Call& call) const {
    constexpr int kMost = 10;
    const auto found = players.startingWith(call.request.parameter("name").value_or(""), kMost);
    return app::jsonResponse([&](JsonWriter& json) {
      json.key("players").objects(found, [&](const Player* player) { writeName(json, *player); });
    });
  }

  Response history(const Call& call) const {
    constexpr std::size_t kPage = 30;
    return {.work = [*this, filter = filterIn(call)](const std::stop_token&) -> app::Continuation {
      std::vector<app::GameRecord> games;
      bool hasMore = false;
      context.archive.openHistory()->forEach(filter, [&](app::GameRecord game) {
        hasMore = games.size() == kPage;
        if (!hasMore) games.push_back(std::move(game));
        return !hasMore;
      });
      return [*this, games, hasMore] {
        return app::jsonResponse([&](JsonWriter& json) {
          writeSummaries(json.key("games"), games, players);
          json.field("more", hasMore);
        });
      };
    }};
  }

  Response pgn(const Call& call) const {
    return {.work = [*this, filter = filterIn(call)](const std::stop_token& stop) {
      PgnExport file(context.archive, stop);
      file.addGames(file.history().ids(filter));
      return file.finish();
    }};
  }

  Response chart(const Call& call) const {
    constexpr std::size_t kMost = 1000;
    const HistoryFilter filter{.playerId = players.get(call.open.at(0)).id,
                               .includesUnlisted = true,
                               .variant = requiredVariant(call),
                               .isRated = true};
    return {.work = [*this, filter](const std::stop_token&) -> app::Continuation {
      std::vector<std::pair<Millis, int>> points;
      context.archive.openHistory()->forEach(filter, [&](const app::GameRecord& game) {
        if (!game.ratings) return true;
        const app::RatingChange& change = game.ratings->at(game.seatOf(filter.playerId).value());
        // In a game that is over, this is when it ended.
        points.emplace_back(game.turnStarted, change.before.rating + change.gain);
        return points.size() < kMost;
      });
      std::ranges::reverse(points);
      std::ranges::stable_sort(points, {}, &std::pair<Millis, int>::first);
      return [points] {
        return app::jsonResponse([&](JsonWriter& json) {
          json.key("points").objects(points, [&](const auto& point) {
            json.field("time", point.first);
            json.field("rating", point.second);
          });
        });
      };
    }};
  }

  Response ranking(const Call& call) const {
    constexpr std::size_t kMost = 200;
    const Variant variant = requiredVariant(call);
    // Settled ratings come first.
    std::vector<std::tuple<bool, double, const Player*>> ranked;
    for (const auto& [id, player] : players.all()) {
      if (const auto found = player.ratings.find(variant); found != player.ratings.end())
        ranked.emplace_back(shown(agedTo(found->second, context.now())).isProvisional,
                            -found->second.value, &player);
    }
    const std::size_t count = std::min(ranked.size(), kMost);
    std::ranges::partial_sort(ranked, ranked.begin() + static_cast<std::ptrdiff_t>(count));
    ranked.resize(count);
    return app::jsonResponse([&](JsonWriter& json) {
      json.key("players").objects(ranked, [&](const auto& entry) {
        const Player& player = *std::get<2>(entry);
        writeName(json, player);
        writeRating(json, player.ratings.at(variant), context.now());
      });
    });
  }
};

}  // namespace

void addProfileRoutes(Context& context, const Players& players) {
  const auto add = [&](std::string_view pattern, auto handle) {
    context.app.router().add("GET", pattern, std::bind_front(handle, Profiles{context, players}));
  };
  add("/api/players", &Profiles::search);
  add("/api/players/{id}", &Profiles::profile);
  add("/api/players/{id}/games", &Profiles::history);
  add("/api/players/{id}/pgn", &Profiles::pgn);
  add("/api/players/{id}/ratings", &Profiles::chart);
  add("/api/ranking", &Profiles::ranking);
}

}  // namespace toothless::club
