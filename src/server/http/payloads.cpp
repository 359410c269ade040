#include "toothless/server/http/payloads.hpp"

#include <fmt/core.h>

#include "toothless/engine/engine.hpp"
#include "toothless/game/pgn/replay.hpp"
#include "toothless/game/view_json.hpp"

namespace toothless::server {
namespace {

Json colorOrNull(std::optional<Color> color) {
  return color ? Json(colorName(*color)) : Json();
}

template <class Function>
Json byColor(const Function& valueOf) {
  return {{"white", valueOf(White)}, {"black", valueOf(Black)}};
}

Json pieceJson(const PieceView& piece) {
  Json json{{"id", squareName(piece.origin)},
            {"square", squareName(piece.square)},
            {"color", colorName(piece.color)},
            {"type", pieceName(piece.type)},
            {"attacks", squareList(piece.attacks)}};
  if (piece.facing) {
    json["facing"] = facingCode(*piece.facing);
    for (const Facing facing : turnsOf(piece)) {
      json["turns"][std::string(facingCode(facing))] = squareList(attacksIfFacing(piece, facing));
    }
  }
  if (piece.marked) json.update({{"marked", *piece.marked}, {"revealed", piece.revealed}});
  if (piece.odds) json["odds"] = *piece.odds;
  return json;
}

Json lastMoveJson(const View& view) {
  if (view.history.empty()) return nullptr;
  const PlayedMove& last = view.history.back();
  Json json{{"from", squareName(last.move.from())}, {"to", squareName(last.move.to())}};
  if (const auto& attempt = last.attempt) {
    json["attempt"] = {{"target", squareName(attempt->target)},
                       {"attackerMarked", attempt->attackerMarked},
                       {"targetMarked", attempt->targetMarked}};
  }
  return json;
}

/// The legal moves that throw an unmarked piece away.
Json sacrificesOf(const View& view) {
  Json moves = Json::array();
  for (const Move move : view.legal) {
    const bool isAttempt = move.isEnPassant() || view.pieceOn(move.to()) != nullptr;
    if (isAttempt && view.pieceOn(move.from())->marked == false) moves.push_back(coordinates(move));
  }
  return moves;
}

Json termsJson(const Terms& terms) {
  Json json{{"opponent", kOpponentNames.at(static_cast<int>(terms.opponent))},
            {"host", colorName(terms.host)},
            {"level", terms.opponent == Opponent::Computer ? Json(terms.level) : Json()},
            {"timeControl", nullptr},
            {"setUp", !terms.fen.empty()}};
  if (terms.clock) {
    json["timeControl"] = {{"initial", terms.clock->initial / 1e3},
                           {"increment", terms.clock->increment / 1e3}};
  }
  return json;
}

}  // namespace

std::string jsonText(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json squareList(Bitboard squares) {
  Json names = Json::array();
  for (const Square square : Squares(squares)) names.push_back(squareName(square));
  return names;
}

Json positionJson(const View& view) {
  const VariantInfo& variant = info(view.variant);
  Json json = toJson(view);
  json.update({{"size", variant.boardSize},
               {"moveNumber", view.moveNumber},
               {"pieces", Json::array()},
               {"lastMove", lastMoveJson(view)},
               {"quietPlies", view.quietPlies},
               {"noProgressLimit", variant.noProgressLimit},
               {"ending", view.outcome.isOver() ? Json(describe(view.outcome)) : Json()}});
  for (const PieceView& piece : view.pieces) json["pieces"].push_back(pieceJson(piece));
  if (variant.hasFacings) {
    json["thrones"] = byColor([](Color color) { return squareName(throneOf(color)); });
    json["turnsLeft"] = byColor([&](Color color) { return view.turnsLeft.at(color); });
    json["noProgressWinner"] = colorOrNull(view.noProgressWinner);
  }
  if (variant.hasMarks)
    json.update({{"hasQuota", view.hasQuota}, {"sacrifices", sacrificesOf(view)}});
  return json;
}

Json snapshotJson(const LiveGame& game, Caller caller, Millis now) {
  const StoredGame& stored = game.stored();
  Json json = positionJson(game.view(caller));
  json.update({{"id", game.id()},
               {"version", stored.version},
               {"phase", kPhaseNames.at(static_cast<int>(game.phase()))},
               {"color", colorOrNull(caller)},
               {"needsMarks", byColor([&](Color color) { return game.needsMarks(color); })},
               {"clock", nullptr},
               {"rematch", stored.rematchId.empty() ? Json() : Json(stored.rematchId)}});
  json.update(termsJson(game.terms()));
  if (game.terms().clock) {
    json["clock"] = byColor([&](Color color) { return game.timeLeft(color, now); });
    json["clock"]["running"] = colorOrNull(game.ticking());
  }
  json["can"]["abort"] = caller && game.canAbort();
  for (const Offer offer : {DrawOffer, TakebackOffer, RematchOffer}) {
    const std::string name(kOfferNames.at(offer));
    json["offers"][name] = colorOrNull(stored.offers.at(offer));
    json["can"][name] = caller && game.objectionToOffer(offer, *caller).empty();
  }
  return json;
}

Json summaryJson(const StoredGame& game) {
  const bool blackStarts = game.terms.fen.find(" b ") != std::string::npos;
  Json json{{"id", game.id},
            {"variant", info(game.terms.variant).id},
            {"phase", kPhaseNames.at(static_cast<int>(game.phase))},
            {"plies", game.moves.size()},
            {"turn", colorName(kColors.at((game.moves.size() + blackStarts) % 2))},
            {"result", resultText(game.outcome.result)},
            {"updated", game.updated}};
  json.update(termsJson(game.terms));
  return json;
}

std::string pgnText(const LiveGame& game, Caller caller) {
  const auto& clock = game.terms().clock;
  pgn::Tags tags{
      {"Event", "Casual game"},
      {"Date", pgn::dateText(game.stored().created / 1000)},
      {"TimeControl",
       clock ? fmt::format("{}+{}", clock->initial / 1e3, clock->increment / 1e3) : "-"}};
  for (const Color color : kColors) {
    tags.emplace_back(playerName(color), game.computer() == color
                                             ? engine::nameOfLevel(game.terms().level)
                                             : "Anonymous");
  }
  pgn::Record record = pgn::recordOf(game.view(caller), tags);
  for (int ply = 0; clock && ply < game.ply(); ++ply) {
    record.moves.plies[ply].comment = pgn::clockComment(game.stored().moves[ply].clock);
  }
  return pgn::toText(record);
}

}  // namespace toothless::server
