#include "toothless/app/study/study_routes.hpp"

#include "toothless/app/protocol/position_json.hpp"
#include "toothless/app/study/exploring.hpp"
#include "toothless/app/study/move_tree.hpp"
#include "toothless/app/study/public_record.hpp"
#include "toothless/app/study/setup.hpp"
#include "toothless/game/traits.hpp"
#include "toothless/opponent/level_descriptions.hpp"
#include "toothless/study/coach/dilemma_json.hpp"
#include "toothless/study/diagram.hpp"
#include "toothless/study/puzzle.hpp"

namespace toothless::app {
namespace {

std::optional<Variant> variantAskedFor(const Call& call) {
  const auto name = call.request.parameter("variant");
  return name ? std::optional(parseVariant(*name)) : std::nullopt;
}

void writeVariant(JsonWriter& json, Variant variant) {
  const VariantInfo& known = info(variant);
  const Traits& traits = traitsOf(variant);
  json.field("id", known.id);
  json.field("title", known.title);
  json.field("size", known.boardSize);
  json.field("startFen", known.startFen);
  json.key("pieceTypes").values(traits.rules.pieceTypes(), pieceName);
  json.key("promotions").values(traits.rules.promotions(), pieceName);
  json.field("hasMarks", known.hasMarks);
  json.field("hasFacings", known.hasFacings);
  json.field("hasDraws", known.hasDraws);
  json.field("hasCastling", traits.rules.hasCastling);
  json.field("hasEnPassant", traits.rules.hasDoubleStep);
  json.field("noProgressLimit", known.noProgressLimit);
  json.key("quota").objectIf(traits.quota.has_value(), [&] {
    json.field("marks", traits.quota->marks);
    json.field("pawns", traits.quota->leastPawns);
  });
  json.key("thrones").objectIf(traits.thrones.has_value(), [&] {
    writeColors(json, [&](Color color) { return squareName(traits.thrones->at(color)); });
  });
  json.field("mostTurnsInARow", traits.mostTurnsInARow);
  json.key("usualMarks").objectIf(traits.quota.has_value(), [&] {
    for (const auto& [square, marked] : study::usualMarks())
      json.field(squareName(square), study::toThreePlaces(marked));
  });
}

Response listVariants(const Call& /*call*/) {
  return jsonResponse([](JsonWriter& json) {
    json.key("variants").objects(kVariants, [&](Variant variant) { writeVariant(json, variant); });
    json.key("levels").values(opponent::kLevelDescriptions);
  });
}

Response showPosition(const Call& call) {
  const auto parameter = [&](std::string_view name) {
    return call.request.parameter(name).value_or("");
  };
  Game game(parseVariant(parameter("variant")), parameter("fen"));
  replayAll(game, parameter("moves"));
  return jsonResponse([&](JsonWriter& json) { writePosition(json, game.view(Viewer::Referee)); });
}

Response listPuzzles(const Call& call) {
  const auto variant = variantAskedFor(call);
  return jsonResponse([&](JsonWriter& json) {
    json.key("puzzles").array([&] {
      for (const study::Puzzle& puzzle : study::shippedPuzzles()) {
        if (!variant || puzzle.variant == variant) json.embed(toJsonLine(puzzle));
      }
    });
  });
}

Response explore(const Call& call) {
  return {.body = exploredJson(Body::parse(call.request.body))};
}

Response checkPosition(const Call& call) {
  return {.body = checkedJson(Body::parse(call.request.body))};
}

Response refereeRecord(const Call& call) {
  return {.body = publicRecordJson(Body::parse(call.request.body))};
}

Response setUp(const Call& call) {
  return {.body = setupJson(Body::parse(call.request.body))};
}

Response drawDiagram(const Call& call, std::string_view pieceArt) {
  const Body body = Body::parse(call.request.body);
  const Color bottom = body.isSet("flipped") ? Black : White;
  return {.contentType = "image/svg+xml",
          .body = study::diagramOf(viewIn(body, gameIn(body)), bottom, pieceArt)};
}

Response importGames(const Call& call) {
  const Request& request = call.request;
  return {.body = treesOf(request.body, request.parameter("encoding").value_or(""),
                          variantAskedFor(call), kLargestStudyBody)};
}

Response exportGame(const Call& call) {
  return {.contentType = kPgnType, .body = pgnOf(Body::parse(call.request.body))};
}

}  // namespace

void addStudyRoutes(Router& router, std::string_view pieceArt) {
  router.add("GET", "/api/variants", listVariants);
  router.add("GET", "/api/position", showPosition);
  router.add("GET", "/api/puzzles", listPuzzles);
  router.add("POST", "/api/study/position", explore);
  router.add("POST", "/api/study/check", checkPosition);
  router.add("POST", "/api/study/public", refereeRecord);
  router.add("POST", "/api/study/setup", setUp);
  router.add("POST", "/api/study/diagram",
             [=](const Call& call) { return drawDiagram(call, pieceArt); });
  router.add("POST", "/api/study/import", importGames);
  router.add("POST", "/api/study/export", exportGame);
}

}  // namespace toothless::app
