#include "toothless/study/coach/dilemma_json.hpp"

namespace toothless::study {

double toThreePlaces(double chance) {
  if (chance <= 0 || chance >= 1) return chance;
  return std::clamp(std::round(chance * 1000), 1.0, 999.0) / 1000;
}

void writeNamedPiece(JsonWriter& json, const PieceView& piece) {
  json.field("square", squareName(piece.square));
  json.field("color", colorName(piece.color));
  json.field("type", pieceName(piece.type));
}

void writeSuspicion(JsonWriter& json, const Suspicion& suspicion) {
  json.field("usual", toThreePlaces(suspicion.usual));
  json.field("counted", toThreePlaces(suspicion.counted));
  json.field("belief", toThreePlaces(suspicion.belief));
  json.key("clues").objects(suspicion.clues, [&](const Clue& clue) {
    json.field("ply", clue.ply);
    json.field("number", clue.played.moveNumber);
    json.field("color", colorName(clue.played.mover));
    json.field("san", clue.played.san);
    json.field("kind", kClueKindNames.at(static_cast<int>(clue.kind)));
    json.field("before", toThreePlaces(clue.before));
    json.field("after", toThreePlaces(clue.after));
  });
}

void writeDilemma(JsonWriter& json, const Dilemma& dilemma) {
  json.key("piece").object([&] { writeNamedPiece(json, dilemma.piece); });
  json.field("mover", colorName(dilemma.mover));
  writeSuspicion(json, dilemma.suspicion);
  json.key("choices").objects(dilemma.choices, [&](const Prospect& choice) {
    json.field("move", coordinates(choice.move.move));
    json.field("san", choice.move.san);
    json.field("ifMarked", toThreePlaces(choice.ifMarked));
    json.field("ifUnmarked", toThreePlaces(choice.ifUnmarked));
    json.field("belief", toThreePlaces(choice.belief));
  });
  json.field("breakEven",
             onlyIf(dilemma.breakEven.has_value(), toThreePlaces(dilemma.breakEven.value_or(0))));
}

}  // namespace toothless::study
