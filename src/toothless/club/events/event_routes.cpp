#include "toothless/club/events/event_routes.hpp"

#include <algorithm>

#include "toothless/app/games/new_terms.hpp"
#include "toothless/club/base/typed_text.hpp"
#include "toothless/club/events/event_files.hpp"
#include "toothless/club/events/event_json.hpp"
#include "toothless/core/text.hpp"

namespace toothless::club {
namespace {

using app::Body;
using app::Call;
using app::RequestError;
using app::Response;
using app::Status;

EventRecord eventIn(const Body& body, const app::Settings& settings) {
  constexpr std::size_t kLongestName = 80;
  // Its players are not at the board when a round starts, as they are for a game of their own.
  constexpr int kFirstMoveFactor = 4;
  const int format = app::choiceOf("format", body.text("format"), kFormatNames);
  EventRecord event{.name = tidyName(body.text("name"), "an event's name", kLongestName),
                    .terms = app::sharedTermsIn(body, settings),
                    .format = static_cast<Format>(format),
                    .isOverTheBoard = body.isSet("overTheBoard")};
  if (event.format == Format::Swiss) event.plannedRounds = body.integer("rounds", 1, kMostRounds);
  if (event.terms.isLive()) event.terms.clock->firstMove *= kFirstMoveFactor;
  if (event.terms.isRated && event.isOverTheBoard)
    refuse("cannot-be-rated/over-the-board"_code, "only games that are played here can be rated");
  return event;
}

std::optional<Score> scoreIn(const Body& body, Variant variant) {
  const std::string text = body.text("result");
  if (text == "*") return std::nullopt;
  const auto score = static_cast<Score>(std::ranges::find(kScoreNames, text) - kScoreNames.begin());
  if (score >= Score::Bye)
    refuse("bad-result"_code,
           "\"result\" is 1-0, 0-1 or 1/2-1/2; +-, -+ or -- for a forfeit; or * for none; not "
           "{text:q}",
           text);
  if (score == Score::Draw && !info(variant).hasDraws)
    refuse("no-draws"_code, "{title} has no draws", info(variant).title);
  return score;
}

int numberIn(const Body& body, const std::string& name) {
  return body.integer(name, 1, 1'000'000);
}

std::string guestNameIn(const Body& body) {
  constexpr std::size_t kLongestName = 60;
  return tidyName(body.text("name"), "a name", kLongestName);
}

std::vector<Pair> pairsIn(const Body& body) {
  std::vector<Pair> pairs;
  for (const Body& pair : body.objects("pairs"))
    pairs.push_back({numberIn(pair, "white"),
                     pair.has("black") ? std::optional(numberIn(pair, "black")) : std::nullopt});
  if (pairs.empty() || pairs.size() > kMostInASwiss)
    refuse("bad-pairing"_code, "\"pairs\" holds 1 to {most} boards", kMostInASwiss);
  return pairs;
}

struct EventRoutes {
  Context& context;
  const Players& players;
  Events& events;

  bool isOrganiser(const Call& call, const Event& event) const {
    const app::Credentials shown = context.credentialsOf(call);
    if (shown.player && shown.player->playerId == event.record().organiserId) return true;
    if (!shown.tokenHash.empty() && !event.isOrganisersToken(shown.tokenHash))
      refuse(Status::Unauthorized, "unknown-token/organiser"_code,
             "that is not the organiser's token");
    return !shown.tokenHash.empty();
  }

  Event& organised(const Call& call) const {
    Event& event = events.get(call.open.at(0));
    if (!isOrganiser(call, event))
      refuse(call.playerKey() ? Status::Forbidden : Status::Unauthorized, "not-the-organiser"_code,
             "only the organiser may do that: send the event's token");
    return event;
  }

  Response shown(const Event& event) const { return {.body = events.json(event.record().id)}; }

  Response create(const Call& call) const {
    constexpr std::size_t kIdLength = 12;
    const Body body = Body::parse(call.request.body);
    const std::string token = app::secretIn(body, "token", context.keys());
    // It follows from the token, so a retry with the caller's own gets the same event.
    const std::string id = context.keys().hashOf("event " + token).substr(0, kIdLength);
    const std::string organiserId = call.playerKey() ? players.caller(call).id : "";
    if (!events.exists(id)) {
      EventRecord event = eventIn(body, context.app.context().settings);
      if (context.archive.eventCount() >= context.limits.events)
        app::conflict("too-many-events"_code, "this server has its limit of {most} events",
                      context.limits.events);
      call.allowances.takeNewName();
      event.id = id;
      event.organiserId = organiserId;
      event.created = context.now();
      events.add(std::move(event), context.keys().hashOf(token));
    }
    return app::jsonResponse(
        [&](JsonWriter& json) {
          json.field("id", id);
          json.field("token", token);
        },
        Status::Created);
  }

  Response list(const Call& call) const {
    constexpr int kMost = 50;
    const auto own = call.playerKey() ? context.archive.eventsOf(players.caller(call).id, kMost)
                                      : std::vector<EventRecord>();
    return app::jsonResponse([&](JsonWriter& json) {
      writeEventList(json.key("events"), context.archive.listedEvents(kMost));
      writeEventList(json.key("own"), own);
    });
  }

  /// The entry of a guest who is called that, even one who was removed. Throws if anyone but
  /// `except` is in the event under that name.
  const Entrant* requireFreeName(const Event& event, const std::string& name,
                                 int except = 0) const {
    const std::string folded = foldedName(name);
    for (const Entrant& entrant : event.entrants()) {
      if (entrant.id != except && foldedName(nameOf(entrant, players)) == folded)
        app::conflict(
            entrant.playerId.empty() ? "already-entered/typed"_code : "already-entered"_code,
            "{name:q} has already entered{remark}", name,
            entrant.playerId.empty() ? ", as a name that the organiser typed" : "");
    }
    for (const Entrant& entrant : event.everyEntry()) {
      if (entrant.playerId.empty() && foldedName(entrant.guestName) == folded) return &entrant;
    }
    return nullptr;
  }

  /// One who was removed may find their name taken.
  void bringBack(Event& event, const Entrant& entrant) const {
    if (!entrant.isWithdrawn) return;
    if (!entrant.playerId.empty() && players.find(entrant.playerId) == nullptr)
      app::conflict("player-deleted"_code, "that player has been deleted");
    if (!event.wasPaired(entrant.id)) requireFreeName(event, nameOf(entrant, players));
    event.setWithdrawn(entrant.id, false);
  }

  int enterGuest(Event& event, const Body& body) const {
    const std::string name = guestNameIn(body);
    const Entrant* removed = requireFreeName(event, name);
    if (removed == nullptr) return event.enter({.guestName = name});
    event.setWithdrawn(removed->id, false);
    event.renameGuest(removed->id, name);
    return removed->id;
  }

  int enterPlayer(Event& event, const Player& player) const {
    if (const Entrant* earlier = event.entrantFor(player.id)) {
      bringBack(event, *earlier);
      return earlier->id;
    }
    requireFreeName(event, player.name);
    const auto rating = players.nameplate(player.id, event.record().terms.variant).value().rating;
    return event.enter({.playerId = player.id, .rating = rating ? rating->rating : 0});
  }

  Response enter(const Call& call) const {
    const Body body = Body::parse(call.request.body);
    Event& event = body.has("name") ? organised(call) : events.get(call.open.at(0));
    const int id =
        body.has("name") ? enterGuest(event, body) : enterPlayer(event, players.caller(call));
    events.commit(event);
    return app::jsonResponse([&](JsonWriter& json) { json.field("id", id); }, Status::Created);
  }

  Response changeEntrant(const Call& call) const {
    const Body body = Body::parse(call.request.body);
    Event& event = body.has("name") ? organised(call) : events.get(call.open.at(0));
    const Entrant& entrant = event.entrant(parseNumber<int>(call.open.at(1)).value_or(0));
    if (body.has("name")) {
      if (body.has("withdrawn"))
        refuse("conflicting-terms"_code, "send \"name\" or \"withdrawn\", but not both");
      const std::string name = guestNameIn(body);
      requireFreeName(event, name, entrant.id);
      event.renameGuest(entrant.id, name);
    } else {
      if (!isOrganiser(call, event) && players.caller(call).id != entrant.playerId)
        refuse(Status::Forbidden, "not-the-organiser"_code,
               "only that entrant or the organiser may do that");
      body.flag("withdrawn") ? event.setWithdrawn(entrant.id, true) : bringBack(event, entrant);
    }
    events.commit(event);
    return shown(event);
  }

  Draw nextDraw(const Event& event, std::optional<int> round) const {
    Draw draw = event.nextDraw();
    if (round && *round != draw.round)
      app::conflict("wrong-round"_code, "the next round is {round}", draw.round);
    events.requireIdle(event);
    return draw;
  }

  /// If the event changes while a round is being paired, it is paired again.
  Response pairRound(const Event& event, const Draw& draw) const {
    return {.work = [*this, id = event.record().id, draw, version = event.record().version](
                        const std::stop_token&) -> app::Continuation {
      return [*this, id, version, round = draw.round, pairs = draw.pair()] {
        Event& paired = events.get(id);
        if (round <= std::ssize(paired.rounds())) return shown(paired);
        if (paired.record().version != version) return pairRound(paired, nextDraw(paired, round));
        events.startRound(paired, pairs);
        return shown(paired);
      };
    }};
  }

  Response nextRound(const Call& call) const {
    const Body body = Body::parse(call.request.body);
    Event& event = organised(call);
    const auto takeGames = [&](std::size_t count) {
      if (!event.record().isOverTheBoard && count > 0)
        call.allowances.takeNewGames(static_cast<int>(count));
    };
    const auto round = body.has("round") ? std::optional(numberIn(body, "round")) : std::nullopt;
    const auto latest = std::ssize(event.rounds());
    if (!body.has("pairs")) {
      if (round && *round <= latest) return shown(event);
      const Draw draw = nextDraw(event, round);
      takeGames(draw.seeded.size() / 2);
      return pairRound(event, draw);
    }
    const std::vector<Pair> pairs = pairsIn(body);
    if (round == latest) {
      takeGames(pairs.size() + event.boardsNotIn(pairs).size() - event.rounds().back().size());
      events.redrawRound(event, pairs);
    } else {
      nextDraw(event, round);
      takeGames(pairs.size());
      events.startRound(event, pairs);
    }
    return shown(event);
  }

  Response takeBackRound(const Call& call) const {
    Event& event = organised(call);
    const int round = numberIn(Body::parse(call.request.body), "round");
    if (round < std::ssize(event.rounds()))
      app::conflict("wrong-round/not-latest"_code, "only the latest round can be taken back");
    if (round == std::ssize(event.rounds())) events.redrawRound(event, {});
    return shown(event);
  }

  Response checkLink(const Call& call) const {
    organised(call);
    return {.body = "{}"};
  }

  Response replaceLink(const Call& call) const {
    Event& event = organised(call);
    const std::string token =
        app::secretIn(Body::parse(call.request.body), "token", context.keys());
    event.setTokenHash(context.keys().hashOf(token));
    events.commit(event);
    return app::jsonResponse([&](JsonWriter& json) { json.field("token", token); });
  }

  Response enterResult(const Call& call) const {
    Event& event = organised(call);
    const Body body = Body::parse(call.request.body);
    const int round = numberIn(body, "round");
    const int board = numberIn(body, "board");
    events.overrule(event, round, board, scoreIn(body, event.record().terms.variant));
    return shown(event);
  }

  Response finish(const Call& call) const {
    Event& event = organised(call);
    event.close();
    events.commit(event);
    return shown(event);
  }

  Response show(const Call& call) const { return shown(events.get(call.open.at(0))); }
  Response pgn(const Call& call) const {
    return eventPgn(events.get(call.open.at(0)), players, context.archive);
  }
  Response csv(const Call& call) const { return eventCsv(events.get(call.open.at(0)), players); }
};

}  // namespace

void addEventRoutes(Context& context, const Players& players, Events& events) {
  const auto add = [&](std::string_view method, std::string_view pattern, auto handle) {
    context.app.router().add(method, pattern,
                             std::bind_front(handle, EventRoutes{context, players, events}));
  };
  add("POST", "/api/events", &EventRoutes::create);
  add("GET", "/api/events", &EventRoutes::list);
  add("GET", "/api/events/{id}", &EventRoutes::show);
  add("GET", "/api/events/{id}/pgn", &EventRoutes::pgn);
  add("GET", "/api/events/{id}/csv", &EventRoutes::csv);
  add("POST", "/api/events/{id}/entrants", &EventRoutes::enter);
  add("POST", "/api/events/{id}/entrants/{entrant}", &EventRoutes::changeEntrant);
  add("POST", "/api/events/{id}/rounds", &EventRoutes::nextRound);
  add("POST", "/api/events/{id}/take-back", &EventRoutes::takeBackRound);
  add("GET", "/api/events/{id}/link", &EventRoutes::checkLink);
  add("POST", "/api/events/{id}/link", &EventRoutes::replaceLink);
  add("POST", "/api/events/{id}/results", &EventRoutes::enterResult);
  add("POST", "/api/events/{id}/finish", &EventRoutes::finish);
}

}  // namespace toothless::club
