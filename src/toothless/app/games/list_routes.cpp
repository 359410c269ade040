#include "toothless/app/games/list_routes.hpp"

#include <algorithm>
#include <limits>

#include "toothless/app/games/game_json.hpp"
#include "toothless/core/text.hpp"

namespace toothless::app {
namespace {

constexpr std::size_t kMostGamesAsked = 100;

struct Lists {
  const Context& context;
  const GameCache& cache;
  const Subscriptions& subscriptions;

  Response games(const Call& call) const {
    const std::string listed = call.request.parameter("ids").value_or("");
    const auto ids = split(listed, ",");
    if (ids.size() > kMostGamesAsked)
      refuse("too-many-items"_code, "ask for at most {most} games at a time", kMostGamesAsked);
    std::vector<GameRecord> games;
    for (const std::string_view id : ids) {
      if (auto game = context.archive.record(std::string(id))) games.push_back(std::move(*game));
    }
    return jsonResponse(
        [&](JsonWriter& json) { writeSummaries(json.key("games"), games, *context.roster); });
  }

  std::string_view stateOfSeat(const std::string& id, const std::string& token) const {
    const auto game = context.archive.head(id);
    if (!game) return "unknown";
    const auto seat = game->secrets.seatOf(context.keys.hashOf(token));
    if (!seat || !game->secrets.honoursTokens(*seat, game->record, *context.roster)) return "moved";
    if (game->record.phase == Phase::Over) return "over";
    if (!game->record.terms.invites()) return "paused";
    return game->record.awaits(*seat) ? "due" : "waiting";
  }

  Response seats(const Call& call) const {
    const std::vector<Body> seats = Body::parse(call.request.body).objects("seats");
    if (seats.size() > kMostGamesAsked)
      refuse("too-many-items"_code, "send at most {most} seats at a time", kMostGamesAsked);
    std::vector<std::string_view> states;
    states.reserve(seats.size());
    for (const Body& seat : seats)
      states.push_back(stateOfSeat(seat.text("game"), seat.text("token")));
    return jsonResponse([&](JsonWriter& json) { json.key("states").values(states); });
  }

  /// Whoever accepted it would wait for nobody.
  bool isDeserted(const GameRecord& challenge) const {
    const Color host = challenge.terms.host;
    if (challenge.terms.isCorrespondence() || subscriptions.isPresent(challenge.id, host))
      return false;
    const LiveGame* game = cache.peek(challenge.id);
    return game == nullptr || !game->wasSeenSince(host, context.now - kMinute);
  }

  /// Each client's latest challenge comes before anyone's second, so that none can hide the rest.
  std::vector<std::string> challengesInTurn() const {
    constexpr int kMostRanked = 5000;
    std::map<const void*, std::size_t> counts;
    std::vector<std::vector<std::string>> turns;
    for (std::string& id : context.archive.waitingIds(
             Opponent::Anyone, std::numeric_limits<Millis>::max(), kMostRanked)) {
      const auto maker = context.challengers.find(id);
      const std::size_t turn =
          counts[maker == context.challengers.end() ? nullptr : maker->second]++;
      (turn < turns.size() ? turns[turn] : turns.emplace_back()).push_back(std::move(id));
    }
    std::vector<std::string> ids;
    for (auto& turn : turns) std::ranges::move(turn, std::back_inserter(ids));
    return ids;
  }

  Response lobby(const Call& /*call*/) const {
    constexpr std::size_t kMost = 30;
    constexpr Millis kFreshFor = 60 * kMinute;
    const std::vector<std::string> ids = challengesInTurn();
    std::vector<GameRecord> challenges;
    for (std::size_t i = 0; i < std::min(ids.size(), 5 * kMost) && challenges.size() < kMost; ++i) {
      auto game = context.archive.record(ids[i]);
      if (game && game->phase == Phase::Waiting && !isDeserted(*game))
        challenges.push_back(std::move(*game));
    }
    std::ranges::stable_sort(challenges, std::greater(), &GameRecord::updated);
    return jsonResponse([&](JsonWriter& json) {
      writeSummaries(json.key("challenges"), challenges, *context.roster);
      writeSummaries(json.key("live"), context.archive.liveGames(context.now - kFreshFor, kMost),
                     *context.roster);
    });
  }
};

}  // namespace

void addListRoutes(Router& router, const Context& context, const GameCache& cache,
                   const Subscriptions& subscriptions) {
  const Lists lists{context, cache, subscriptions};
  router.add("GET", "/api/games", std::bind_front(&Lists::games, lists));
  router.add("POST", "/api/seats", std::bind_front(&Lists::seats, lists));
  router.add("GET", "/api/lobby", std::bind_front(&Lists::lobby, lists));
}

}  // namespace toothless::app
