#pragma once

#include <functional>
#include <span>

#include "toothless/app/protocol/body.hpp"
#include "toothless/core/json_writer.hpp"
#include "toothless/game/view.hpp"

// The JSON of positions. All of it is made from a View.
namespace toothless::app {

/// The view's usual fields, and all else that a board needs to draw it.
void writePosition(JsonWriter& json, const View& view);

/// The fields that a move has changed, between one viewer's views. Only its last move need be in
/// the history of `after`.
void writePositionUpdate(JsonWriter& json, const View& before, const View& after);

/// A piece's square, colour, type and facing.
void writePlacement(JsonWriter& json, const PieceView& piece);

void writeSquares(JsonWriter& json, Bitboard squares);
/// The same, as a field of a request.
Bitboard markingIn(const Body& body, const std::string& name);

/// A list of `{move, san, kind}`.
void writeMoves(JsonWriter& json, std::span<const PlayedMove> moves);

/// `objection`, which may be null, and with one `refusal`.
void writeObjection(JsonWriter& json, const std::optional<InputError>& objection);

/// `move` and `objection`, from a function that gives a move's coordinates or throws an InputError.
std::string verdictJson(const std::function<std::optional<std::string>()>& judge);

/// A field for each colour.
template <class Function>
void writeColors(JsonWriter& json, const Function& valueOf) {
  for (const Color color : kColors) json.field(colorName(color), valueOf(color));
}

template <class Function>
void writeByColor(JsonWriter& json, const Function& valueOf) {
  json.object([&] { writeColors(json, valueOf); });
}

inline std::optional<std::string_view> nameOf(std::optional<Color> color) {
  return color ? std::optional(colorName(*color)) : std::nullopt;
}

}  // namespace toothless::app
