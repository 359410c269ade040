#pragma once

#include "toothless/core/json_writer.hpp"
#include "toothless/study/coach/dilemma.hpp"

// Each writes the fields of the schema of the same name in docs/openapi.yaml.
namespace toothless::study {

void writeSuspicion(JsonWriter& json, const Suspicion& suspicion);
void writeDilemma(JsonWriter& json, const Dilemma& dilemma);

/// A piece's square, colour and type, and never its status.
void writeNamedPiece(JsonWriter& json, const PieceView& piece);

/// Only a certainty is written as 0 or 1.
double toThreePlaces(double chance);

}  // namespace toothless::study
