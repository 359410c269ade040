#include "toothless/app/study/review_json.hpp"

#include "toothless/app/protocol/position_json.hpp"
#include "toothless/study/choices.hpp"
#include "toothless/study/coach/dilemma_json.hpp"
#include "toothless/study/review/accuracy.hpp"
#include "toothless/study/review/annotation.hpp"

namespace toothless::app {
namespace {

using study::toThreePlaces;

std::optional<std::string_view> nameOfType(std::optional<PieceType> type) {
  return type ? std::optional(pieceName(*type)) : std::nullopt;
}

void writeExplanation(JsonWriter& json, const study::Explanation& explanation) {
  const PlayedMove& key = explanation.key();
  json.field("upshot", study::kUpshotNames.at(static_cast<int>(explanation.upshot)));
  json.field("missed", explanation.isMissed);
  json.key("key").objectIf(explanation.hasKey(), [&] {
    json.field("move", coordinates(key.move));
    json.field("san", study::withoutSuffix(key.san));
    json.field("turns", onlyIf(key.kind == MoveKind::Turn, pieceName(key.piece)));
  });
  json.field("atOnce", explanation.isAtOnce());
  json.key("piece").objectIf(explanation.piece.has_value(),
                             [&] { study::writeNamedPiece(json, *explanation.piece); });
  json.field("price", nameOfType(explanation.price));
  json.key("marks").values(explanation.marks, squareName);
}

void writeThreat(JsonWriter& json, const study::Threat& threat) {
  json.field("id", squareName(threat.attacker.origin));
  json.field("from", squareName(threat.attacker.square));
  json.field("to", squareName(threat.target.square));
  json.field("piece", pieceName(threat.attacker.type));
  json.field("target", pieceName(threat.target.type));
  json.field("mate", onlyIf(!threat.mate.empty(), threat.mate));
  json.field("sure", threat.isSure);
  json.field("since", threat.since);
  json.field("marked", threat.isSure ? std::nullopt : threat.attacker.marked);
  json.field("believed", threat.believed);
}

void writeReviewedMove(JsonWriter& json, const study::ReviewedMove& move) {
  const study::MoveNote note = study::noteOn(move);
  json.field("san", move.played.san);
  json.field("move", coordinates(move.played.move));
  json.field("color", colorName(move.played.mover));
  writeScore(json.key("best"), move.best);
  writeScore(json.key("actual"), move.actual);
  json.field("judgement", study::kJudgementNames.at(static_cast<int>(move.judgement)));
  const auto [score, weight] = accuracyOf(move);
  json.field("accuracy", score);
  json.field("weight", weight);
  writeMoves(json.key("better"), move.better);
  json.field("comment", note.comment);
  json.key("nags").values(note.nags);
  const auto& [threat, call] = move.tension;
  json.key("threat").objectIf(threat.has_value(), [&] {
    writeThreat(json, *move.tension.threat);
    json.field("text", describe(*move.tension.threat));
  });
  json.key("call").objectIf(call.has_value(), [&] {
    writeThreat(json, *move.tension.call);
    json.field("text", describeCall(*move.tension.call));
  });
  json.key("why").objectIf(move.why.has_value(), [&] {
    writeExplanation(json, *move.why);
    writeMoves(json.key("line"), move.refutation);
  });
}

void writeOddsHistory(JsonWriter& json, const study::OddsHistory& history) {
  json.field("id", squareName(history.piece.origin));
  json.field("color", colorName(history.piece.color));
  json.field("type", pieceName(history.piece.type));
  json.field("marked", history.piece.marked);
  json.key("counted").values(history.counted, toThreePlaces);
  json.key("believed").values(history.believed, toThreePlaces);
  json.field("revealedAt", history.revealedAt);
  json.field("took", nameOfType(history.took));
}

void writeMarkingGrade(JsonWriter& json, const study::MarkingGrade& grade) {
  json.field("color", colorName(grade.color));
  json.field("chance", toThreePlaces(grade.chance));
  json.field("usual", toThreePlaces(grade.usual));
  json.key("swap").objectIf(grade.swap.has_value(), [&] {
    json.key("from").object([&] { study::writeNamedPiece(json, grade.swap->from); });
    json.key("to").object([&] { study::writeNamedPiece(json, grade.swap->to); });
    json.field("chance", toThreePlaces(grade.swap->chance));
  });
}

}  // namespace

void writeScore(JsonWriter& json, const engine::Score& forWhite) {
  json.object([&] {
    json.field("centipawns", forWhite.centipawns);
    json.field("mateIn", forWhite.mateIn);
    json.field("chance", toThreePlaces(forWhite.winProbability));
  });
}

void writeReview(JsonWriter& json, const study::Review& review) {
  json.key("moves").objects(review.moves, [&](const auto& move) { writeReviewedMove(json, move); });
  writeByColor(json.key("accuracy"), [&](Color color) { return accuracyOf(review, color); });
  json.key("odds").objects(review.odds, [&](const auto& odds) { writeOddsHistory(json, odds); });
  json.key("markings").objects(review.markings, [&](const auto& grade) {
    writeMarkingGrade(json, grade);
  });
}

}  // namespace toothless::app
