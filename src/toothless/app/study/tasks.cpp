#include "toothless/app/study/tasks.hpp"

#include <cmath>

#include "toothless/app/protocol/messages.hpp"
#include "toothless/app/protocol/position_json.hpp"
#include "toothless/app/study/exploring.hpp"
#include "toothless/core/text.hpp"
#include "toothless/study/choices.hpp"
#include "toothless/study/coach/dilemma_json.hpp"
#include "toothless/study/review/accuracy.hpp"
#include "toothless/study/review/annotation.hpp"
#include "toothless/study/review/review.hpp"

namespace toothless::app {
namespace {

/// Sends a message whose fields the function writes.
using Say = std::function<void(const std::function<void(JsonWriter&)>&)>;

using study::toThreePlaces;

void writeScore(JsonWriter& json, const engine::Score& forWhite) {
  json.object([&] {
    json.field("centipawns", forWhite.centipawns);
    json.field("mateIn", forWhite.mateIn);
    json.field("chance", toThreePlaces(forWhite.winProbability));
  });
}

void writeLine(JsonWriter& json, const engine::Line& line, const View& view, const Game& known) {
  constexpr std::size_t kLongestLine = 12;
  const auto moves = study::spellOut(
      known, std::span(line.moves).first(std::min(line.moves.size(), kLongestLine)));
  if (moves.empty()) return;
  json.object([&] {
    writeScore(json.key("score"), study::forWhite(line.score, view.turn));
    json.field("ifMarked", view.pieceOn(line.moves[0].from())->odds && moves[0].target);
    writeMoves(json.key("moves"), moves);
  });
}

void writeAnalysis(JsonWriter& json, const engine::Analysis& analysis, const View& view,
                   const Game& known) {
  json.key("analysis").object([&] {
    json.field("depth", analysis.depth);
    json.field("nodes", analysis.nodes);
    writeScore(json.key("score"), study::forWhite(analysis.score, view.turn));
    json.key("lines").array([&] {
      for (const engine::Line& line : analysis.lines) writeLine(json, line, view, known);
    });
    json.key("beliefs").object([&] {
      for (const auto& [square, marked] : analysis.beliefs) json.field(squareName(square), marked);
    });
  });
}

void analyse(const Body& body, const std::stop_token& stop, const Say& say) {
  using namespace std::chrono_literals;
  const double seconds = body.has("seconds") ? body.number("seconds", 0.01, 30) : 5;
  engine::Limits limits{.moveTime = engine::Milliseconds(std::lround(seconds * 1000))};
  if (body.has("depth")) limits.depth = body.integer("depth", 1, 100);
  const View view = viewIn(body, gameIn(body), true);
  const Game known = study::gameOf(view);
  engine::Engine engine({.multiPv = 3});
  engine::Milliseconds nextReport = 20ms;
  const engine::Analysis last =
      engine.analyse(view, limits, stop, [&](const engine::Analysis& analysis) {
        if (analysis.elapsed < nextReport) return;
        nextReport = analysis.elapsed + 100ms;
        say([&](JsonWriter& json) { writeAnalysis(json, analysis, view, known); });
      });
  say([&](JsonWriter& json) {
    writeAnalysis(json, last, view, known);
    json.field("done", true);
  });
}

void writeReviewedMove(JsonWriter& json, const study::ReviewedMove& move) {
  const study::MoveNote note = study::noteOn(move);
  json.field("san", move.played.san);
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
  json.key("threat").objectIf(move.threat.has_value(), [&] {
    json.field("from", squareName(move.threat->attacker.square));
    json.field("to", squareName(move.threat->target.square));
    json.field("marked", move.threat->attacker.marked);
    json.field("believed", move.threat->believed);
    json.field("text", describe(*move.threat));
  });
}

void writeOddsHistory(JsonWriter& json, const study::OddsHistory& history) {
  json.field("id", squareName(history.piece.origin));
  json.field("color", colorName(history.piece.color));
  json.field("type", pieceName(history.piece.type));
  json.field("marked", history.piece.marked);
  json.key("counted").values(history.counted, toThreePlaces);
  json.key("believed").values(history.believed, toThreePlaces);
}

void reviewGame(const Body& body, const std::stop_token& stop, const Say& say) {
  constexpr int kLongestGame = 1000;
  constexpr int kMostShares = 64;
  const Game game = gameIn(body);
  if (game.ply() > kLongestGame)
    refuse("game-too-long"_code,
           "a game of more than {most} plies is for the command toothless review", kLongestGame);
  const auto sayProgress = [&](int done, int total) {
    say([&](JsonWriter& json) {
      json.key("progress").object([&] {
        json.field("done", done);
        json.field("total", total);
      });
    });
  };
  const int shares = body.has("shares") ? body.integer("shares", 1, kMostShares) : 1;
  const int share = body.has("share") ? body.integer("share", 0, shares - 1) : 0;
  const study::Review review = study::review(
      game, {.stop = stop, .onProgress = sayProgress, .share = share, .shares = shares});
  say([&](JsonWriter& json) {
    json.key("review").object([&] {
      json.key("moves").objects(review.moves,
                                [&](const auto& move) { writeReviewedMove(json, move); });
      writeByColor(json.key("accuracy"), [&](Color color) { return accuracyOf(review, color); });
      json.key("odds").objects(review.odds,
                               [&](const auto& odds) { writeOddsHistory(json, odds); });
    });
    json.field("done", true);
  });
}

}  // namespace

std::string doStudyTask(std::string_view message, const std::stop_token& stop,
                        const std::function<void(std::string)>& send) {
  int id = 0;
  const Say say = [&](const auto& fill) {
    if (stop.stop_requested()) return;
    send(jsonObject([&](JsonWriter& json) {
      fill(json);
      json.field("id", id);
    }));
  };
  try {
    const Body body = Body::parse(message);
    if (body.has("id")) id = body.integer("id", 0, 1'000'000'000);
    const std::string task = body.text("task");
    if (task != "analyse" && task != "review")
      refuse("bad-field"_code, "\"task\" is analyse or review, not {text:q}", task);
    (task == "review" ? reviewGame : analyse)(body, stop, say);
    return {};
  } catch (const std::exception&) {
    const RequestError error = currentError();
    say([&](JsonWriter& json) { writeRefusal(json, error); });
    return responseToException().fault;
  }
}

}  // namespace toothless::app
