#include "toothless/app/protocol/position_json.hpp"

#include <tuple>

#include "toothless/core/error.hpp"
#include "toothless/game/draft.hpp"
#include "toothless/game/material.hpp"
#include "toothless/game/view_json.hpp"
#include "toothless/rules/feint/marking.hpp"

namespace toothless::app {
namespace {

void writePiece(JsonWriter& json, const PieceView& piece) {
  json.field("id", squareName(piece.origin));
  writePlacement(json, piece);
  writeSquares(json.key("attacks"), piece.attacks);
  if (piece.facing) {
    json.key("turns").object([&] {
      for (const Facing facing : turnsOf(piece))
        writeSquares(json.key(facingCode(facing)), attacksIfFacing(piece, facing));
    });
  }
  if (piece.marked) {
    json.field("marked", *piece.marked);
    json.field("revealed", piece.revealed);
  }
  if (piece.odds) json.field("odds", *piece.odds);
}

bool isUnchanged(const PieceView& piece, const View& before) {
  const auto facts = [](const PieceView& of) {
    return std::tie(of.origin, of.type, of.attacks, of.facing, of.marked, of.revealed, of.odds);
  };
  const PieceView* was = before.pieceOn(piece.square);
  return was != nullptr && facts(*was) == facts(piece);
}

void writeLostPiece(JsonWriter& json, const LostPiece& piece) {
  json.field("id", squareName(piece.origin));
  json.field("color", colorName(piece.color));
  json.field("type", pieceName(piece.type));
  if (piece.marked) json.field("marked", *piece.marked);
}

void writeLastMove(JsonWriter& json, const PlayedMove& last) {
  json.field("from", squareName(last.move.from()));
  json.field("to", squareName(last.move.to()));
  json.field("kind", moveKindName(last.kind));
  if (last.move) json.field("piece", pieceName(last.piece));
  if (last.target) json.field("target", pieceName(*last.target));
  if (last.move.isPromotion()) json.field("promotion", pieceName(last.move.promotedTo()));
  if (!last.attempt) return;
  json.key("attempt").object([&] {
    json.field("target", squareName(last.attempt->target));
    json.field("attackerMarked", last.attempt->attackerMarked);
    if (!last.attempt->awaitsTarget) json.field("targetMarked", last.attempt->targetMarked);
  });
}

void writeCounts(JsonWriter& json, const View& view, Accounted (*countFor)(const View&, Color)) {
  json.object([&] {
    for (const Color color : kColors) {
      const Accounted known = countFor(view, color);
      json.key(colorName(color)).object([&] {
        json.field("marked", known.marked);
        json.field("markedPawns", known.markedPawns);
        json.field("unmarked", known.unmarked);
      });
    }
  });
}

/// What any move may change, besides the pieces and the view's usual fields.
void writeState(JsonWriter& json, const View& view) {
  const VariantInfo& variant = info(view.variant);
  json.field("moveNumber", view.moveNumber);
  json.field("quietPlies", view.quietPlies);
  json.key("lastMove").objectIf(!view.history.empty(), [&] {
    writeLastMove(json, view.history.back());
  });
  json.key("castling").values(castlingRightsOf(view), [](char right) {
    return std::string(1, right);
  });
  std::vector<Move> sacrifices;
  json.key("kinds").object([&] {
    for (const Move move : view.legal) {
      const MoveKind kind = kindOf(view, move);
      if (kind != MoveKind::Quiet) json.field(coordinates(move), moveKindName(kind));
      if (kind == MoveKind::Failed) sacrifices.push_back(move);
    }
  });
  if (variant.hasFacings) {
    writeByColor(json.key("turnsLeft"), [&](Color color) { return view.turnsLeft.at(color); });
    json.field("noProgressWinner", nameOf(view.noProgressWinner));
  }
  if (!variant.hasMarks)
    return writeByColor(json.key("material"), [&](Color color) { return materialOf(view, color); });
  json.key("sacrifices").values(sacrifices, coordinates);
  writeCounts(json.key("accounted"), view, accountedFor);
  writeCounts(json.key("shown"), view, shownBy);
}

}  // namespace

void writePosition(JsonWriter& json, const View& view) {
  const VariantInfo& variant = info(view.variant);
  writeView(json, view);
  writeState(json, view);
  json.field("size", variant.boardSize);
  json.field("noProgressLimit", variant.noProgressLimit);
  json.field("ending",
             view.outcome.isOver() ? std::optional(describe(view.outcome)) : std::nullopt);
  json.key("pieces").objects(view.pieces, [&](const PieceView& piece) { writePiece(json, piece); });
  json.key("lost").objects(lostPieces(view),
                           [&](const LostPiece& piece) { writeLostPiece(json, piece); });
  if (variant.hasFacings)
    writeByColor(json.key("thrones"), [](Color color) { return squareName(throneOf(color)); });
  if (variant.hasMarks) json.field("hasQuota", view.hasQuota);
}

void writePositionUpdate(JsonWriter& json, const View& before, const View& after) {
  writeViewState(json, after);
  writeState(json, after);
  json.field("played", after.history.back().san);
  json.key("changedPieces").array([&] {
    for (const PieceView& piece : after.pieces) {
      if (!isUnchanged(piece, before)) json.object([&] { writePiece(json, piece); });
    }
  });
  if (const auto lost = lostIn(after.history.back()))
    json.key("lostPiece").object([&] { writeLostPiece(json, *lost); });
}

void writePlacement(JsonWriter& json, const PieceView& piece) {
  json.field("square", squareName(piece.square));
  json.field("color", colorName(piece.color));
  json.field("type", pieceName(piece.type));
  if (piece.facing) json.field("facing", facingCode(*piece.facing));
}

void writeSquares(JsonWriter& json, Bitboard squares) {
  json.values(Squares(squares), squareName);
}

Bitboard markingIn(const Body& body, const std::string& name) {
  std::string squares;
  for (const std::string& square : body.texts(name)) squares += square + ' ';
  return feint::parseMarking(squares);
}

void writeMoves(JsonWriter& json, std::span<const PlayedMove> moves) {
  json.objects(moves, [&](const PlayedMove& played) {
    json.field("move", played.recorded);
    json.field("san", played.san);
    json.field("kind", moveKindName(played.kind));
  });
}

void writeObjection(JsonWriter& json, const std::optional<InputError>& objection) {
  json.field("objection", objection ? std::optional(objection->what()) : std::nullopt);
  if (objection) json.key("refusal").object([&] { writeRefusal(json, *objection); });
}

std::string verdictJson(const std::function<std::optional<std::string>()>& judge) {
  std::optional<std::string> move;
  std::optional<InputError> objection;
  try {
    move = judge();
  } catch (const InputError& error) {
    objection = error;
  }
  return jsonObject([&](JsonWriter& json) {
    json.field("move", move);
    writeObjection(json, objection);
  });
}

}  // namespace toothless::app
