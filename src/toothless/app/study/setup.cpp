#include "toothless/app/study/setup.hpp"

#include "toothless/app/protocol/position_json.hpp"
#include "toothless/core/error.hpp"
#include "toothless/core/text.hpp"
#include "toothless/game/draft.hpp"
#include "toothless/game/game.hpp"
#include "toothless/game/traits.hpp"

namespace toothless::app {
namespace {

template <class Parse>
auto parsedField(const Body& body, const std::string& name, const Parse& parse) {
  const std::string text = body.text(name);
  const auto value = parse(text);
  if (!value) refuse("bad-field"_code, "{field:q} cannot be {text:q}", name, text);
  return *value;
}

std::optional<PieceType> parsePieceName(std::string_view name) {
  for (const PieceType type : kPieceTypes) {
    if (pieceName(type) == name) return type;
  }
  return std::nullopt;
}

PieceView pieceIn(const Body& body) {
  PieceView piece{.square = parsedField(body, "square", parseSquare),
                  .color = parsedField(body, "color", parseColor),
                  .type = parsedField(body, "type", parsePieceName),
                  .revealed = body.isSet("revealed")};
  if (body.has("facing")) piece.facing = parsedField(body, "facing", parseFacing);
  if (body.has("marked")) piece.marked = body.flag("marked");
  return piece;
}

Draft draftIn(const Body& body) {
  constexpr int kLargest = 1'000'000'000;
  const auto count = [](const Body& of, const std::string& name, int usual) {
    return of.has(name) ? of.integer(name, 0, kLargest) : usual;
  };
  Draft draft{.variant = parseVariant(body.text("variant")),
              .turn = parsedField(body, "turn", parseColor),
              .quietPlies = count(body, "quietPlies", 0),
              .moveNumber = count(body, "moveNumber", 1)};
  for (const Body& piece : body.objects("pieces")) draft.pieces.push_back(pieceIn(piece));
  for (const std::string& right :
       body.has("castling") ? body.texts("castling") : std::vector<std::string>())
    draft.castling += right;
  draft.enPassant = lowerCase(trim(body.optionalText("enPassant").value_or("")));
  for (const Color color : kColors) {
    if (body.has("turnsInARow"))
      draft.turnsInARow.at(color) =
          count(body.object("turnsInARow"), std::string(colorName(color)), 0);
  }
  return draft;
}

}  // namespace

std::string setupJson(const Body& body) {
  const Draft draft = draftIn(body);
  const std::string fen = fenOf(draft);
  std::optional<InputError> objection;
  try {
    const Game game(draft.variant, fen);
  } catch (const InputError& error) {
    objection = error;
  }
  return jsonObject([&](JsonWriter& json) {
    json.field("fen", fen);
    writeObjection(json, objection);
  });
}

void writeSetupFields(JsonWriter& json, const View& view) {
  const Draft draft = draftOf(view);
  json.field("enPassant", onlyIf(!draft.enPassant.empty(), draft.enPassant));
  if (traitsOf(view.variant).mostTurnsInARow)
    writeByColor(json.key("turnsInARow"), [&](Color color) { return draft.turnsInARow.at(color); });
}

}  // namespace toothless::app
