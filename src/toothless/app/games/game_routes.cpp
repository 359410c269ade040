#include "toothless/app/games/game_routes.hpp"

#include "toothless/app/games/game_json.hpp"
#include "toothless/app/games/new_terms.hpp"
#include "toothless/app/protocol/position_json.hpp"
#include "toothless/core/text.hpp"
#include "toothless/game/marks.hpp"

namespace toothless::app {
namespace {

Response seatResponse(const std::string& token, Color color) {
  return jsonResponse([&](JsonWriter& json) {
    json.field("token", token);
    json.field("color", colorName(color));
  });
}

}  // namespace

struct GameRoutes::GameCall : Call {
  LiveGame& game;
  const Context& context;
  Credentials credentials = Credentials::of(*this, context);

  Body body() const { return Body::parse(request.body); }
  Caller caller() const { return credentials.callerIn(game, *context.roster); }
  Color seat() const { return credentials.requireSeat(game, *context.roster); }
  GameView view() const { return game.view(caller(), context.now); }
  View position() const { return game.position(caller()); }

  Response snapshot() const { return {.body = snapshotJson(view(), position(), *context.roster)}; }
  Response pgn() const {
    return {.contentType = kPgnType,
            .body = pgn::toText(pgnOf(view(), position(), *context.roster))};
  }
  Response earlierPosition() const {
    const auto ply = parseNumber<int>(open[1]);
    if (!ply) refuse("no-such-ply"_code, "{text:q} is not a number of plies", open[1]);
    return jsonResponse(
        [&](JsonWriter& json) { writePosition(json, game.positionAt(caller(), *ply)); });
  }
  Response bluffs() const {
    if (!info(game.terms().variant).hasMarks || game.record().outcome.result == Result::Undecided)
      conflict("game-not-over"_code, "bluffs are shown once a Feint game has been decided");
    return {.work = [seen = position()](const std::stop_token&) {
      return answering({.body = bluffsJson(seen)});
    }};
  }
  Response verdict() const {
    const Color color = seat();
    const std::string move = body().text("move");
    return {.body = verdictJson([&] { return coordinates(game.parse(color, move)); })};
  }
};

void GameRoutes::addTo(Router& router) {
  const auto add = [&](std::string_view method, std::string_view pattern,
                       std::function<Response(const GameCall&)> handle) {
    router.add(method, pattern, [this, handle = std::move(handle)](const Call& call) {
      const GameCall gameCall{call, games_.get(call.open.at(0)), context_};
      // A player with no socket is not away for as long as they ask.
      const Caller seat = gameCall.credentials.seatIn(gameCall.game, *context_.roster);
      if (seat && gameCall.game.noteSeen(*seat, context_.now))
        subscriptions_.onChange(gameCall.game, Extent::Table);
      return handle(gameCall);
    });
  };
  // For a player's change, which is answered with their view.
  const auto addChange = [&](std::string_view pattern,
                             std::function<void(const GameCall&, Color)> change) {
    add("POST", pattern, [this, change = std::move(change)](const GameCall& call) {
      change(call, call.seat());
      games_.commit(call.game);
      return call.snapshot();
    });
  };
  const auto addOffer = [&](std::string_view pattern, Offer offer) {
    addChange(pattern, [this, offer](const GameCall& call, Color) { answerOffer(call, offer); });
  };

  addChange("/api/games/{id}/moves",
            [this](const GameCall& call, Color color) { playMove(call.game, color, call.body()); });
  addChange("/api/games/{id}/marks", [this](const GameCall& call, Color color) {
    call.game.mark(color, markingIn(call.body(), "squares"), context_.now);
  });
  addChange("/api/games/{id}/resign",
            [this](const GameCall& call, Color color) { call.game.resign(color, context_.now); });
  addChange("/api/games/{id}/abort",
            [this](const GameCall& call, Color) { call.game.abort(context_.now); });
  addChange("/api/games/{id}/claim-result", [this](const GameCall& call, Color color) {
    call.game.claimResult(color, call.body().isSet("draw"), context_.now);
  });
  addOffer("/api/games/{id}/draw", DrawOffer);
  addOffer("/api/games/{id}/takeback", TakebackOffer);
  addOffer("/api/games/{id}/rematch", RematchOffer);
  add("GET", "/api/games/{id}", &GameCall::snapshot);
  add("GET", "/api/games/{id}/pgn", &GameCall::pgn);
  add("GET", "/api/games/{id}/bluffs", &GameCall::bluffs);
  add("GET", "/api/games/{id}/positions/{ply}", &GameCall::earlierPosition);
  add("POST", "/api/games/{id}/check", &GameCall::verdict);
  add("GET", "/api/games/{id}/suggestion",
      [this](const GameCall& call) { return suggestMarks(call); });
  add("POST", "/api/games/{id}/join", [this](const GameCall& call) { return join(call); });
  add("POST", "/api/games/{id}/decline", [this](const GameCall& call) { return decline(call); });
  add("POST", "/api/games/{id}/invitation", [this](const GameCall& call) { return invite(call); });
  add("POST", "/api/games/{id}/transfer", [this](const GameCall& call) { return transfer(call); });
  add("POST", "/api/games/{id}/claim", [this](const GameCall& call) { return claim(call); });
  router.addSocket(kGameSocketPath);
  router.add("POST", "/api/games", [this](const Call& call) { return create(call); });
}

void GameRoutes::playMove(LiveGame& game, Color color, const Body& body) {
  const std::string move = body.text("move");
  game.move(color, move, body.integer("ply", 0, 1'000'000), context_.now);
  games_.commit(game);
}

Response GameRoutes::create(const Call& call) {
  constexpr std::size_t kDerivedIdLength = 16;
  constexpr std::size_t kDerivedSecretLength = 32;
  Keys& keys = context_.keys;
  const Body body = Body::parse(call.request.body);
  const auto maker = Credentials::of(std::nullopt, call.playerKey(), context_).player;
  const std::string token = secretIn(body, "token", context_.keys);
  // With a token of the caller's own, the rest follows from it, so a retry gets the same game.
  const bool isRepeatable = body.has("token");
  const std::string id =
      isRepeatable ? keys.hashOf("id " + token).substr(0, kDerivedIdLength) : keys.newId();
  // The invitation, or the other seat's token.
  const std::string other = isRepeatable
                                ? keys.hashOf("other " + token).substr(0, kDerivedSecretLength)
                                : keys.newSecret();

  if (!isRepeatable || !games_.exists(id)) {
    LiveGame game = LiveGame::open(id, termsIn(body, maker, context_), context_.now);
    const Terms& terms = game.terms();
    if (terms.computer()) call.allowances.requireEngineTime();
    call.allowances.takeNewGames(1);
    game.takeSeat(terms.host, keys.hashOf(token), context_.now);
    if (maker) game.assign(terms.host, *maker, context_.now);
    if (terms.invites()) game.invite(keys.hashOf(other));
    if (terms.opponent == Opponent::Local)
      game.takeSeat(~terms.host, keys.hashOf(other), context_.now);
    if (terms.opponent == Opponent::Anyone) context_.challengers[id] = &call.allowances;
    games_.add(std::move(game));
  }
  const LiveGame& game = games_.get(id);
  const Terms& terms = game.terms();
  if (game.seatOf(keys.hashOf(token)) != terms.host)
    conflict("token-in-use"_code, "that token has been used");
  return jsonResponse(
      [&](JsonWriter& json) {
        json.field("id", id);
        json.field("token", token);
        json.field("color", colorName(terms.host));
        json.field("invite", onlyIf(terms.invites(), other));
        if (terms.opponent == Opponent::Local) json.field("otherToken", other);
      },
      Status::Created);
}

Response GameRoutes::join(const GameCall& call) {
  const Body body = call.body();
  const std::string token = secretIn(body, "token", context_.keys);
  const std::string invitation =
      body.has("invite") ? context_.keys.hashOf(body.text("invite")) : "";
  const Color color = call.game.join(invitation, context_.keys.hashOf(token),
                                     call.credentials.player, context_.now);
  games_.commit(call.game);
  return seatResponse(token, color);
}

Response GameRoutes::decline(const GameCall& call) {
  if (call.credentials.requirePlayer().playerId != call.game.terms().challenged)
    refuse(Status::Forbidden, "not-your-challenge"_code, "this is not a challenge to you");
  if (call.game.phase() != Phase::Waiting)
    conflict("challenge-closed"_code, "the challenge is no longer open");
  call.game.abort(context_.now);
  games_.commit(call.game);
  return call.snapshot();
}

Response GameRoutes::invite(const GameCall& call) {
  call.seat();
  if (call.game.phase() != Phase::Waiting)
    conflict("challenge-closed"_code, "the game is not waiting for an opponent");
  const std::string invitation = context_.keys.newSecret();
  call.game.invite(context_.keys.hashOf(invitation));
  games_.commit(call.game);
  return jsonResponse([&](JsonWriter& json) { json.field("invite", invitation); });
}

Response GameRoutes::claim(const GameCall& call) {
  const Body body = call.body();
  const std::string token = secretIn(body, "token", context_.keys);
  const Color color = call.game.claimSeat(
      context_.keys.hashOf(body.text("code")), context_.keys.hashOf(token),
      call.credentials.seatIn(call.game, *context_.roster), *context_.roster, context_.now);
  games_.commit(call.game);
  return seatResponse(token, color);
}

Response GameRoutes::transfer(const GameCall& call) {
  const std::string code = context_.keys.newSecret();
  call.game.offerSeat(call.seat(), context_.keys.hashOf(code), call.credentials.player);
  games_.commit(call.game);
  return jsonResponse([&](JsonWriter& json) { json.field("code", code); });
}

Response GameRoutes::suggestMarks(const GameCall& call) {
  const Color color = call.seat();
  if (!call.game.needsMarks(color)) conflict("nothing-to-mark"_code, "you have nothing to mark");
  const View view = call.position();
  Random random(unpredictableSeed());
  return jsonResponse([&](JsonWriter& json) {
    writeSquares(json.key("suggested"), computer_.chooseMarks(view, color));
    writeSquares(json.key("random"), randomMarks(view, color, random));
  });
}

void GameRoutes::answerOffer(const GameCall& call, Offer offer) {
  LiveGame& game = call.game;
  const Color color = call.seat();
  if (!call.body().flag("agree")) return game.decline(offer, color);
  if (const auto objection = game.objectionToOffer(offer, color))
    throw RequestError(Status::Conflict, *objection);
  if (offer == RematchOffer && game.terms().isRated &&
      !context_.roster->nameplate(game.record().players.at(~color), game.terms().variant))
    conflict("player-deleted/opponent"_code, "your opponent has left this server");
  const auto computer = game.terms().computer();
  if (computer && offer != DrawOffer) call.allowances.requireEngineTime();
  if (offer == RematchOffer) call.allowances.takeNewGames(1);
  if (computer && !computer_.accepts(game, offer)) return game.turnDown(offer, *computer);
  bool isAgreed = game.agree(offer, color, context_.now);
  if (computer) isAgreed = game.agree(offer, *computer, context_.now);
  if (isAgreed && offer == RematchOffer)
    games_.add(game.rematch(context_.keys.newId(), context_.now));
}

}  // namespace toothless::app
